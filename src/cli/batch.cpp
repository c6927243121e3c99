#include "cli/batch.hpp"

#include <ostream>

#include "cli/input.hpp"
#include "formats/read/text.hpp"
#include "support/errors.hpp"

namespace bishops::cli {
namespace {

/// One reading of a batch. Without an invocation to answer to, it only checks.
class BatchPass {
 public:
  BatchPass(const Batch& batch, const Invocation* call)
      : batch_(batch), call_(call), reader_(batch.columns) {}

  /// A pass that goes on from here, and only checks.
  BatchPass rehearsal() const {
    BatchPass copy = *this;
    copy.call_ = nullptr;
    return copy;
  }

  /// Returns false after the mark that ends the batch.
  bool read(std::string_view lines) {
    while (!lines.empty()) {
      const std::string_view line = take_line(lines);
      const std::string place = fmt::format("line {}", reader_.line_number() + 1);
      if (with_context(place, [&] { return read_line(line); })) continue;
      if (!is_all_blank(lines)) remark(place + " ends the batch; skipped what follows it");
      return false;
    }
    return true;
  }

  void finish() const { reader_.finish(); }

 private:
  void remark(std::string_view text) const {
    if (call_ != nullptr) call_->note(text);
  }

  bool read_line(std::string_view text) {
    const BatchLine line{reader_.read(text, [this](std::string_view said) { remark(said); }),
                         reader_.has_heading()};
    if (line.words.empty()) return true;
    if (!batch_.check(line)) return false;
    if (call_ != nullptr) batch_.answer(line);
    return true;
  }

  const Batch& batch_;
  const Invocation* call_;
  BatchReader reader_;
};

bool has_row_of_a_grid(std::string_view lines) {
  while (!lines.empty()) {
    if (is_row_of_a_grid(take_line(lines))) return true;
  }
  return false;
}

Board rectangle_of(const BatchLine& line) {
  const auto& words = line.words;
  if (words.size() > 2) throw_bad_input("expected N or R C, but found {} words", words.size());
  return Board::rectangle(Integer::parse(words.front()), Integer::parse(words.back()));
}

}  // namespace

void run_batch(Invocation& call, const Batch& batch, std::optional<std::string> path) {
  if (!path) path = call.has_operand() ? call.operand() : "-";
  BatchPass pass(batch, &call);
  const auto check = [checker = pass.rehearsal()](std::string_view lines) mutable {
    return checker.read(lines);
  };
  read_lines(*path, check, [&](std::string_view lines) {
    // The count and the first size of a judge's grids would pass for questions.
    if (has_row_of_a_grid(lines)) pass.rehearsal().read(lines);
    const bool goes_on = pass.read(lines);
    call.out().flush();
    return goes_on;
  });
  pass.finish();
}

void run_batch_of_boards(Invocation& call, const std::function<void(const Board&)>& answer) {
  if (call.format() != "text" && call.format() != "value") {
    throw_bad_input("--batch prints one number a line; leave out --format");
  }
  run_batch(call, {.columns = {.description = "N or R C",
                               .names_of_first = row_names,
                               .names_of_second = column_names,
                               .second_is_optional = true},
                   .check =
                       [](const BatchLine& line) {
                         rectangle_of(line);
                         return true;
                       },
                   .answer =
                       [&](const BatchLine& line) {
                         answer(call.with_board_options(rectangle_of(line)));
                       }});
}

}  // namespace bishops::cli
