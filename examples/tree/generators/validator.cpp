// Checks that an input has exactly the format in the statement. --max-n and --line are the
// constraints of the subtasks.
#include "graph_checks.hpp"
#include "run_validator.hpp"

int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"max-n", "line"}, [](auto& arguments, auto& input) {
    const int max_n = arguments.integer("max-n", 2, 100'000, /*fallback=*/100'000);
    const int n = input.read_integer("n", 2, max_n);
    input.read_newline();
    const auto tree = arbitro::read_tree(input, n, arbitro::EdgeFormat().weights(1, 1'000'000));
    if (arguments.flag("line")) arbitro::require_max_degree(input, tree, 2);
  });
}
