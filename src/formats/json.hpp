// The JSON format of answers, which docs/formats.md describes.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "bishops/count.hpp"
#include "bishops/path_count.hpp"
#include "bishops/solve.hpp"
#include "formats/text_buffer.hpp"

namespace bishops {

inline constexpr std::uint64_t json_version = 1;

void write_json_cell(TextBuffer& out, const Cell& cell, int dimension);
/// A field with a list of the board's cells, and the comma before it.
void write_json_list(TextBuffer& out, std::string_view key, const std::vector<Cell>& cells,
                     const Board& board);

/// A JSON string, quotes included.
std::string json_string(std::string_view text);
/// The value of a "board" field.
std::string json_board(const Board& board);
/// How every object begins: `{"format":1,"problem":…,"board":…`, with no comma after it.
std::string json_opening(std::string_view problem, const Board& board);
/// The same, with the fields of a count's question but for `k`, whose value is `json_size`.
std::string json_count_opening(std::string_view problem, const Board& board,
                               const CountQuery& query);
std::string json_path_count_opening(std::string_view problem, const Board& board,
                                    const PathCountQuery& query);
std::string json_size(const Size& size);

/// One object on one line.
void write_json(std::ostream& out, const AnswerStream& answer);

}  // namespace bishops
