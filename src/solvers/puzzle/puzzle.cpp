// A puzzle is made in two passes. Random marks are kept if they lessen the number of solutions,
// until one is left; where none does, any is taken that leaves a solution. Then each mark is taken
// away if that still leaves one. A mark can raise the count as well as lower it, so the second pass
// repeats until it finds nothing.
#include <algorithm>
#include <array>

#include "arithmetic/random.hpp"
#include "bishops/path_count.hpp"
#include "bishops/puzzle.hpp"
#include "board/diagonal_graph.hpp"
#include "board/surface.hpp"
#include "solvers/path/question.hpp"
#include "support/names.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

constexpr std::array<std::string_view, 3> goal_names{"max", "dominate", "tour"};
constexpr std::array<std::string_view, 3> difficulty_names{"easy", "medium", "hard"};
/// By Goal. Each puzzle takes hundreds of counts.
constexpr std::array<int, 3> max_puzzle_cells{400, 200, 128};
constexpr std::uint64_t max_puzzles = 1000;
constexpr int attempts_at_a_puzzle = 30;
constexpr std::size_t puzzles_to_choose_from = 9;

struct Clue {
  Cell cell;
  Content mark = Content::hole;
};

struct Draft {
  Board board;
  Integer looseness;
  std::vector<Clue> clues;
};

Board with_clues(const Board& board, const std::vector<Clue>& clues) {
  const auto cells = [&](Content mark) {
    std::vector<Cell> marked;
    for (const Clue& clue : clues) {
      if (clue.mark == mark) marked.push_back(clue.cell);
    }
    return marked;
  };
  return board.with_holes(cells(Content::hole))
      .with_walls(cells(Content::wall))
      .with_bishops(cells(Content::bishop));
}

bool leaves_nothing_to_do(const Answer& solution) {
  return solution.cells == solution.board.bishops();
}

class Setter {
 public:
  Setter(const Board& board, const PuzzleQuery& query, std::uint64_t seed, const Options& options)
      : board_(board), goal_(query.goal), options_(options), job_(options), random_(seed) {
    options_.progress = nullptr;
    for (const Cell& cell : diagonal_graph(board, job_).cells) {
      if (board.at(cell) != Content::free) continue;
      if (query.holes) offers_.push_back({cell, Content::hole});
      if (query.walls) offers_.push_back({cell, Content::wall});
      if (query.bishops && goal_ != Goal::tour) offers_.push_back({cell, Content::bishop});
    }
    at_first_ = looseness(board);
  }

  Puzzle next() {
    for (int attempt = 0; attempt < attempts_at_a_puzzle; ++attempt) {
      std::optional<std::vector<Clue>> clues = enough_clues();
      if (!clues) continue;
      drop_needless(*clues);
      Puzzle puzzle{goal_, solution(with_clues(board_, *clues))};
      if (clues->empty() || !leaves_nothing_to_do(puzzle.solution)) return puzzle;
    }
    throw_size_limit(
        "{} attempts found no {} puzzle on this board; try a larger one, or allow more kinds of "
        "mark",
        attempts_at_a_puzzle, name(goal_));
  }

  Puzzle next_of(Difficulty difficulty) {
    std::vector<Puzzle> puzzles;
    while (puzzles.size() < puzzles_to_choose_from) {
      Puzzle& puzzle = puzzles.emplace_back(next());
      puzzle.decoys = decoys(puzzle);
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::decoys);
    return puzzles.at(static_cast<std::size_t>(difficulty) * (puzzles.size() - 1) / 2);
  }

 private:
  Options left() const { return with_time_left(options_, job_); }

  Integer solutions(const Board& board) const {
    if (goal_ == Goal::tour) return count_paths(board, {.route = {.closed = true}}, left());
    if (goal_ == Goal::dominate) return count(board, {Size::min(), Kind::dominating}, left());
    // Without a wall between them, two given bishops may attack each other.
    if (attacking_placed_pair(diagonal_graph(board, job_))) return 0;
    return count(board, {Size::max()}, left());
  }

  /// What the first pass lessens. Tours of many cells are slow to count, so there it only keeps one
  /// possible, and the cells stand in for their number.
  Integer looseness(const Board& board) const {
    constexpr int most_counted_cells = 22;
    if (goal_ != Goal::tour || board.cell_count() <= most_counted_cells) return solutions(board);
    const auto [status, reason] = path_exists(board, {.closed = true}, left());
    if (status == Status::unknown) throw Error(Error::Cause::time_limit, reason);
    // Above the number of orders of the cells that are counted.
    return status == Status::solved ? to_integer(to_mpz(board.cell_count()) << 128) : 0;
  }

  Answer solution(const Board& board) const {
    if (goal_ == Goal::tour) return path(board, {.closed = true}, left());
    return goal_ == Goal::max ? maximum(board, left()) : dominate(board, {}, left());
  }

