#include "cli/path_count.hpp"

#include <limits>
#include <ostream>

#include "cli/checkpoint_option.hpp"
#include "cli/table_output.hpp"
#include "support/errors.hpp"

namespace bishops::cli {

bool wants_path_count(const Invocation& call) {
  if (call.has("--count")) return true;
  for (const char* option :
       {"-k", "--total", "--directed", "--mod", "--double-check", "--estimate", "--checkpoint"}) {
    if (call.has(option)) throw_bad_input("{} is for counting paths; add --count", option);
  }
  return false;
}

ExitStatus print_path_count(
    Invocation& call, const std::function<PathQuery(const Board&, const Bindings&)>& route_on) {
  call.forbid_together("-k", "--total");
  for (const char* option : {"--batch", "--explain"}) call.forbid_together("--count", option);
  PathCountQuery query{.directed = call.has("--directed"),
                       .mod = call.number_in("--mod", 1, std::numeric_limits<std::int64_t>::max()),
                       .double_check = call.has("--double-check")};
  if (call.has("--total")) query.k = Size();
  if (call.has("--for")) {
    TableQuery table{.function = Tabulated::count_paths, .route = route_on, .paths = query};
    if (const std::optional<std::string> k = call.text("-k")) {
      table.k = [text = *k](const Bindings& at) {
        return with_context("-k", [&] { return Size(evaluate(text, at)); });
      };
    }
    return print_table(call, std::move(table), Attacks::allowed);
  }
  const std::string format = call.format();
  if (format != "text" && format != "value" && format != "json") {
    throw_bad_input("--count prints --format text, value or json, not {}", format);
  }
  require_own_checkpoint(call);
  if (const std::optional<Integer> k = call.number("-k")) query.k = *k;
  const Board board = call.board(Attacks::allowed);
  query.route = route_on(board, {});
  if (call.has("--estimate")) {
    Estimate cost = estimate_paths(board, query, call.options());
    cost.refusal = with_flags(cost.refusal);
    format == "json" ? write_path_estimate_json(call.out(), board, query, cost)
                     : write_estimate(call.out(), cost);
    return ExitStatus::answered;
  }
  const Integer count = with_checkpoint(
      call, [&](const Options& options) { return count_paths(board, query, options); });
  if (format == "json") {
    write_path_count_json(call.out(), board, query, count);
  } else {
    call.out() << count << '\n';
  }
  if (query.k ? query.k->value == 1 : board.cell_count() == 1) {
    call.note("a single cell is not counted as a path, as in the OEIS");
  }
  return ExitStatus::answered;
}

}  // namespace bishops::cli
