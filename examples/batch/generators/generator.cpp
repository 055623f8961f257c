// Prints --n random numbers from 0 to --max. The same --seed gives the same numbers on every
// machine.
#include <cstdio>

#include "random.hpp"
#include "run_generator.hpp"

int main(int argc, char** argv) {
  return arbitro::run_generator(argc, argv, {"n", "max", "seed"}, [](const auto& arguments) {
    const int n = arguments.integer("n", 2, 100'000);
    const int largest = arguments.integer("max", 0, 1'000'000'000, /*fallback=*/1'000'000'000);
    arbitro::Random random(arguments.seed());
    std::printf("%d\n", n);
    for (int i = 1; i <= n; ++i)
      std::printf("%d%c", random.integer(0, largest), i < n ? ' ' : '\n');
  });
}
