// --batch: a question on each line of a file, or of standard input.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "cli/invocation.hpp"
#include "formats/read/batch.hpp"

namespace bishops::cli {

/// What a heading may call the two sides of a board.
inline const std::vector<std::string_view> row_names{"rows", "row", "r", "height", "h"};
inline const std::vector<std::string_view> column_names{"columns", "column", "cols", "col",
                                                        "c",       "width",  "w"};

struct BatchLine {
  std::vector<std::string_view> words;
  bool under_heading = false;
};

struct Batch {
  BatchColumns columns;
  /// Throws if the line is no question, and returns false if it is the mark that ends the batch. It
  /// may see a line more than once.
  std::function<bool(const BatchLine&)> check;
  std::function<void(const BatchLine&)> answer;
};

/// A file is checked to its end before any answer. A pipe or a terminal is answered as its lines
/// arrive. An error gains the number of its line. The input is `path`, or else the operand.
void run_batch(Invocation& call, const Batch& batch, std::optional<std::string> path = {});

/// A batch of `N` or `R C`, whose answers are one number each. The boards have their options.
void run_batch_of_boards(Invocation& call, const std::function<void(const Board&)>& answer);

}  // namespace bishops::cli
