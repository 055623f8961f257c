"""Benchmarks of the header libraries."""

from bench import CXX, ROOT, Bench, share

GENERATOR = """
#include "print_lines.hpp"
#include "random_graphs.hpp"
#include "random_points.hpp"
#include "run_generator.hpp"
using namespace arbitro;
int main(int argc, char** argv) {
  return run_generator(argc, argv, {"kind", "n"}, [](const Arguments& arguments) {
    const int n = arguments.integer("n", 9, 10'000'000);
    const std::string kind = arguments.text("kind");
    Random random(1);
    print_line(n);
    if (kind == "distinct") return print_line(distinct_integers(random, n, 1, 1'000'000'000));
    if (kind == "polygon")
      return print_lines(random_convex_polygon(random, n, -1'000'000'000, 1'000'000'000));
    Graph graph = kind == "tree" ? random_tree(random, n)
                                 : random_connected_graph(random, n / 2, n);
    shuffle_graph(random, graph);
    print_edges(graph);
  });
}
"""

VALIDATOR = """
#include "graph_checks.hpp"
#include "point_checks.hpp"
#include "run_validator.hpp"
using namespace arbitro;
int main(int argc, char** argv) {
  return run_validator(argc, argv, {"kind"}, [](const Arguments& arguments, StrictReader& input) {
    const int n = input.read_integer("n", 9, 10'000'000);
    input.read_newline();
    const std::string kind = arguments.text("kind");
    if (kind == "distinct")
      return require_distinct(input, "a", read_integers(input, "a", n, 1, 1'000'000'000));
    if (kind == "polygon")
      return require_convex(input, "it", read_points(input, n, -1'000'000'000, 1'000'000'000));
    if (kind == "tree") return void(read_tree(input, n));
    const Graph graph = read_graph(input, n / 2, n);
    require_simple(input, graph);
    require_connected(input, graph);
  });
}
"""


def libraries(bench: Bench) -> None:
    """The CPU time to generate and to validate a million items, against a tenth as many."""
    folders = [f"-I{ROOT}/generators/lib", f"-I{ROOT}/checkers/lib"]
    for name, source in ("generator", GENERATOR), ("validator", VALIDATOR):
        bench.run([*CXX, *folders, "-o", name, bench.write(f"{name}.cpp", source)])

    def measure(kind: str, size: int) -> dict[str, float]:
        generate = ["./generator", f"--kind={kind}", f"--n={size}"]
        bench.run(generate)
        test = bench.write("test.in", bench.printed())
        return bench.medians({
            "generating": lambda: bench.run(generate).cpu,
            "validating": lambda: bench.run(["./validator", f"--kind={kind}"], test).cpu})

    for kind in "tree", "graph", "distinct", "polygon":
        small, large = measure(kind, 100_000), measure(kind, 1_000_000)
        for work, seconds in large.items():
            share(f"{kind} of a million, {work}", seconds, "of 100,000", small[work])
