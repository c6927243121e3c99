#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "arithmetic/tasks.hpp"
#include "bishops/formats.hpp"
#include "formats/json.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

/// Writes `append(text, k)` for each k in order. Turning a large table into decimal takes as long
/// as counting it, so threads do a few pieces at a time.
template <typename Append>
void write_each_count(std::ostream& out, const std::vector<Integer>& counts, const Job& job,
                      const Append& append) {
  constexpr std::size_t words_per_piece = 8192;
  const std::size_t pieces_per_round = 16 * job.threads();
  for (std::size_t done = 0; done < counts.size();) {
    job.progress("writing", static_cast<double>(done) / static_cast<double>(counts.size()));
    std::vector<std::size_t> starts{done};
    while (done < counts.size() && starts.size() <= pieces_per_round) {
      for (std::size_t words = 0; done < counts.size() && words < words_per_piece; ++done) {
        words += counts[done].words().size() + 1;
      }
      starts.push_back(done);
    }
    std::vector<std::string> pieces(starts.size() - 1);
    run_tasks(job, pieces.size() > 1, pieces.size(), [&](std::size_t piece) {
      std::string text;
      for (std::size_t k = starts[piece]; k < starts[piece + 1]; ++k) append(text, k);
      pieces[piece] = std::move(text);
    });
    for (const std::string& piece : pieces) out << piece;
  }
}

}  // namespace

std::string json_count_opening(std::string_view problem, const Board& board,
                               const CountQuery& query) {
  return fmt::format(R"({},"of":"{}","up_to_symmetry":{},"mod":{})", json_opening(problem, board),
                     name(query.of), query.up_to_symmetry,
                     query.mod ? json_string(std::to_string(*query.mod)) : "null");
}

std::string json_size(const Size& size) {
  if (size.rule == Size::Rule::any) return "null";
  if (size.rule == Size::Rule::exactly) return json_string(size.value.to_string());
  return json_string(size.rule == Size::Rule::min ? "min" : "max");
}

void write_count_json(std::ostream& out, const Board& board, const CountQuery& query,
                      const Integer& value) try {
  out << json_count_opening("count", board, query) << R"(,"k":)" << json_size(query.k)
      << R"(,"count":")" << value << "\"}\n";
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_path_count_json(std::ostream& out, const Board& board, const PathCountQuery& query,
                           const Integer& value) try {
  out << json_path_count_opening("count-paths", board, query) << R"(,"count":")" << value
      << "\"}\n";
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_counts(std::ostream& out, const std::vector<Integer>& counts,
                  const Options& options) try {
  write_each_count(out, counts, Job(options), [&](std::string& text, std::size_t k) {
    text.append(std::to_string(k)).append(1, ' ').append(counts[k].to_string()).append(1, '\n');
  });
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_counts_polynomial(std::ostream& out, const std::vector<Integer>& counts,
                             const Options& options) try {
  const auto is_nonzero = [](const Integer& count) { return count != 0; };
  const std::size_t first = std::ranges::find_if(counts, is_nonzero) - counts.begin();
  write_each_count(out, counts, Job(options), [&](std::string& text, std::size_t k) {
    if (counts[k] == 0) return;
    if (k != first) text += " + ";
    if (k == 0 || counts[k] != 1) text += counts[k].to_string() + (k == 0 ? "" : "*");
    if (k != 0) text += k == 1 ? "x" : "x^" + std::to_string(k);
  });
  out << (first == counts.size() ? "0\n" : "\n");
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void write_counts_json(std::ostream& out, const Board& board, const CountQuery& query,
                       const std::vector<Integer>& counts, const Options& options) try {
  out << json_count_opening("count", board, query) << R"(,"counts":[)";
  write_each_count(out, counts, Job(options), [&](std::string& text, std::size_t k) {
    text.append(k == 0 ? "\"" : ",\"").append(counts[k].to_string()).append(1, '"');
  });
  out << "]}\n";
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
