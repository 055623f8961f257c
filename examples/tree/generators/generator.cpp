// Prints a tree of --n villages. --shape is one of the library's shapes, such as path or broom:50.
// The roads' lengths are from --min-w to --max-w.
#include "print_lines.hpp"
#include "random_trees.hpp"
#include "run_generator.hpp"

namespace {

void generate(const arbitro::Arguments& arguments) {
  const int n = arguments.integer("n", 2, 100'000);
  const int min_w = arguments.integer("min-w", 1, 1'000'000, /*fallback=*/1);
  const int max_w = arguments.integer("max-w", min_w, 1'000'000, /*fallback=*/1'000'000);
  arbitro::Random random(arguments.seed());

  arbitro::Graph tree = arbitro::tree_of_shape(random, n, arguments.text("shape"));
  arbitro::add_weights(random, tree, min_w, max_w);
  // Without this, a solution could rely on a line's villages being numbered in order.
  arbitro::shuffle_graph(random, tree);

  arbitro::print_line(n);
  arbitro::print_edges(tree);
}

}  // namespace

int main(int argc, char** argv) {
  return arbitro::run_generator(argc, argv, {"n", "shape", "min-w", "max-w", "seed"}, generate);
}
