// Checks that an input has exactly the format in the statement. The validator must read every byte
// explicitly, so a stray space or an extra line makes the input invalid.
#include "run_validator.hpp"

int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"max-n"}, [](const auto& arguments, auto& input) {
    const int max_n = arguments.integer("max-n", 2, 100'000, /*fallback=*/100'000);
    const int n = input.read_integer("n", 2, max_n);
    input.read_newline();
    for (int i = 0; i < n; ++i) {
      if (i > 0) input.read_space();
      input.read_integer("a number", 0, 1'000'000'000);
    }
    input.read_newline();
  });
}
