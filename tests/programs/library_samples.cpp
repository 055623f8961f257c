// Prints what every function of the generator libraries gives for fixed seeds. Each sample follows
// a line "== NAME". tests/project/test_libraries.py builds this with each compiler.

#include "print_lines.hpp"
#include "random_graphs.hpp"
#include "random_points.hpp"
#include "random_strings.hpp"

namespace arbitro {
namespace {

void print_samples() {
  // Each sample has its own generator, so that a change shows only in the sample that it affects.
  const auto sample = [](const char* name, auto print) {
    print_line({"==", name});
    Random random(2024);
    for (const int n : {9, 300}) print(random, n);
  };
  for (const char* shape : {"uniform", "shallow", "path", "star", "caterpillar:4", "broom:4",
                            "kary:3", "spider:3", "depth:4", "children:2", "any"}) {
    sample(shape, [&](Random& random, int n) { print_edges(tree_of_shape(random, n, shape)); });
  }
  sample("graphs", [](Random& random, int n) {
    for (const Graph& graph : {random_graph(random, n, n), dense_graph(random, 9, 4),
                               random_connected_graph(random, n, 2LL * n),
                               random_forest(random, n, n / 2), random_directed_graph(random, n, n),
                               random_dag(random, n, n), random_bipartite_graph(random, n, 5, n),
                               grid_graph(3, n), with_more_edges(random, cycle_graph(n), n + 9)})
      print_edges(graph);
  });
  sample("changes", [](Random& random, int n) {
    Graph tree = kary_tree(n, 2);
    add_weights(random, tree, -5, 1LL << 40);
    print_line(shuffle_graph(random, tree, 1));
    print_edges(tree);
    print_line(relabel_from_root(tree, 3));
    print_parents(tree);
  });
  sample("lists", [](Random& random, int n) {
    print_line({random_integers(random, n, -9, 9), distinct_integers(random, n, 1, 2 * n),
                increasing_integers(random, n, 1, 5 * n), random_permutation(random, n),
                permutation_with_cycles(random, {n, 2}), random_partition(random, 1LL << 50, n)});
  });
  sample("strings", [](Random& random, int n) {
    print_line({random_string(random, n), random_palindrome(random, n),
                periodic_string(random, n, 4), distinct_strings(random, 5, n, "ab"),
                random_brackets(random, n), fibonacci_string(n), thue_morse_string(n)});
  });
  sample("points", [](Random& random, int n) {
    print_line({random_points(random, n, -9, 9), distinct_points(random, n, 0, 30),
                points_in_general_position(random, n, 0, 1000)});
  });
  sample("polygons", [](Random& random, int n) {
    for (const int high : {900, 3000, 20'000, 1'000'000'000})
      print_lines(random_convex_polygon(random, n, 0, high));
  });
}

}  // namespace
}  // namespace arbitro

int main() { arbitro::print_samples(); }
