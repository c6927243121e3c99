#include "solvers/count/kinds/sweep/builder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <typeinfo>

#include "support/errors.hpp"
#include "support/pace.hpp"
#include "support/saved_work.hpp"

namespace bishops::kinds {
namespace {

// Keeps a layer's arcs, of which the average state has under three, well within 32 bits.
constexpr double max_layer_states = 400e6;

// Round figures from sweeps of rectangles on a Zen 5.
constexpr double seconds_per_state = 100e-9;
constexpr double seconds_per_label = 8e-9;

// A state keeps its first arc's index, its price and under two arcs, at 4 bytes each.
constexpr double bytes_per_state = 20;
// Two layers at a time have keys and a hash table, and their vectors double as they grow.
constexpr double bytes_per_hashed_state = 100;
constexpr double bytes_per_hashed_label = 6;

// The states of a layer are about exp(density × width), but the density falls as the width grows.
// A round figure, not a fit.
constexpr double density_of_new_width = 0.85;

// Up to this many states, or a gigabyte, a sweep is quick enough to be tried on the projection's
// word.
constexpr double undoubted_states = 50e6;

}  // namespace

DiagramBuilder::DiagramBuilder(std::vector<Step> steps, const Rules& rules)
    : steps_(std::move(steps)), rules_(rules) {
  for (const Step& step : steps_) slots_ = std::max<double>(slots_, step.slots_during);
  frontier_.add({});
}

void DiagramBuilder::add_layer(const Job& job) {
  job.progress("sweeping", static_cast<double>(diagram_.size()) / steps_.size());
  const Step& step = steps_[diagram_.size()];
  StateLayer& layer = diagram_.emplace_back();
  StateIndex next(step.sources.size(), frontier_.size());
  std::vector<Move> moves;
  Pace pace(job);
  const std::size_t count = frontier_.size();
  layer.starts.reserve(count + 1);
  for (std::size_t i = 0; i < count; ++i) {
    pace.spend(200);
    rules_.list_moves(step, frontier_[i], moves);
    for (const Move& move : moves) {
      layer.arcs.push_back({next.add(rules_.settle(step, move.state)), move.bishop});
    }
    layer.starts.push_back(static_cast<std::uint32_t>(layer.arcs.size()));
  }
  if (layer.arcs.size() > std::numeric_limits<std::int32_t>::max()) {
    job.admit({.seconds = std::numeric_limits<double>::infinity()}, "the sweep", sweep_limits());
  }
  layer.arcs.shrink_to_fit();
  frontier_ = std::move(next);
  built_ += static_cast<double>(frontier_.size());
}

DiagramSize DiagramBuilder::build_and_project(double states, const Job& job) {
  while (!is_finished() && (diagram_.empty() || built_ < states)) add_layer(job);
  DiagramSize size = size_of(diagram_);
  const auto last = static_cast<double>(frontier_.size());
  if (is_finished() || last == 0) return size;
  const double arcs_per_state = size.arcs / size.states;
  const double width = steps_[diagram_.size() - 1].width;
  const double density = std::min(1.0, std::log(last) / std::max(width, 1.0));
  for (const Step& step : std::span(steps_).subspan(diagram_.size() - 1)) {
    const double rate = step.width > width ? density * density_of_new_width : 1;
    const double layer = last * std::exp((step.width - width) * rate);
    size.states += layer;
    size.widest = std::max(size.widest, layer);
  }
  size.arcs = arcs_per_state * size.states;
  // Running out of memory after minutes is worse than a refusal now. The projection errs where the
  // sweep has yet to widen: for total domination on cube:8 it grows tenfold as the sweep goes on.
  size.doubt = std::clamp(size.states / undoubted_states, 1.0, std::sqrt(size.widest / last));
  return size;
}

DiagramSize DiagramBuilder::probe(double states, const Job& job) {
  const DiagramSize size = build_and_project(states, job);
  if (size.states <= undoubted_states || !job.admits(cost(size))) return size;
  return build_and_project(3 * states, job);
}

double DiagramBuilder::bytes(double states, double widest) const {
  return bytes_per_state * states +
         (bytes_per_hashed_state + bytes_per_hashed_label * slots_) * widest;
}

Estimate DiagramBuilder::cost(const DiagramSize& size) const {
  const double seconds = size.widest > max_layer_states
                             ? std::numeric_limits<double>::infinity()
                             : size.states * (seconds_per_state + seconds_per_label * slots_);
  return {.seconds = seconds, .bytes = size.doubt * bytes(size.states, size.widest)};
}

Diagram DiagramBuilder::finish(const Job& job) {
  SavedWork work(job, "diagram", steps_, std::string_view(typeid(rules_).name()));
  if (work.recall(diagram_)) return std::move(diagram_);
  work.resume(diagram_, frontier_, built_);
  // A guard against a projection that was far too low. Asking for the memory takes time, so it is
  // done only when the need has grown by a quarter.
  for (double next_review = 0; !is_finished(); add_layer(job)) {
    work.reached(diagram_.size(), diagram_, frontier_, built_);
    const auto last = static_cast<double>(frontier_.size());
    const Estimate need = cost({.states = built_, .widest = last});
    if (std::isinf(need.seconds)) job.admit(need, "the sweep", sweep_limits());
    if (need.bytes < next_review) continue;
    job.require_memory(need.bytes, "the sweep");
    next_review = 1.25 * need.bytes;
  }
  work.keep(diagram_);
  return std::move(diagram_);
}

std::string sweep_limits() {
  return fmt::format(
      "the sweep grows exponentially with the board's width, and takes up to {} open diagonals and "
      "{} cells",
      max_open_diagonals, max_swept_cells);
}

}  // namespace bishops::kinds
