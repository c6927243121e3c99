#include "bishops/table.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <set>

#include "arithmetic/expression.hpp"
#include "solvers/count/placement_size.hpp"
#include "solvers/table/ranges.hpp"
#include "solvers/table/shared_counts.hpp"
#include "support/errors.hpp"
#include "support/names.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

constexpr std::array<std::string_view, 7> figure_names{
    "cells", "diagonals", "open", "closed", "self-crossing", "components", "twin-classes"};

std::vector<std::optional<Integer>> figures_of(const Info& figures) {
  return {figures.cells,         figures.diagonals,  figures.open,        figures.closed,
          figures.self_crossing, figures.components, figures.twin_classes};
}

CountQuery without_size(CountQuery query) {
  query.k = {};
  return query;
}

}  // namespace

struct Table::State {
  struct Question {
    Bindings at;
    Board board;
    Size k;
    PathQuery route;
  };

  State(TableQuery asked, Options given)
      : query(std::move(asked)),
        options(std::move(given)),
        job(options),
        ranges(query.ranges),
        head{query.function, ranges.names(), {"value"}, ranges.is_endless()},
        shared(without_size(query.count), by_size()) {
    if (!query.board) throw_bad_input("a table needs a function that gives its boards");
    options.checkpoint.reset();
    if (options.remark) {
      options.remark = [this, remark = options.remark](std::string_view sentence) {
        if (remarks.emplace(sentence).second) remark(sentence);
      };
    }
    if (by_size()) {
      if (std::ranges::count(head.variables, "k") != 0) {
        throw_bad_input("counts by size have a column k already; ask for k bishops, or rename it");
      }
      if (query.k || query.count.k.rule != Size::Rule::any) {
        throw_bad_input("counts by size cover every k; leave k out, or ask for a single count");
      }
      head.variables.emplace_back("k");
    }
    if (query.function != Tabulated::info) {
      if (query.column) throw_bad_input("only a table of `info` has columns to choose from");
    } else if (query.column) {
      figure = parse_name<std::size_t>("the column", *query.column, figure_names);
    } else {
      head.columns.assign(figure_names.begin(), figure_names.end());
      for (std::string& name : head.columns) {
        std::ranges::replace(name, '-', '_');
        if (std::ranges::count(head.variables, name) == 0) continue;
        throw_bad_input("{} names a column already; give the variable another name", quote(name));
      }
    }
  }

  bool by_size() const { return query.function == Tabulated::count_by_size; }
  bool counts() const {
    return by_size() || query.function == Tabulated::count ||
           query.function == Tabulated::placement_size;
  }

  Options options_left() const { return with_time_left(options, job); }

  /// To share work, it has to know what is to come. An endless table looks ever further ahead.
  void look_ahead() {
    constexpr std::size_t first_look = 16;
    constexpr std::size_t longest_look = std::size_t{1} << 17;
    constexpr std::size_t max_words = 4'000'000;
    const std::size_t wanted = !counts() ? 1
                               : head.endless
                                   ? std::clamp(4 * questions.size(), first_look, longest_look)
                                   : longest_look;
    questions.clear();
    current = 0;
    std::vector<std::pair<Board, Size>> terms;
    for (std::size_t words = 0; !failure && questions.size() < wanted && words < max_words;) {
      if (!read_question()) break;
      const auto& [at, board, k, route] = questions.back();
      terms.emplace_back(board, k);
      words += 3 * (board.holes().size() + board.walls().size() + board.bishops().size() +
                    board.absent().size() + board.row_spans().size()) +
               board.sides()[0].words().size() + board.sides()[1].words().size();
    }
    if (counts()) shared.expect(terms, job);
  }

  /// A row that cannot be read fails only when its turn comes.
  bool read_question() try {
    std::optional<Bindings> at = ranges.next();
    if (!at) return false;
    in_row(*at, [&] {
      Question question{*at, query.board(*at), query.k ? query.k(*at) : query.count.k};
      if (query.route) question.route = query.route(question.board, *at);
      questions.push_back(std::move(question));
    });
    return true;
  } catch (...) {
    failure = std::current_exception();
    return false;
  }

  template <typename Action>
  static void in_row(const Bindings& at, Action action) try {
    action();
  } catch (const Error& error) {
    throw Error(error.cause(),
                fmt::format("at {}: {}", tables::describe_bindings(at), error.what()));
  }

  const Question* question() {
    if (current == questions.size()) look_ahead();
    if (current < questions.size()) return &questions[current];
    if (failure) std::rethrow_exception(failure);
    return nullptr;
  }

  std::optional<std::vector<Integer>> upcoming() {
    const Question* const asked = question();
    if (asked == nullptr) return std::nullopt;
    std::vector<Integer> variables;
    for (const auto& [name, value] : asked->at) variables.push_back(value);
    if (by_size()) variables.emplace_back(size);
    return variables;
  }

  CountQuery count_query(const Question& asked) const {
    CountQuery single = query.count;
    single.k = asked.k;
    return single;
  }

