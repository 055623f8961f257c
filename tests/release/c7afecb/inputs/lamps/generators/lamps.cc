// Calls everything that Random and Arguments offer, so that the checksums hold all of it.
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "random.hpp"
#include "run_generator.hpp"

void generate(const arbitro::Arguments& arguments) {
  arbitro::Random random(arguments.seed());
  const int rows = arguments.integer("rows", 1, 30);
  const int columns = arguments.integer("columns", 1, 30, 6);
  const double lit = arguments.has("lit") ? arguments.decimal("lit", 0, 1) : 0.75;
  const int brightest = arguments.flag("wide") ? 999 : 9;

  const unsigned long long bits = random.bits();
  const long long negative = random.integer(-1000000000000LL, -1LL);
  const long long any = random.integer(INT64_MIN, INT64_MAX);
  std::printf("%s %llu %lld %lld", arguments.text("title", "lamps").c_str(), bits, negative, any);
  // About half of the draws for this range are thrown away.
  for (int i = 0; i < 8; ++i) {
    const unsigned long long drawn = random.integer(0ULL, (1ULL << 63) + 1);
    std::printf(" %llu", drawn);
  }

  std::string code(1 + random.index(6), ' ');
  for (char& letter : code) letter = random.pick(std::string("abcdef"));
  std::printf("\n%s %d %d %.9f\n", code.c_str(), rows, columns, random.fraction());

  std::vector<int> cells(rows * columns);
  for (int& cell : cells) cell = random.chance(lit) ? random.integer(1, brightest) : 0;
  cells.back() = brightest;
  if (arguments.choice("order", {"plain", "shuffled"}, "plain") == "shuffled")
    random.shuffle(cells);
  for (int i = 0; i < rows * columns; ++i)
    std::printf("%d%c", cells[i], (i + 1) % columns == 0 ? '\n' : ' ');
}

int main(int argc, char** argv) {
  return arbitro::run_generator(
      argc, argv, {"rows", "columns", "lit", "wide", "title", "order", "seed"}, generate);
}
