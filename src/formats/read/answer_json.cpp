// Reads a JSON answer event by event, since a tree of millions of cells would not fit.
#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "bishops/formats.hpp"
#include "formats/json.hpp"
#include "formats/read/marks.hpp"
#include "formats/read/proof_json.hpp"
#include "formats/read/text.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

using Json = nlohmann::json;

/// An answer's values by their paths, such as "/board/shape". Arrays and objects stand as empty
/// ones, except that the lists of cells and the proof are kept.
class AnswerFields final : public Json::json_sax_t {
 public:
  struct CellList {
    std::vector<Cell> cells;
    int dimension = 0;
  };

  std::map<std::string, Json> values;
  std::map<std::string, CellList> lists;
  ProofCollector proof;

  bool null() override { return store_other(nullptr); }
  bool boolean(bool value) override { return store_other(value); }
  bool number_float(double value, const std::string& /*text*/) override {
    return store_other(value);
  }
  bool string(std::string& value) override {
    if (in_proof_) proof.text(value);
    return store(value);
  }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool number_unsigned(std::uint64_t value) override {
    const bool fits = value <= std::numeric_limits<std::int64_t>::max();
    return fits ? number_integer(static_cast<std::int64_t>(value))
                : store_other(static_cast<double>(value));
  }
  bool number_integer(std::int64_t value) override {
    if (in_proof_) proof.number(value);
    if (in_proof_ && arrays_ > 0) return true;
    if (!in_cell_ || axis_ == 3) return store(value);
    list_->cells.back()[axis_++] = value;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (in_proof_) proof.start_object();
    return open(Json::object());
  }
  bool key(std::string& name) override {
    if (parents_.size() == 1) {
      in_proof_ = name == "proof" && arrays_ == 0;
    } else if (in_proof_) {
      proof.key(name);
    }
    std::replace(name.begin(), name.end(), '/', '?');
    path_ = parents_.back() + '/' + name;
    return true;
  }
  bool end_object() override {
    if (in_proof_ && parents_.size() > 1) proof.end_object();
    return close();
  }

  bool start_array(std::size_t /*size*/) override {
    if (in_proof_) proof.start_array();
    if (list_ != nullptr && !in_cell_) return start_cell();
    const bool nested = arrays_ > 0;
    open(Json::array());
    ++arrays_;
    if (nested) return true;
    if (path_ == "/from" || path_ == "/to") {
      list_ = &lists[path_];
      lone_cell_ = true;
      return start_cell();
    }
    for (const char* known : {"/cells", "/board/holes", "/board/walls", "/board/bishops",
                              "/board/absent", "/certificate/down", "/certificate/up"}) {
      if (path_ == known) list_ = &lists[path_];
    }
    return true;
  }

  bool end_array() override {
    if (in_proof_) proof.end_array();
    if (in_cell_) {
      if (axis_ < 2 || (list_->dimension != 0 && list_->dimension != axis_)) reject_list();
      list_->dimension = axis_;
      in_cell_ = false;
      if (!lone_cell_) return true;
    }
    list_ = nullptr;
    lone_cell_ = false;
    --arrays_;
    return close();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();
    const std::size_t start = message.find("] ") + 2;
    throw_bad_input(
        "this is not JSON: {}",
        message.substr(start, std::min<std::size_t>(message.find("; last read") - start, 160)));
  }

 private:
  static constexpr std::size_t deepest = 16;
  static constexpr std::size_t most_fields = 1000;

  [[noreturn]] void reject_list() const {
    throw_bad_input("{} must hold cells, each of two whole numbers, or three on a cuboid",
                    quote(path_));
  }

  bool start_cell() {
    if (list_->cells.size() == max_listed_cells) {
      throw_size_limit("{} lists more than {} cells, the limit", quote(path_), max_listed_cells);
    }
    list_->cells.emplace_back();
    in_cell_ = true;
    axis_ = 0;
    return true;
  }

  bool store(const Json& value) {
    if (list_ != nullptr) reject_list();
    if (arrays_ > 0) return true;
    if (!values.emplace(path_, value).second) throw_bad_input("{} is given twice", quote(path_));
    if (values.size() > most_fields) throw_bad_input("the JSON has too many fields for an answer");
    return true;
  }

  /// A value of a type that no proof holds.
  bool store_other(const Json& value) {
    if (in_proof_) proof.other_value();
    return store(value);
  }

  bool open(const Json& container) {
    if (parents_.size() == deepest)
      throw_bad_input("the JSON is nested more than {} deep", deepest);
    parents_.push_back(path_);
    return store(container);
  }

  bool close() {
    path_ = parents_.back();
    parents_.pop_back();
    return true;
  }

  std::string path_;
  std::vector<std::string> parents_;
  int arrays_ = 0;
  CellList* list_ = nullptr;
  bool in_cell_ = false;
  bool lone_cell_ = false;
  bool in_proof_ = false;
  int axis_ = 0;
};