  /// How many rows the board has. For non-attacking bishops that needs no count.
  std::size_t sizes_on(const Question& asked) {
    if (!kinds::is_plain_matching(query.count.of)) return counts_on(asked).size();
    if (!sizes) sizes = maximum_size(asked.board, options_left()).to_uint64().value_or(-2ULL) + 1;
    return *sizes;
  }

  const std::vector<Integer>& counts_on(const Question& asked) {
    if (!by_sizes.empty()) return by_sizes;
    const std::optional<Tally> tally = shared.counts(current, job);
    if (!tally) return by_sizes = count_by_size(asked.board, query.count, options_left());
    const std::int64_t end = kinds::is_plain_matching(query.count.of)
                                 ? static_cast<std::int64_t>(sizes_on(asked))
                                 : std::max<std::int64_t>(tally->window().most, 0) + 1;
    for (std::int64_t k = 0; k < end; ++k) by_sizes.push_back(to_integer(tally->at(k)));
    return by_sizes;
  }

  std::optional<Integer> size_on(const Question& asked) {
    const CountQuery single = count_query(asked);
    if (!has_size_without_count(asked.board, single)) {
      if (const std::optional<Tally> tally = shared.counts(current, job)) {
        return tally->counts.empty() ? std::nullopt : std::optional<Integer>(tally->least);
      }
    }
    return placement_size(asked.board, single, options_left());
  }

  std::vector<std::optional<Integer>> values_of(const Question& asked) {
    job.check();
    switch (query.function) {
      case Tabulated::count:
        if (const auto tally = shared.counts(current, job))
          return {to_integer(tally->at(tally->least))};
        return {count(asked.board, count_query(asked), options_left())};
      case Tabulated::count_by_size:
        return {counts_on(asked).at(size)};
      case Tabulated::placement_size:
        return {size_on(asked)};
      case Tabulated::maximum_size:
        return {maximum_size(asked.board, options_left())};
      case Tabulated::domination_number:
        return {domination_number(asked.board, query.domination, options_left())};
      case Tabulated::path_exists: {
        const auto [status, reason] = path_exists(asked.board, asked.route, options_left());
        if (status == Status::unknown) throw Error(Error::Cause::time_limit, reason);
        return {Integer(status == Status::solved ? 1 : 0)};
      }
      case Tabulated::count_paths: {
        PathCountQuery single = query.paths;
        if (query.route) single.route = asked.route;
        if (query.k) single.k = asked.k;
        return {count_paths(asked.board, single, options_left())};
      }
      case Tabulated::info:
        break;
    }
    const auto figures = figures_of(info(asked.board, options_left()));
    return figure ? std::vector{figures[*figure]} : figures;
  }

  void move_on(const Question& asked) {
    if (by_size() && size + 1 < sizes_on(asked)) {
      ++size;
      return;
    }
    ++current;
    size = 0;
    sizes.reset();
    by_sizes.clear();
  }

  TableQuery query;
  Options options;
  Job job;
  tables::RangeWalk ranges;
  TableHead head;
  tables::SharedCounts shared;
  std::optional<std::size_t> figure;
  std::set<std::string> remarks;

  std::vector<Question> questions;
  std::exception_ptr failure;  ///< of the row after them
  std::size_t current = 0;
  // With counts by size, a board has a row for each.
  std::size_t size = 0;
  std::optional<std::size_t> sizes;
  std::vector<Integer> by_sizes;
};

Integer evaluate(std::string_view expression, const Bindings& bindings) try {
  const mpz_class value = evaluate_expression(expression, bindings).value;
  if (value < 0) throw_bad_input("{} is negative; it must be 0 or more", quote(expression));
  return to_integer(value);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

Table::Table(TableQuery query, const Options& options) try
    : state_(std::make_unique<State>(std::move(query), options)) {
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}
Table::Table(Table&&) noexcept = default;
Table& Table::operator=(Table&&) noexcept = default;
Table::~Table() = default;

const TableHead& Table::head() const {
  return state_->head;
}

std::optional<std::vector<Integer>> Table::upcoming() try {
  return state_->upcoming();
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::optional<TableRow> Table::next() try {
  std::optional<std::vector<Integer>> variables = state_->upcoming();
  if (!variables) return std::nullopt;
  TableRow row{std::move(*variables)};
  const State::Question& asked = *state_->question();
  State::in_row(asked.at, [&] {
    row.values = state_->values_of(asked);
    state_->move_on(asked);
  });
  return row;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void Table::skip() try {
  const State::Question* const asked = state_->question();
  if (asked != nullptr) State::in_row(asked->at, [&] { state_->move_on(*asked); });
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<TableRow> table(TableQuery query, const Options& options) try {
  Table source(std::move(query), options);
  if (source.head().endless) throw_bad_input("a list cannot hold an endless range; give it an end");
  std::vector<TableRow> rows;
  while (std::optional<TableRow> row = source.next()) rows.push_back(std::move(*row));
  return rows;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
