// The words that JSON, the command line and Python share for the enumerations of answers.
#include "support/names.hpp"

#include <array>

#include "bishops/formats.hpp"

namespace bishops {
namespace {

constexpr std::array<std::string_view, 5> problem_names{"position", "placement", "max", "dominate",
                                                        "path"};
constexpr std::array<std::string_view, 4> status_names{"solved", "impossible", "unproved",
                                                       "unknown"};

}  // namespace

std::vector<std::string> format_names() {
  return {"text", "value", "cells", "json", "fen", "svg", "tikz", "html"};
}

std::string name(Format format) {
  return format_names().at(static_cast<std::size_t>(format));
}

std::string name(Problem problem) {
  return std::string(problem_names.at(static_cast<std::size_t>(problem)));
}

std::string name(Status status) {
  return std::string(status_names.at(static_cast<std::size_t>(status)));
}

Format parse_format(std::string_view text) {
  return parse_name<Format>("the format", text, format_names());
}

Problem parse_problem(std::string_view text) {
  return parse_name<Problem>("'problem'", text, problem_names);
}

Status parse_status(std::string_view text) {
  return parse_name<Status>("'status'", text, status_names);
}

std::vector<std::string> coordinates_names() {
  return {"auto", "chess", "numbers", "none"};
}

Coordinates parse_coordinates(std::string_view text) {
  return parse_name<Coordinates>("--coordinates", text, coordinates_names());
}

}  // namespace bishops