class AnswerReader {
 public:
  explicit AnswerReader(std::string_view text) { Json::sax_parse(text, &fields_); }

  Answer read() {
    if (!fields_.values[""].is_object()) throw_bad_input("a JSON answer is one object");
    const auto version = number("/format");
    if (!version) throw_bad_input("the answer has no 'format'; it should be {}", json_version);
    if (version != json_version) {
      throw_bad_input("the answer has format {}, and this program reads {}", *version,
                      json_version);
    }
    Answer answer;
    const auto problem = text("/problem");
    if (!problem) throw_bad_input("the answer has no 'problem'");
    answer.problem = parse_problem(*problem);
    answer.board = read_board();
    answer.reason = text("/reason").value_or("");
    answer.stated_size = number("/size");
    answer.lower_bound = number("/lower_bound");
    answer.domination = {flag("/independent"), flag("/total"), flag("/connected")};
    answer.route = {flag("/no_crossing"), flag("/closed"), cell("/from"), cell("/to")};

    if (!fields_.values.contains("/cells")) throw_bad_input("the answer has no 'cells'");
    const bool listed = find("/cells", Json::value_t::array, "a list of cells") != nullptr;
    const auto status = text("/status").value_or(listed ? "solved" : "impossible");
    answer.status = parse_status(status);
    if (listed != answer.has_cells()) {
      throw_bad_input("'cells' must be {} when the status is {}", listed ? "null" : "a list",
                      name(answer.status));
    }
    answer.cells = cells("/cells");
    if (find("/certificate", Json::value_t::object, "an object") != nullptr) {
      auto& diagonals = answer.certificate.emplace();
      for (const Cell& on : cells("/certificate/down")) diagonals.push_back({on, Slope::down});
      for (const Cell& on : cells("/certificate/up")) diagonals.push_back({on, Slope::up});
    }
    if (!fields_.values["/proof"].is_null()) answer.proof = fields_.proof.take();
    return answer;
  }

 private:
  /// Null stands for a missing value.
  const Json* find(const std::string& path, Json::value_t type, std::string_view expected) const {
    const auto found = fields_.values.find(path);
    if (found == fields_.values.end() || found->second.is_null()) return nullptr;
    if (found->second.type() != type) throw_bad_input("'{}' must be {}", path.substr(1), expected);
    return &found->second;
  }

  std::optional<std::string> text(const std::string& path) const {
    const Json* value = find(path, Json::value_t::string, "a string");
    return value != nullptr ? std::optional(value->get<std::string>()) : std::nullopt;
  }

  std::optional<std::uint64_t> number(const std::string& path) const {
    const Json* value = find(path, Json::value_t::number_integer, "a whole number");
    if (value == nullptr) return std::nullopt;
    if (value->get<std::int64_t>() < 0) throw_bad_input("'{}' is negative", path.substr(1));
    return value->get<std::uint64_t>();
  }

  bool flag(const std::string& path) const {
    const Json* value = find(path, Json::value_t::boolean, "true or false");
    return value != nullptr && value->get<bool>();
  }

  std::vector<Cell> cells(const std::string& path) {
    if (find(path, Json::value_t::array, "a list") == nullptr) return {};
    auto& list = fields_.lists[path];
    if (!list.cells.empty() && list.dimension != dimension_) {
      throw_bad_input("the cells of '{}' have {} coordinates, but this board's have {}",
                      path.substr(1), list.dimension, dimension_);
    }
    return std::move(list.cells);
  }

  std::optional<Cell> cell(const std::string& path) {
    const std::vector<Cell> one = cells(path);
    return one.empty() ? std::nullopt : std::optional(one[0]);
  }

  Board read_board() {
    // A field that is skipped here would change the board without a word.
    const std::set<std::string> known{"shape",   "color",  "holes", "walls",
                                      "bishops", "absent", "piece"};
    for (const auto& [path, value] : fields_.values) {
      if (path.starts_with("/board/") && !known.contains(path.substr(7))) {
        throw_bad_input("the board has an unknown field {}", quote(path.substr(7)));
      }
    }
    const auto shape = fields_.values["/board"].is_string() ? text("/board") : text("/board/shape");
    if (!shape) throw_bad_input(R"(the answer has no board, such as "board": {{"shape": "8x8"}})");
    Board board = with_context("board", [&] {
      return parse_board_for(parse_piece(text("/board/piece").value_or("bishop")), *shape);
    });
    dimension_ = board.dimension();
    board = Marks{cells("/board/holes"), cells("/board/walls"), cells("/board/bishops"),
                  cells("/board/absent")}
                .on(board);
    const auto color = text("/board/color");
    return color ? board.with_color(parse_color(*color)) : board;
  }

  AnswerFields fields_;
  int dimension_ = 2;
};

}  // namespace

Answer parse_answer(std::string_view json) try {
  std::string storage;
  return AnswerReader(as_utf8(json, storage)).read();
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
