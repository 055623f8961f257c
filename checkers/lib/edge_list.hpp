// A graph as a list of edges, which generators make and validators and checkers read.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

namespace arbitro {

struct Edge {
  int from;
  int to;
  long long weight = 0;
};

// In code, the vertices are always 0 to `vertices` - 1. Files and messages call vertex 0
// `first_label`.
struct Graph {
  int vertices = 0;
  std::vector<Edge> edges = {};
  bool directed = false;
  bool weighted = false;
  int first_label = 1;
};

namespace detail {

// Guards the functions that index by vertex against a graph that was built by hand.
inline void require_known_vertices(const Graph& graph) {
  if (graph.vertices < 0) throw std::invalid_argument("the number of vertices is negative");
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    for (const int end : {graph.edges[i].from, graph.edges[i].to}) {
      if (end >= 0 && end < graph.vertices) continue;
      throw std::invalid_argument("edges[" + std::to_string(i) + "] has the vertex " +
                                  std::to_string(end) + ", but a Graph's vertices are 0 to " +
                                  std::to_string(graph.vertices - 1));
    }
  }
}

// The neighbours of `vertex` are targets[starts[vertex]] up to targets[starts[vertex + 1]], in the
// order of the edges.
struct Adjacency {
  std::vector<std::size_t> starts;
  std::vector<int> targets;

  Adjacency(const Graph& graph, bool directed) {
    require_known_vertices(graph);
    starts.resize(static_cast<std::size_t>(graph.vertices) + 1);
    for (const Edge& edge : graph.edges) {
      ++starts[edge.from];
      if (!directed) ++starts[edge.to];
    }
    for (int vertex = 0; vertex < graph.vertices; ++vertex) starts[vertex + 1] += starts[vertex];
    targets.resize(starts.back());
    for (std::size_t i = graph.edges.size(); i-- > 0;) {
      const Edge& edge = graph.edges[i];
      targets[--starts[edge.from]] = edge.to;
      if (!directed) targets[--starts[edge.to]] = edge.from;
    }
  }
};

// A breadth-first search that ignores directions. A vertex that it does not reach has depth -1.
struct BreadthFirst {
  std::vector<int> order;
  std::vector<int> parents;
  std::vector<int> depths;

  BreadthFirst(const Graph& graph, int root) {
    if (root < 0 || root >= graph.vertices) throw std::invalid_argument("the root is not a vertex");
    const Adjacency adjacency(graph, false);
    parents.assign(graph.vertices, -1);
    depths.assign(graph.vertices, -1);
    depths[root] = 0;
    order.push_back(root);
    for (std::size_t next = 0; next < order.size(); ++next) {
      const int vertex = order[next];
      for (std::size_t i = adjacency.starts[vertex]; i < adjacency.starts[vertex + 1]; ++i) {
        const int target = adjacency.targets[i];
        if (depths[target] >= 0) continue;
        depths[target] = depths[vertex] + 1;
        parents[target] = vertex;
        order.push_back(target);
      }
    }
  }
};

inline BreadthFirst search_tree(const Graph& tree, int root) {
  BreadthFirst search(tree, root);
  if (search.order.size() != search.depths.size() || tree.edges.size() + 1 != search.order.size())
    throw std::invalid_argument("the graph is not a tree");
  return search;
}

}  // namespace detail

// Returns how many ends of edges each vertex has. A loop counts twice.
inline std::vector<int> degrees_of(const Graph& graph) {
  detail::require_known_vertices(graph);
  std::vector<int> degrees(graph.vertices);
  for (const Edge& edge : graph.edges) {
    ++degrees[edge.from];
    ++degrees[edge.to];
  }
  return degrees;
}

// Returns the fewest edges between `root` and each vertex, ignoring directions, or -1 for a vertex
// that cannot be reached.
inline std::vector<int> depths_of(const Graph& graph, int root = 0) {
  return detail::BreadthFirst(graph, root).depths;
}

// Returns the parent of each vertex of a tree, and -1 for the root.
inline std::vector<int> parents_of(const Graph& tree, int root = 0) {
  return detail::search_tree(tree, root).parents;
}

}  // namespace arbitro
