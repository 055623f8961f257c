// Decides properties of small graphs from their definitions, sharing no code with the libraries.
#pragma once

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "edge_list.hpp"

namespace arbitro::oracle {

inline std::set<std::pair<int, int>> edge_set(const Graph& graph) {
  std::set<std::pair<int, int>> pairs;
  for (const auto& [from, to, weight] : graph.edges) {
    pairs.insert(graph.directed || from < to ? std::pair(from, to) : std::pair(to, from));
  }
  return pairs;
}

inline bool reaches(const Graph& graph, int from, int to, bool directed) {
  std::set<int> seen{from};
  for (std::size_t before = 0; before < seen.size();) {
    before = seen.size();
    for (const Edge& edge : graph.edges) {
      if (seen.contains(edge.from)) seen.insert(edge.to);
      if (!directed && seen.contains(edge.to)) seen.insert(edge.from);
    }
  }
  return seen.contains(to);
}

inline bool is_simple(const Graph& graph) {
  return edge_set(graph).size() == graph.edges.size() &&
         std::ranges::all_of(graph.edges, [&](const Edge& edge) {
           return edge.from != edge.to && std::min(edge.from, edge.to) >= 0 &&
                  std::max(edge.from, edge.to) < graph.vertices;
         });
}

inline bool is_connected(const Graph& graph) {
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (!reaches(graph, 0, vertex, false)) return false;
  }
  return true;
}

inline bool is_acyclic(const Graph& graph) {
  for (int i = 0; std::cmp_less(i, graph.edges.size()); ++i) {
    Graph rest = graph;
    rest.edges.erase(rest.edges.begin() + i);
    if (reaches(rest, graph.edges[i].to, graph.edges[i].from, graph.directed)) return false;
  }
  return true;
}

inline bool is_tree(const Graph& graph) {
  return std::cmp_equal(graph.edges.size() + 1, graph.vertices) && is_connected(graph);
}

inline bool is_bipartite(const Graph& graph) {
  for (int sides = 0; sides < 1 << graph.vertices; ++sides) {
    const auto crosses = [&](const Edge& edge) {
      return ((sides >> edge.from ^ sides >> edge.to) & 1) == 1;
    };
    if (std::ranges::all_of(graph.edges, crosses)) return true;
  }
  return false;
}

}  // namespace arbitro::oracle