  Integer decoys(const Puzzle& puzzle) const {
    const Board& board = puzzle.board();
    const Kind kind = goal_ == Goal::max ? Kind::maximal : Kind::minimal_dominating;
    const mpz_class attempts =
        to_mpz(goal_ == Goal::tour ? count_paths(board, {{.closed = true}, Size()}, left())
                                   : count(board, {.of = kind}, left()));
    // A given bishop may be one to spare, and then the solution is not minimal.
    const bool counts_solution =
        goal_ != Goal::dominate || judge(board, puzzle.solution.cells, {.of = kind}, left()).holds;
    return to_integer(attempts - (counts_solution ? 1 : 0));
  }

  /// Empty if it comes to a board where every further mark leaves no solution.
  std::optional<std::vector<Clue>> enough_clues() {
    Draft draft{board_, at_first_};
    const auto lessens = [&](const Integer& found) {
      return found != 0 && (found < draft.looseness || draft.looseness == 0);
    };
    const auto is_no_worse = [&](const Integer& found) {
      return found != 0 || draft.looseness == 0;
    };
    while (draft.looseness != 1) {
      random_.shuffle(offers_);
      bool gained = false;
      for (const Clue& clue : offers_)
        gained = (draft.looseness != 1 && try_clue(draft, clue, lessens)) || gained;
      const auto steps_aside = [&](const Clue& clue) { return try_clue(draft, clue, is_no_worse); };
      if (!gained && std::ranges::none_of(offers_, steps_aside)) {
        if (solutions(draft.board) != 1) return std::nullopt;
        break;
      }
    }
    return std::move(draft.clues);
  }

  template <typename Accept>
  bool try_clue(Draft& draft, const Clue& clue, Accept accept) const {
    if (draft.board.at(clue.cell) != Content::free) return false;
    Board marked = with_clues(draft.board, {clue});
    Integer found = looseness(marked);
    if (!accept(found) || (found == 1 && leaves_nothing_to_do(solution(marked)))) return false;
    draft.board = std::move(marked);
    draft.looseness = std::move(found);
    draft.clues.push_back(clue);
    return true;
  }

  void drop_needless(std::vector<Clue>& clues) {
    random_.shuffle(clues);
    for (std::size_t needed = 0; needed < clues.size();) {
      std::rotate(clues.begin(), clues.begin() + 1, clues.end());
      const bool is_needless = solutions(with_clues(board_, {clues.begin(), clues.end() - 1})) == 1;
      if (is_needless) clues.pop_back();
      needed = is_needless ? 0 : needed + 1;
    }
  }

  const Board& board_;
  Goal goal_;
  Options options_;
  Job job_;
  Random random_;
  std::vector<Clue> offers_;
  Integer at_first_;
};

void require_settable(const Board& board, const PuzzleQuery& query, const Job& job) {
  const int most = max_puzzle_cells.at(static_cast<std::size_t>(query.goal));
  if (board.cell_count() == 0) throw_bad_input("a puzzle needs a board with a cell");
  if (query.goal == Goal::tour) paths::checked_query(board, {.closed = true});
  if (board.cell_count() > most) {
    throw_size_limit("the board has {} cells, and the limit for a {} puzzle is {}",
                     describe_number(board.cell_count()), name(query.goal), most);
  }
  if (query.goal == Goal::max) require_placed_independent(board, diagonal_graph(board, job));
}

}  // namespace

std::string name(Goal goal) {
  return std::string(goal_names.at(static_cast<std::size_t>(goal)));
}

std::string name(Difficulty difficulty) {
  return std::string(difficulty_names.at(static_cast<std::size_t>(difficulty)));
}

Goal parse_goal(std::string_view text) {
  return parse_name<Goal>("the goal", text, goal_names);
}

Difficulty parse_difficulty(std::string_view text) {
  return parse_name<Difficulty>("the difficulty", text, difficulty_names);
}

std::vector<Puzzle> puzzles(const Board& board, const PuzzleQuery& query, std::uint64_t seed,
                            std::uint64_t count, const Options& options) try {
  const Job job(options);
  require_settable(board, query, job);
  if (count > max_puzzles) throw_size_limit("at most {} puzzles are made at a time", max_puzzles);
  Setter setter(board, query, seed, options);
  std::vector<Puzzle> made;
  for (int repeats = 0; made.size() < count;) {
    job.progress("making puzzles", static_cast<double>(made.size()) / static_cast<double>(count));
    Puzzle next = query.difficulty ? setter.next_of(*query.difficulty) : setter.next();
    if (std::ranges::count(made, next.board(), &Puzzle::board) == 0) {
      made.push_back(std::move(next));
      repeats = 0;
    } else if (++repeats == attempts_at_a_puzzle) {
      throw_size_limit("this board gave only {} different puzzles; try a larger one", made.size());
    }
  }
  return made;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Puzzle puzzle(const Board& board, const PuzzleQuery& query, std::uint64_t seed,
              const Options& options) try {
  return puzzles(board, query, seed, 1, options).front();
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
