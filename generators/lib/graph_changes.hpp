// Relabels, reorders and weights a generated graph or tree. What a seed gives must never change.
#pragma once

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "edge_list.hpp"
#include "parameter_range.hpp"
#include "random.hpp"
#include "random_lists.hpp"

namespace arbitro {

// Gives every edge an independent, uniformly random weight from `low` to `high` inclusive.
inline void add_weights(Random& random, Graph& graph, long long low, long long high) {
  graph.weighted = true;
  for (Edge& edge : graph.edges) edge.weight = random.integer(low, high);
}

// Gives the vertices uniformly random new numbers, except that the first `kept` keep theirs.
// Returns the new number of each old vertex.
inline std::vector<int> relabel(Random& random, Graph& graph, int kept = 0) {
  detail::require_known_vertices(graph);
  detail::require_range("relabel", "kept", kept, 0, graph.vertices);
  std::vector<int> numbers(kept);
  std::iota(numbers.begin(), numbers.end(), 0);
  const std::vector<int> others = random_permutation(random, graph.vertices - kept, kept);
  numbers.insert(numbers.end(), others.begin(), others.end());
  for (Edge& edge : graph.edges) edge = {numbers[edge.from], numbers[edge.to], edge.weight};
  return numbers;
}

// Puts the edges in a uniformly random order, and so the two ends of each undirected edge.
inline void shuffle_edges(Random& random, Graph& graph) {
  random.shuffle(graph.edges);
  if (graph.directed) return;
  for (Edge& edge : graph.edges) {
    if (random.chance(0.5)) std::swap(edge.from, edge.to);
  }
}

// Calls relabel() and shuffle_edges(), so that nothing shows how the graph was built.
inline std::vector<int> shuffle_graph(Random& random, Graph& graph, int kept = 0) {
  std::vector<int> numbers = relabel(random, graph, kept);
  shuffle_edges(random, graph);
  return numbers;
}

// Renumbers a tree breadth first, so that `root` becomes 0 and each parent comes before its
// children. Edge i then leads from its parent to vertex i + 1. Returns the new number of each old
// vertex.
inline std::vector<int> relabel_from_root(Graph& tree, int root = 0) {
  const std::vector<int> order = detail::search_tree(tree, root).order;
  std::vector<int> numbers(order.size());
  for (int i = 0; i < tree.vertices; ++i) numbers[order[i]] = i;
  std::vector<Edge> edges(tree.edges.size());
  for (const Edge& old : tree.edges) {
    Edge edge{numbers[old.from], numbers[old.to], old.weight};
    if (edge.from > edge.to) std::swap(edge.from, edge.to);
    edges[edge.to - 1] = edge;
  }
  tree.edges = std::move(edges);
  return numbers;
}

}  // namespace arbitro
