// Attacking pairs and safe cells on n×n, by counts and prefix sums over the diagonals.
// Usage: attacks_prefix N < CELLS
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

int main(int, char** arguments) {
  std::ios::sync_with_stdio(false);
  const std::int64_t n = std::atoll(arguments[1]);
  std::vector<int> down(2 * n - 1);
  std::vector<int> up(2 * n - 1);
  std::int64_t pairs = 0;
  for (std::int64_t row = 0, column = 0; std::cin >> row >> column;) {
    pairs += down[column - row + n - 1]++ + up[column + row - 2]++;
  }
  std::vector<int> empty_before(2 * n + 1);
  for (std::int64_t i = 0; i < 2 * n - 1; ++i) empty_before[i + 2] = empty_before[i] + (up[i] == 0);
  std::int64_t safe = 0;
  for (std::int64_t i = 0; i < 2 * n - 1; ++i) {
    const std::int64_t first = std::abs(i - (n - 1));
    if (down[i] == 0) safe += empty_before[2 * n - first] - empty_before[first];
  }
  std::cout << pairs << ' ' << safe << '\n';
}
