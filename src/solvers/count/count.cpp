#include "bishops/count.hpp"

#include <cmath>

#include "arithmetic/modular.hpp"
#include "board/board_key.hpp"
#include "solvers/count/count_task.hpp"
#include "solvers/count/kinds/kinds.hpp"
#include "solvers/count/matchings/count.hpp"
#include "solvers/count/square/square.hpp"
#include "solvers/strips/long_total.hpp"
#include "support/checkpoint.hpp"
#include "support/errors.hpp"
#include "support/estimate.hpp"
#include "support/job.hpp"
#include "support/out_of_memory.hpp"
#include "support/share.hpp"

namespace bishops {
namespace {

bool suits_square_methods(const Board& board, const CountQuery& query) {
  return board.is_square() && kinds::is_plain_matching(query.of) && !query.up_to_symmetry;
}

void validate_query(const Board& board, const CountQuery& query) {
  if (query.mod) static_cast<void>(Modulus(*query.mod));
  if (square::has_method(query.algorithm) && !suits_square_methods(board, query)) {
    throw_bad_input(
        "the algorithm '{}' counts only independent placements on a square board with no holes, "
        "walls or placed bishops, and not up to symmetry; leave the algorithm out",
        name(query.algorithm));
  }
  if ((query.algorithm == Algorithm::ranked || query.algorithm == Algorithm::dense) &&
      query.of != Kind::independent) {
    throw_bad_input(
        "the algorithm '{}' counts only independent placements; leave the algorithm out",
        name(query.algorithm));
  }
}

struct CountEngine {
  Integer (*count)(const Board&, const CountQuery&, const Job&);
  std::vector<Integer> (*count_by_size)(const Board&, const CountQuery&, const Job&);
  Estimate (*estimate)(const Board&, const CountQuery&, bool by_size, const Job&);
  double (*count_bits)(const Board&, const CountQuery&, const Job&);
};

const CountEngine& engine_for(const CountTask& task) {
  static constexpr CountEngine squares{square::count, square::count_by_size, square::estimate,
                                       square::count_bits};
  static constexpr CountEngine matchings{matchings::count, matchings::count_by_size,
                                         matchings::estimate, matchings::count_bits};
  static constexpr CountEngine kinds{kinds::count, kinds::count_by_size, kinds::estimate,
                                     kinds::count_bits};
  if (task.uses_square_methods()) return squares;
  return kinds::is_plain_matching(task.query().of) ? matchings : kinds;
}

std::optional<strips::LongTotal> plan_long_total(const CountTask& task, const Job& job) {
  if (task.by_size()) return std::nullopt;
  const auto usual = [&]() -> Estimate {
    try {
      return engine_for(task).estimate(task.board(), task.query(), false, job);
    } catch (const Error& error) {
      if (error.cause() != Error::Cause::size_limit) throw;
      return {.seconds = INFINITY};
    }
  };
  return strips::plan_long_total(task.board(), task.query(), usual, job);
}

std::string describe_size(const Size& size) {
  switch (size.rule) {
    case Size::Rule::any:
      break;
    case Size::Rule::exactly:
      return "k = " + describe_number(size.value);
    case Size::Rule::min:
      return "k = min";
    case Size::Rule::max:
      return "k = max";
  }
  return "all sizes";
}

std::vector<Integer> run_task(const CountTask& task, const Options& options) {
  Job job(task.completed(options));
  return task.run(job, options.checkpoint);
}

}  // namespace

CountTask::CountTask(Board board, CountQuery query, bool by_size)
    : board_(std::move(board)), query_(std::move(query)), by_size_(by_size) {
  validate_query(board_, query_);
  if (by_size && query_.k.rule != Size::Rule::any) {
    throw_bad_input("counts by size cover every k; leave k out, or ask for a single count");
  }
}

bool CountTask::uses_square_methods() const {
  return square::has_method(query_.algorithm) ||
         (query_.algorithm == Algorithm::automatic && suits_square_methods(board_, query_));
}

Options CountTask::completed(Options options) const {
  if (!options.work_limit && uses_square_methods()) options.work_limit = square::default_work_limit;
  return options;
}

// The algorithm and the double check belong to the question, though the number does not depend on
// them: whoever changes them wants the count made again.
CheckpointSubject CountTask::subject() const {
  return {fingerprint_of(board_key(board_), query_.k.rule, query_.k.value, query_.of, query_.mod,
                         query_.up_to_symmetry, query_.algorithm, query_.double_check, by_size_),
          fmt::format("{}, {}, {}{}", board_.name(), name(query_.of),
                      by_size_ ? "every k" : describe_size(query_.k),
                      query_.mod ? fmt::format(", mod {}", *query_.mod) : "")};
}

std::vector<Integer> CountTask::run(const Job& job) const {
  const CountEngine& engine = engine_for(*this);
  if (by_size_) return engine.count_by_size(board_, query_, job);
  std::vector<Integer> counts;
  const std::optional<strips::LongTotal> long_total = plan_long_total(*this, job);
  counts.push_back(long_total ? long_total->run(job) : engine.count(board_, query_, job));
  return counts;
}

std::vector<Integer> CountTask::run(Job& job, const std::optional<std::string>& checkpoint) const {
  if (!checkpoint) return run(job);
  return Checkpoint(*checkpoint, subject(), job).answer([&] { return run(job); });
}

std::optional<std::vector<Integer>> CountTask::run(const Job& job, Share& share) const {
  job.saving().share = &share;
  try {
    return run(job);
  } catch (const Share::Incomplete&) {
    return std::nullopt;
  }
}

Estimate CountTask::estimate(const Job& job) const {
  return estimate_or_refusal(
      [&] {
        const std::optional<strips::LongTotal> long_total = plan_long_total(*this, job);
        return long_total ? long_total->estimate
                          : engine_for(*this).estimate(board_, query_, by_size_, job);
      },
      job);
}

double CountTask::count_bits(const Job& job) const {
  return engine_for(*this).count_bits(board_, query_, job);
}

Estimate estimate(const Board& board, const CountQuery& query, const Options& options) try {
  const CountTask task(board, query, false);
  return task.estimate(Job(task.completed(options)));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Estimate estimate_by_size(const Board& board, const CountQuery& query, const Options& options) try {
  const CountTask task(board, query, true);
  return task.estimate(Job(task.completed(options)));
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Integer count(const Board& board, const CountQuery& query, const Options& options) try {
  return std::move(run_task({board, query, false}, options).front());
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Integer> count_by_size(const Board& board, const CountQuery& query,
                                   const Options& options) try {
  return run_task({board, query, true}, options);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
