#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ostream>

#include "arithmetic/big.hpp"
#include "bishops/formats.hpp"
#include "formats/families/table_grid.hpp"
#include "formats/figure/table_figure.hpp"
#include "formats/figure/user_text.hpp"
#include "formats/json.hpp"
#include "support/errors.hpp"
#include "support/names.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

constexpr std::array<std::string_view, 9> table_format_words{
    "text", "value", "csv", "markdown", "latex", "json", "svg", "tikz", "b-file"};

using RowFields = std::vector<std::string>;

std::string_view function_word(Tabulated function) {
  switch (function) {
    case Tabulated::count:
    case Tabulated::count_by_size:
      return "count";
    case Tabulated::placement_size:
      return "size";
    case Tabulated::maximum_size:
      return "max";
    case Tabulated::domination_number:
      return "dominate";
    case Tabulated::path_exists:
      return "path";
    case Tabulated::count_paths:
      return "count-paths";
    case Tabulated::info:
      break;
  }
  return "info";
}

}  // namespace

struct TableWriter::State {
  bool is_figure() const { return format == TableFormat::svg || format == TableFormat::tikz; }
  bool is_grid() const {
    return (format == TableFormat::markdown || format == TableFormat::latex) &&
           head.variables.size() == 2 && head.columns.size() == 1;
  }

  std::string word_for(const std::optional<Integer>& value) const {
    if (head.function == Tabulated::path_exists) return value == 1 ? "possible" : "impossible";
    return value ? value->to_string() : "impossible";
  }

  RowFields fields_of(const TableRow& row) const {
    RowFields fields;
    if (format != TableFormat::value) {
      for (const Integer& variable : row.variables) fields.push_back(variable.to_string());
    }
    for (const std::optional<Integer>& value : row.values) fields.push_back(word_for(value));
    return fields;
  }

  void write_line(const RowFields& fields) const {
    if (format == TableFormat::markdown) {
      out << fmt::format("| {} |\n", fmt::join(fields, " | "));
    } else if (format == TableFormat::latex) {
      out << fmt::format("{} \\\\\n", fmt::join(fields, " & "));
    } else {
      out << fmt::format("{}\n", fmt::join(fields, format == TableFormat::csv ? "," : " "));
    }
  }

  /// The first `labels` columns name the rows.
  void write_heading(const RowFields& names, std::size_t labels) const {
    if (format == TableFormat::latex) {
      out << "\\begin{tabular}{" << std::string(labels, 'r') << '|'
          << std::string(names.size() - labels, 'r') << "}\n";
    }
    write_line(names);
    if (format == TableFormat::latex) out << "\\hline\n";
    if (format == TableFormat::markdown) write_line(RowFields(names.size(), "---:"));
  }

  std::string variable_name(const std::string& name) const {
    return format == TableFormat::latex ? fmt::format("${}$", figure::tex_text(name)) : name;
  }

  void open() {
    if (std::exchange(opened, true)) return;
    if (format == TableFormat::json) {
      const auto list = [](RowFields names) {
        for (std::string& name : names) name = json_string(name);
        return fmt::format("[{}]", fmt::join(names, ","));
      };
      out << fmt::format(
          R"({{"format":{},"problem":"table","of":"{}","variables":{},"columns":{},)", json_version,
          function_word(head.function), list(head.variables), list(head.columns));
      if (!style.title.empty()) out << "\"title\":" << json_string(style.title) << ',';
      out << "\"rows\":[";
    } else if (format == TableFormat::csv || format == TableFormat::markdown ||
               format == TableFormat::latex) {
      RowFields names;
      for (const std::string& name : head.variables) names.push_back(variable_name(name));
      for (const std::string& name : head.columns) {
        names.push_back(format == TableFormat::latex ? figure::tex_text(name) : name);
      }
      write_heading(names, head.variables.size());
    }
  }

  void write_json_row(const TableRow& row) const {
    RowFields fields;
    for (std::size_t i = 0; i < row.variables.size(); ++i) {
      fields.push_back(json_string(head.variables[i]) + ':' + row.variables[i].to_string());
    }
    for (std::size_t i = 0; i < row.values.size(); ++i) {
      const std::optional<Integer>& value = row.values[i];
      const std::string text = head.function == Tabulated::path_exists
                                   ? (value == 1 ? "true" : "false")
                               : value ? json_string(value->to_string())
                                       : "null";
      fields.push_back(json_string(head.columns[i]) + ':' + text);
    }
    out << fmt::format("{}{{{}}}", written == 0 ? "" : ",", fmt::join(fields, ","));
  }

