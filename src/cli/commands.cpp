// The table of commands, and the options that they share.
#include <algorithm>

#include "bishops/formats.hpp"
#include "cli/command.hpp"

namespace bishops::cli {

Command count_command();
Command max_command();
Command dominate_command();
Command path_command();
Command attacks_command();
Command route_command();
Command puzzle_command();
Command random_command();
Command list_command();
Command sample_command();
Command formula_command();
Command sequence_command();
Command info_command();
Command draw_command();
Command verify_command();

std::vector<Command> commands() {
  return {count_command(), max_command(),    dominate_command(), path_command(),
          list_command(),  sample_command(), formula_command(),  sequence_command(),
          info_command(),  draw_command(),   verify_command(),   attacks_command(),
          route_command(), puzzle_command(), random_command()};
}

std::vector<Option> all_options(const Command& command) {
  std::vector<Option> options = command.options;
  const auto add = [&](std::initializer_list<Option> more) { options.insert(options.end(), more); };
  if (command.takes_board) {
    add({{"--piece",
          "PIECE",
          "The piece; what is said of bishops and diagonals holds for rooks and their lines",
          {"bishop", "rook"}},
         {"--color",
          "COLOR",
          "Keep one colour's cells; the bottom-left cell is black",
          {"black", "white"}},
         {"--holes-at",
          "CELLS",
          "Cells where no bishop may stand, as 3,3 or c6, or @FILE with one a line",
          {},
          true},
         {"--walls-at", "CELLS", "The same, but they also stop attacks", {}, true},
         {"--bishops-at", "CELLS", "Bishops that are already placed", {}, true},
         {"--zero-based", "", "The cells that you give count rows and columns from 0"},
         {"--free", "SYMBOLS", "Symbols of a grid file that mean a free cell, besides ."},
         {"--holes", "SYMBOLS", "Symbols that mean a hole, besides o"},
         {"--walls", "SYMBOLS", "Symbols that mean a wall, besides #"},
         {"--bishops", "SYMBOLS", "Symbols that mean a bishop, besides B; or a rook, besides R"},
         {"--absent", "SYMBOLS", "Symbols that mean no part of the board, besides ^"},
         {"--header", "", "A grid's leading line of numbers is its size"},
         {"--no-header", "", "It is a row"},
         {"--grids", "", "The file holds several grids; print an answer for each"}});
  }
  if (command.draws) {
    add({{"--title", "TEXT", "A figure's title"},
         {"--diagonals", "", "Draw the lines that the bishops cover"},
         {"--certificate", "",
          "Draw the diagonals that prove a maximum, or put a proof in the JSON of dominate"},
         {"--cover", "", "Draw diagonals that cover the board, one for each bishop of a maximum"},
         {"--highlight", "CELLS", "Cells to highlight", {}, true},
         {"--coordinates", "LABELS", "How a figure labels its rows and columns",
          coordinates_names()},
         {"--move", "N", "Draw only move N of a path, or with all a board for each move"}});
  }
  if (command.tabulates || std::ranges::count(command.formats, "svg") != 0) {
    add({{"--figure-width", "LENGTH", "Such as 8cm, 60mm, 3in or 400px"},
         {"--caption", "TEXT", "Words below a figure"},
         {"--no-legend", "", "Leave out the key to a figure's marks"},
         {"--grayscale", "", "Draw without colour"}});
  }
  std::vector<std::string> formats = command.formats;
  if (command.tabulates) {
    add({{"--for",
          "RANGES",
          "Print a table, as with --for m=2..5 n=m..8. Sides, -k and cells may then be expressions "
          "such as 2n+1",
          {},
          true},
         {"--resume", "", "With --for: continue the b-file of -o"}});
    for (const std::string& format : table_format_names()) {
      if (std::ranges::count(formats, format) == 0) formats.push_back(format);
    }
    formats.emplace_back("bfile");
  }
  if (!formats.empty()) {
    add({{"--format", "FORMAT", "The form of the answer; the first is the default", formats}});
  }
  add({{"-o", "FILE", "Write to a file, whose extension picks the format"},
       {"--threads", "N", "Threads to use; by default one for each core"},
       {"--time-limit", "SECONDS", "Stop after this long, with exit status 3"},
       {"--work-limit", "SECONDS",
        "Start work that is estimated to take up to this long, such as 3d"},
       {"--memory-limit", "SIZE",
        "Refuse work that needs more, such as 2GB; by default what is free"},
       {"--time", "", "Print the time taken on standard error"},
       {"--quiet", "", "Show no progress and no remarks"}});
  return options;
}

}  // namespace bishops::cli
