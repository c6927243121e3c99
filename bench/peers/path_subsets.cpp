// Counts a bishop's paths on one colour of the n×n board by the subset table of Bellman, Held and
// Karp. Usage: path_subsets N black|white tours|paths|any. The counts fit a word up to n = 7.
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

int main(int, char** arguments) {
  const int n = std::atoi(arguments[1]);
  const int parity = std::string(arguments[2]) == "black" ? 0 : 1;
  const std::string wanted = arguments[3];
  std::vector<int> down;
  std::vector<int> up;
  for (int cell = 0; cell < n * n; ++cell) {
    if ((cell / n + cell % n) % 2 != parity) continue;
    down.push_back(cell / n + cell % n);
    up.push_back(3 * n + cell / n - cell % n);
  }
  // A tour starts and ends at the last cell, which is left out of the table.
  const std::size_t cells = down.size() - (wanted == "tours" ? 1 : 0);
  const auto is_end = [&](std::size_t cell) {
    return wanted != "tours" || down[cell] == down.back() || up[cell] == up.back();
  };
  const std::uint32_t all = (1U << cells) - 1;
  // For a set of cells and a cell outside it: the paths through the set that go on to that cell.
  std::vector<std::uint64_t> arriving((std::size_t{all} + 1) * cells);
  for (std::size_t cell = 0; cell < cells; ++cell) arriving[cell] = is_end(cell) ? 1 : 0;
  std::uint64_t directed = 0;
  for (std::uint32_t set = 1; set <= all; ++set) {
    std::uint64_t on_diagonal[32] = {};
    const bool counts = wanted == "any" ? !std::has_single_bit(set) : set == all;
    for (std::uint32_t rest = set; rest != 0; rest &= rest - 1) {
      const int last = std::countr_zero(rest);
      const std::uint64_t paths = arriving[(set ^ 1U << last) * cells + last];
      on_diagonal[down[last]] += paths;
      on_diagonal[up[last]] += paths;
      if (counts && is_end(last)) directed += paths;
    }
    for (std::size_t next = 0; next < cells; ++next) {
      arriving[set * cells + next] = on_diagonal[down[next]] + on_diagonal[up[next]];
    }
  }
  std::cout << directed / 2 << '\n';
}
