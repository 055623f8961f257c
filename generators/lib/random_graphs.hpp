// Generates graphs of `n` vertices and `m` edges, with no loops and no repeated edges. The time is
// near linear at any density. The edges are in an order that shows how the graph was
// built, until shuffle_graph() is called. What a seed gives must never change. A request that
// cannot be met throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "edge_list.hpp"
#include "graph_changes.hpp"
#include "parameter_range.hpp"
#include "random.hpp"
#include "random_lists.hpp"
#include "random_trees.hpp"

// This header must compile as C++17.
// NOLINTBEGIN(modernize-use-ranges)
namespace arbitro {
namespace detail {

// The pair of vertices a < b has the number pairs_among(b) + a.
inline long long pairs_among(long long vertices) { return vertices * (vertices - 1) / 2; }

// Adds the edges that have the given numbers, which must be in increasing order.
inline void add_pairs(Graph& graph, const std::vector<long long>& numbers) {
  int higher = 1;
  for (const long long number : numbers) {
    while (pairs_among(higher + 1) <= number) ++higher;
    graph.edges.push_back({static_cast<int>(number - pairs_among(higher)), higher});
  }
}

inline void require_edges(const char* function, long long m, long long least, long long most) {
  require_range(function, "m", m, least, std::min<long long>(most, max_items));
}

}  // namespace detail

// Returns each graph with equal probability, from the empty graph to the complete one.
inline Graph random_graph(Random& random, int n, long long m) {
  detail::require_range("random_graph", "n", n, 0, detail::max_items);
  detail::require_edges("random_graph", m, 0, detail::pairs_among(n));
  Graph graph{n};
  detail::add_pairs(graph, increasing_integers(random, m, 0, detail::pairs_among(n) - 1));
  return graph;
}

// Returns a complete graph without `missing` uniformly random edges.
inline Graph dense_graph(Random& random, int n, long long missing) {
  detail::require_range("dense_graph", "missing", missing, 0, detail::pairs_among(n));
  return random_graph(random, n, detail::pairs_among(n) - missing);
}

// Returns `graph` with uniformly random edges added, up to `m` in all. The graph must be
// undirected, unweighted and simple.
inline Graph with_more_edges(Random& random, Graph graph, long long m) {
  detail::require_known_vertices(graph);
  std::vector<long long> taken;
  bool has_loop = false;
  for (const Edge& edge : graph.edges) {
    has_loop = has_loop || edge.from == edge.to;
    taken.push_back(detail::pairs_among(std::max(edge.from, edge.to)) +
                    std::min(edge.from, edge.to));
  }
  std::sort(taken.begin(), taken.end());
  if (graph.directed || graph.weighted || has_loop ||
      std::adjacent_find(taken.begin(), taken.end()) != taken.end())
    throw std::invalid_argument("with_more_edges: the graph is directed, weighted or not simple");
  const auto present = static_cast<long long>(taken.size());
  const long long pairs = detail::pairs_among(graph.vertices);
  detail::require_edges("with_more_edges", m, present, pairs);
  // These are ranks among the free pairs, until each is moved past the taken pairs before it.
  std::vector<long long> added = increasing_integers(random, m - present, 0, pairs - present - 1);
  long long skipped = 0;
  for (long long& number : added) {
    while (skipped < present && taken[skipped] <= number + skipped) ++skipped;
    number += skipped;
  }
  detail::add_pairs(graph, added);
  return graph;
}

// Returns a uniformly random tree with uniformly random further edges. A graph's probability is
// thus proportional to its number of spanning trees.
inline Graph random_connected_graph(Random& random, int n, long long m) {
  detail::require_tree_size("random_connected_graph", n);
  detail::require_edges("random_connected_graph", m, n - 1, detail::pairs_among(n));
  return with_more_edges(random, random_tree(random, n), m);
}

// Returns an undirected graph without cycles: `m` random edges of a uniformly random tree.
inline Graph random_forest(Random& random, int n, long long m) {
  detail::require_tree_size("random_forest", n);
  detail::require_edges("random_forest", m, 0, n - 1);
  Graph forest = random_tree(random, n);
  random.shuffle(forest.edges);
  forest.edges.resize(m);
  return forest;
}

// Returns each directed graph with equal probability. Two vertices may be joined in both
// directions.
inline Graph random_directed_graph(Random& random, int n, long long m) {
  detail::require_range("random_directed_graph", "n", n, 0, detail::max_items);
  detail::require_edges("random_directed_graph", m, 0, 2 * detail::pairs_among(n));
  Graph graph{n, {}, /*directed=*/true};
  for (const long long number : increasing_integers(random, m, 0, 2 * detail::pairs_among(n) - 1)) {
    const auto from = static_cast<int>(number / (n - 1));
    const auto other = static_cast<int>(number % (n - 1));
    graph.edges.push_back({from, other < from ? other : other + 1});
  }
  return graph;
}

// Returns a uniformly random directed graph among those whose edges all lead to a higher vertex.
inline Graph random_dag(Random& random, int n, long long m) {
  detail::require_range("random_dag", "n", n, 0, detail::max_items);
  detail::require_edges("random_dag", m, 0, detail::pairs_among(n));
  Graph graph = random_graph(random, n, m);
  graph.directed = true;
  return graph;
}

// Returns a uniformly random graph whose edges each lead from one of the first `left` vertices to
// one of the `right` others.
inline Graph random_bipartite_graph(Random& random, int left, int right, long long m) {
  detail::require_range("random_bipartite_graph", "left", left, 0, detail::max_items);
  detail::require_range("random_bipartite_graph", "right", right, 0, detail::max_items - left);
  const long long pairs = static_cast<long long>(left) * right;
  detail::require_edges("random_bipartite_graph", m, 0, pairs);
  Graph graph{left + right};
  for (const long long pair : increasing_integers(random, m, 0, pairs - 1))
    graph.edges.push_back({static_cast<int>(pair / right), left + static_cast<int>(pair % right)});
  return graph;
}

// The cell in a given row and column is the vertex row * `columns` + column.
inline Graph grid_graph(int rows, int columns) {
  detail::require_range("grid_graph", "rows", rows, 1, detail::max_items / 2);
  detail::require_range("grid_graph", "columns", columns, 1, detail::max_items / 2 / rows);
  Graph graph{rows * columns};
  for (int cell = 0; cell < graph.vertices; ++cell) {
    if ((cell + 1) % columns != 0) graph.edges.push_back({cell, cell + 1});
    if (cell + columns < graph.vertices) graph.edges.push_back({cell, cell + columns});
  }
  return graph;
}

inline Graph cycle_graph(int n) {
  detail::require_range("cycle_graph", "n", n, 3, detail::max_items);
  Graph graph = path_tree(n);
  graph.edges.push_back({n - 1, 0});
  return graph;
}

}  // namespace arbitro
// NOLINTEND(modernize-use-ranges)