  /// A triangle is read by rows, from the first value of the first variable.
  mpz_class take_index(const std::vector<Integer>& variables) {
    const mpz_class first = to_mpz(variables[0]);
    index = index ? *index + 1 : first;
    if (variables.size() == 1 && first != *index) {
      throw_bad_input(
          "a b-file has no gaps, but {} = {} follows {}; put the step into the board, as in 2n",
          head.variables[0], describe_number(variables[0]),
          describe_number(to_integer(*index - 1)));
    }
    return *index;
  }

  void write_b_file_line(const TableRow& row) {
    const mpz_class place = take_index(row.variables);
    const std::optional<Integer>& value = row.values[0];
    if (!value)
      throw_bad_input("term {} is impossible, and a b-file holds only numbers", place.get_str());
    out << place.get_str() << ' ' << *value << '\n';
  }

  void write_streamed(const TableRow& row) {
    open();
    if (format == TableFormat::json) {
      write_json_row(row);
    } else if (format == TableFormat::b_file) {
      write_b_file_line(row);
    } else {
      write_line(fields_of(row));
    }
    ++written;
  }

  void write_grid() {
    const TableGrid grid(kept);
    // A few rows along a diagonal would leave a huge grid empty.
    constexpr std::size_t max_places_a_row = 100;
    if (kept.empty() || grid.rows.size() * grid.columns.size() > max_places_a_row * kept.size()) {
      for (const TableRow& row : kept) write_streamed(row);
      return;
    }
    std::vector<RowFields> lines;
    for (const auto& [value, place] : grid.rows) {
      lines.emplace_back(1 + grid.columns.size())[0] = value.to_string();
    }
    for (const auto& [at, values] : kept) {
      lines[grid.rows.at(at[0])][1 + grid.columns.at(at[1])] = word_for(values[0]);
    }
    RowFields names{variable_name(head.variables[0]) +
                    (format == TableFormat::latex ? " $\\backslash$ " : " \\ ") +
                    variable_name(head.variables[1])};
    for (const auto& [value, place] : grid.columns) names.push_back(value.to_string());
    write_heading(names, 1);
    opened = true;
    for (const RowFields& line : lines) write_line(line);
  }

  std::ostream& out;
  TableHead head;
  TableFormat format;
  Style style;
  bool opened = false;
  std::uint64_t written = 0;
  std::optional<mpz_class> index;  ///< of a b-file's last term
  std::vector<TableRow> kept;      ///< for a grid or a figure
};

std::vector<std::string> table_format_names() {
  return {table_format_words.begin(), table_format_words.end()};
}

TableFormat parse_table_format(std::string_view text) {
  return parse_name<TableFormat>("a table's format", text, table_format_words);
}

TableWriter::TableWriter(std::ostream& out, TableHead head, TableFormat format, Style style)
    : state_(new State{out, std::move(head), format, std::move(style)}) {
  const TableHead& kept = state_->head;
  if (kept.variables.empty() || kept.columns.empty()) {
    throw_bad_input("a table has a variable and a column");
  }
  if ((state_->is_figure() || format == TableFormat::b_file) && kept.columns.size() != 1) {
    throw_bad_input("a figure or a b-file shows one column; choose it with --column");
  }
  if (state_->is_figure()) figure::require_plottable(kept, state_->style);
}
TableWriter::TableWriter(TableWriter&&) noexcept = default;
TableWriter& TableWriter::operator=(TableWriter&&) noexcept = default;
TableWriter::~TableWriter() = default;

void TableWriter::write(const TableRow& row) try {
  const TableHead& head = state_->head;
  if (row.variables.size() != head.variables.size() || row.values.size() != head.columns.size()) {
    throw_bad_input("a row has other columns than its table");
  }
  if (state_->is_figure()) figure::require_plottable(row, state_->kept.size());
  if (state_->is_figure() || state_->is_grid()) {
    state_->kept.push_back(row);
  } else {
    state_->write_streamed(row);
  }
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

void TableWriter::pass_over(const std::vector<Integer>& variables) {
  if (!variables.empty()) state_->take_index(variables);
}

void TableWriter::finish(bool complete) try {
  State& state = *state_;
  if (state.is_figure()) {
    return figure::write_table_figure(state.out, state.head, state.kept, complete,
                                      state.format == TableFormat::svg ? Format::svg : Format::tikz,
                                      state.style);
  }
  if (state.is_grid()) state.write_grid();
  state.open();
  if (state.format == TableFormat::latex) state.out << "\\end{tabular}\n";
  if (state.format == TableFormat::json) {
    state.out << "],\"complete\":" << (complete ? "true" : "false") << "}\n";
  }
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
