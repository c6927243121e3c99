#include "solvers/path/count/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "support/crew.hpp"
#include "support/saved_work.hpp"

namespace bishops::paths {
namespace {

// A shard is from half to three quarters full, and the next layer fills while this one empties.
constexpr double records_per_state = 2.6;
// Each state sends its weight on about ten times.
constexpr double seconds_per_weight_word = 12e-9;
constexpr double notable_growth = 1.05;
// A long sweep is judged by this many of its steps.
constexpr std::size_t max_sampled_steps = 200;

/// Corrects a guess at a logarithm by another whose truth is known. Guesses that are too high stay
/// so in proportion, and those that are too low catch up as the layers grow.
double corrected(double guess, double known_guess, double known_truth) {
  if (known_truth < known_guess) return guess * known_truth / known_guess;
  return guess + (known_truth - known_guess) * std::min(1.0, std::exp((known_guess - guess) / 3));
}

}  // namespace

RouteSweep::RouteSweep(std::unique_ptr<RouteAutomaton> automaton, Weights weights)
    : automaton_(std::move(automaton)), weights_(weights) {
  Shard& first = layer_.shards.emplace_back(Shard{std::vector<Word>(1 + weights_.words()), 1});
  first.records[0] = first.records[1] = 1;
}

void RouteSweep::advance(const Job& job) {
  LayerBuilder next(automaton_->key_words(done_), weights_, layer_.states());
  std::vector<std::optional<LayerBuilder::Inbox>> inboxes(job.threads());
  const auto expand = [&](std::size_t shard, unsigned worker) {
    std::optional<LayerBuilder::Inbox>& kept = inboxes[worker];
    LayerBuilder::Inbox& inbox = kept ? *kept : kept.emplace(next);
    Pace pace(job);
    automaton_->expand(done_, layer_.shards[shard], layer_.key_words + weights_.words(), inbox,
                       pace);
    inbox.flush();
    layer_.shards[shard] = {};
  };
  if (layer_.shards.size() == 1) {
    expand(0, 0);
  } else {
    job.parallel_for(layer_.shards.size(), expand);
  }
  layer_ = std::move(next).finish();
  ++done_;
}

double RouteSweep::bytes_for(double states, std::size_t step) const {
  const std::size_t words = automaton_->key_words(step) + weights_.words();
  return records_per_state * states * static_cast<double>(words * sizeof(Word));
}

Estimate RouteSweep::probe(double states, const Job& job) {
  const std::size_t steps = automaton_->steps();
  const double seconds_per_state = automaton_->seconds_per_state() +
                                   seconds_per_weight_word * static_cast<double>(weights_.words());
  double widest = 0;
  std::size_t widest_step = 0;
  // Long keys and weights make a state dearer, and a refusal has to come quickly.
  for (double spent = 0; done_ < steps && (done_ == 0 || spent < states);) {
    job.check();
    const auto words = static_cast<double>(layer_.key_words + weights_.words());
    spent += (1 + words / 16) * static_cast<double>(layer_.states() + 4);
    advance(job);
    if (static_cast<double>(layer_.states()) < notable_growth * widest) continue;
    widest = static_cast<double>(layer_.states());
    widest_step = done_ - 1;
  }
  Estimate cost{std::string(automaton_->name())};
  if (done_ == steps || layer_.states() == 0) return cost;
  const double guessed = automaton_->log_states(widest_step);
  // Layers that are still filling up do not show that a guess is too high.
  const bool has_settled = done_ > 2 * widest_step;
  const double truth = has_settled ? std::log(widest) : std::max(std::log(widest), guessed);
  const std::size_t stride = (steps - done_) / max_sampled_steps + 1;
  for (std::size_t step = done_ - 1; step < steps; step += stride) {
    job.check();
    const double layer = std::exp(corrected(automaton_->log_states(step), guessed, truth));
    cost.seconds += job.elapsed(0, layer * static_cast<double>(stride) * seconds_per_state);
    cost.bytes = std::max(cost.bytes, bytes_for(layer, step));
  }
  return cost;
}

mpz_class RouteSweep::finish(const Job& job) {
  SavedWork work(job, "routes", automaton_->identity(), weights_);
  return work.result([&] {
    const Crew crew(job);
    work.resume(done_, layer_);
    // A guard against a projection that was far too low. Asking for the memory takes time.
    for (double next_review = 0; done_ < automaton_->steps() && layer_.states() != 0;
         advance(job)) {
      work.reached(done_, done_, layer_);
      job.progress("counting",
                   static_cast<double>(done_) / static_cast<double>(automaton_->steps()));
      const double bytes = bytes_for(static_cast<double>(layer_.states()), done_);
      if (bytes < next_review) continue;
      job.require_memory(bytes, "the sweep");
      next_review = 1.25 * bytes;
    }
    mpz_class sum = automaton_->correction();
    for (const Shard& shard : layer_.shards) {
      for (std::size_t at = 0; at < shard.records.size();
           at += layer_.key_words + weights_.words()) {
        sum += weights_.read(&shard.records[at + layer_.key_words]);
      }
    }
    return weights_.reduced(sum);
  });
}

}  // namespace bishops::paths
