// The fewest bishop moves among walls, as a contestant would write it: a breadth-first search that
// walks each stretch of a diagonal once. Usage: route_bfs ROW COLUMN ROW COLUMN < GRID
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

int main(int, char** arguments) {
  std::ios::sync_with_stdio(false);
  std::vector<std::string> rows;
  for (std::string row; std::cin >> row;) rows.push_back(row);
  const int width = static_cast<int>(rows[0].size()) + 2;
  std::string cells(width, '#');
  for (const std::string& row : rows) cells += '#' + row + '#';
  cells.append(width, '#');
  const auto cell_at = [&](int first) {
    return std::atoi(arguments[first]) * width + std::atoi(arguments[first + 1]);
  };
  const int target = cell_at(3);
  std::vector<int> moves(cells.size(), -1);
  std::vector<char> walked(cells.size());
  std::vector<int> queue{cell_at(1)};
  moves[queue[0]] = 0;
  for (std::size_t next = 0; next < queue.size() && moves[target] < 0; ++next) {
    const int from = queue[next];
    for (const int slope : {1, 2}) {
      if ((walked[from] & slope) != 0) continue;
      const int step = slope == 1 ? width + 1 : width - 1;
      for (const int way : {step, -step}) {
        for (int cell = from + way; cells[cell] != '#'; cell += way) {
          walked[cell] = static_cast<char>(walked[cell] | slope);
          if (moves[cell] >= 0) continue;
          moves[cell] = moves[from] + 1;
          queue.push_back(cell);
        }
      }
    }
  }
  std::cout << (moves[target] < 0 ? "impossible" : std::to_string(moves[target])) << '\n';
}
