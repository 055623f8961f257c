// Reads and checks graphs and trees, by the conventions of list_checks.hpp. Messages count edges
// from 1, and call vertices what the file calls them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "any_reader.hpp"
#include "edge_list.hpp"
#include "list_checks.hpp"

namespace arbitro {

// Describes the lines of a graph's edges. The default is "u v" for an undirected edge, with
// vertices from 1. The calls combine, as in EdgeFormat().directed().weights(1, 100).
struct EdgeFormat {
  bool is_directed = false;
  bool is_weighted = false;
  long long min_weight = 0;
  long long max_weight = 0;
  int first_label = 1;

  EdgeFormat directed() const { return {true, is_weighted, min_weight, max_weight, first_label}; }
  EdgeFormat from_zero() const { return {is_directed, is_weighted, min_weight, max_weight, 0}; }
  EdgeFormat weights(long long low, long long high) const {
    return {is_directed, true, low, high, first_label};
  }
};

// Says whether a list of parents may give a vertex a parent with a higher number.
enum class ParentOrder { any, before_child };

namespace detail {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : links_(size, -1) {}

  int find(int item) {
    while (links_[item] >= 0) {
      if (links_[links_[item]] >= 0) links_[item] = links_[links_[item]];
      item = links_[item];
    }
    return item;
  }

  // Returns false if the two items were in one set already.
  bool join(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (links_[a] > links_[b]) std::swap(a, b);
    links_[a] += links_[b];
    links_[b] = a;
    return true;
  }

 private:
  // Holds another item of the same set or, for the set's representative, the negated size.
  std::vector<int> links_;
};

inline std::string label_of(const Graph& graph, int vertex) {
  return std::to_string(static_cast<long long>(vertex) + graph.first_label);
}

inline std::string describe_edge(const Graph& graph, std::size_t index) {
  const Edge& edge = graph.edges[index];
  return "edge " + std::to_string(index + 1) + " (" + label_of(graph, edge.from) + " " +
         label_of(graph, edge.to) + ")";
}

// Returns a number that is equal for exactly the edges that join the same vertices.
inline std::uint64_t key_of(Edge edge, bool directed) {
  if (!directed && edge.from > edge.to) std::swap(edge.from, edge.to);
  return static_cast<std::uint64_t>(edge.from) << 32 | static_cast<std::uint64_t>(edge.to);
}

template <class Reader>
void require_forest(const Reader& reader, const Graph& graph) {
  require_known_vertices(graph);
  DisjointSets sets(graph.vertices);
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const Edge& edge = graph.edges[i];
    if (sets.join(edge.from, edge.to)) continue;
    if (edge.from == edge.to) reject(reader, describe_edge(graph, i) + " is a loop");
    for (std::size_t earlier = 0; earlier < i; ++earlier) {
      if (key_of(graph.edges[earlier], false) == key_of(edge, false))
        reject(reader, describe_edge(graph, i) + " repeats " + describe_edge(graph, earlier));
    }
    reject(reader, describe_edge(graph, i) + " closes a cycle");
  }
}

// Searches depth first, with a stack of its own so that a long path cannot overflow the program's.
template <class Reader>
void require_no_directed_cycle(const Reader& reader, const Graph& graph) {
  enum class State : char { unseen, open, closed };
  const Adjacency adjacency(graph, true);
  std::vector<std::size_t> next = adjacency.starts;
  std::vector<State> states(graph.vertices, State::unseen);
  std::vector<int> stack;
  for (int start = 0; start < graph.vertices; ++start) {
    if (states[start] == State::unseen) stack.push_back(start);
    while (!stack.empty()) {
      const int vertex = stack.back();
      states[vertex] = State::open;
      if (next[vertex] == adjacency.starts[vertex + 1]) {
        states[vertex] = State::closed;
        stack.pop_back();
        continue;
      }
      const int target = adjacency.targets[next[vertex]++];
      if (states[target] == State::unseen) stack.push_back(target);
      if (states[target] != State::open) continue;
      std::size_t index = 0;
      while (graph.edges[index].from != vertex || graph.edges[index].to != target) ++index;
      reject(reader,
             describe_edge(graph, index) + (vertex == target ? " is a loop" : " is on a cycle"));
    }
  }
}

}  // namespace detail

// Requires that there are no loops and no repeated edges. In a directed graph, the two directions
// between two vertices are different edges.
template <class Reader>
void require_simple(const Reader& reader, const Graph& graph) {
  detail::require_known_vertices(graph);
  std::vector<std::uint64_t> keys;
  for (const Edge& edge : graph.edges) {
    if (edge.from == edge.to)
      detail::reject(reader, detail::describe_edge(graph, keys.size()) + " is a loop");
    keys.push_back(detail::key_of(edge, graph.directed));
  }
  if (const auto repeat = detail::first_repeat(keys)) {
    detail::reject(reader, detail::describe_edge(graph, repeat->second) + " repeats " +
                               detail::describe_edge(graph, repeat->first));
  }
}

// Requires a path between every two vertices, ignoring directions.
template <class Reader>
void require_connected(const Reader& reader, const Graph& graph) {
  detail::require_known_vertices(graph);
  detail::DisjointSets sets(graph.vertices);
  for (const Edge& edge : graph.edges) sets.join(edge.from, edge.to);
  for (int vertex = 1; vertex < graph.vertices; ++vertex) {
    if (sets.find(vertex) == sets.find(0)) continue;
    detail::reject(reader, "vertex " + detail::label_of(graph, vertex) +
                               " is not connected to vertex " + detail::label_of(graph, 0));
  }
}

// Requires a forest or, if the graph is directed, that no cycle follows the directions.
template <class Reader>
void require_acyclic(const Reader& reader, const Graph& graph) {
  if (graph.directed) {
    detail::require_no_directed_cycle(reader, graph);
  } else {
    detail::require_forest(reader, graph);
  }
}

// Requires a tree, ignoring directions.
template <class Reader>
void require_tree(const Reader& reader, const Graph& graph) {
  detail::require_forest(reader, graph);
  if (graph.vertices == 0) detail::reject(reader, "a tree needs at least one vertex");
  // A forest with one edge fewer than vertices is connected.
  if (graph.edges.size() + 1 != static_cast<std::size_t>(graph.vertices))
    require_connected(reader, graph);
}

// Requires that no cycle has odd length, ignoring directions.
template <class Reader>
void require_bipartite(const Reader& reader, const Graph& graph) {
  detail::require_known_vertices(graph);
  // The items 2v and 2v + 1 stand for the vertex v being on the one side and on the other.
  detail::DisjointSets sets(2 * static_cast<std::size_t>(graph.vertices));
  for (std::size_t i = 0; i < graph.edges.size(); ++i) {
    const Edge& edge = graph.edges[i];
    if (sets.find(2 * edge.from) == sets.find(2 * edge.to))
      detail::reject(reader, detail::describe_edge(graph, i) + " closes a cycle of odd length");
    sets.join(2 * edge.from, 2 * edge.to + 1);
    sets.join(2 * edge.from + 1, 2 * edge.to);
  }
}

// Requires that no vertex has more than `most` edges. A tree in which `most` is 2 is a path.
template <class Reader>
void require_max_degree(const Reader& reader, const Graph& graph, int most) {
  const std::vector<int> degrees = degrees_of(graph);
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (degrees[vertex] <= most) continue;
    detail::reject(reader, "vertex " + detail::label_of(graph, vertex) + " has degree " +
                               std::to_string(degrees[vertex]) + ", more than " +
                               std::to_string(most));
  }
}

// Requires that every vertex is at most `most` edges from the first, ignoring directions.
template <class Reader>
void require_max_depth(const Reader& reader, const Graph& graph, int most) {
  const std::vector<int> depths = depths_of(graph);
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (depths[vertex] < 0) require_connected(reader, graph);
    if (depths[vertex] <= most) continue;
    detail::reject(reader, "vertex " + detail::label_of(graph, vertex) + " has depth " +
                               std::to_string(depths[vertex]) + ", more than " +
                               std::to_string(most));
  }
}

// Reads `edges` lines, each "u v" or "u v weight". It checks only that the numbers are in range.
template <class Reader>
Graph read_graph(Reader& reader, int vertices, long long edges, const EdgeFormat& format = {}) {
  Graph graph{vertices, {}, format.is_directed, format.is_weighted, format.first_label};
  const int first = format.first_label;
  const int last = first + (vertices - 1);
  detail::read_items(reader, "edge", edges, [&](long long /*index*/) {
    Edge& edge = graph.edges.emplace_back();
    edge.from = reader.read_integer("a vertex", first, last) - first;
    detail::read_space_if_strict(reader);
    edge.to = reader.read_integer("a vertex", first, last) - first;
    if (format.is_weighted) {
      detail::read_space_if_strict(reader);
      edge.weight = reader.read_integer("a weight", format.min_weight, format.max_weight);
    }
    detail::read_newline_if_strict(reader);
  });
  return graph;
}

// Reads the `vertices` - 1 edges of a tree, and requires that they form one.
template <class Reader>
Graph read_tree(Reader& reader, int vertices, const EdgeFormat& format = {}) {
  Graph tree = read_graph(reader, vertices, std::max(vertices, 1) - 1, format);
  require_tree(reader, tree);
  return tree;
}

// Reads a line with the parent of every vertex but the first, which is the root, and requires that
// they form a tree. Each edge of the result leads from a parent to its child.
template <class Reader>
Graph read_parents(Reader& reader, int vertices, ParentOrder order, int first_label = 1) {
  if (vertices < 1) detail::reject(reader, "a tree needs at least one vertex");
  Graph tree{vertices, {}, false, false, first_label};
  detail::DisjointSets sets(vertices);
  detail::read_items(reader, "item", vertices - 1, [&](long long index) {
    const int child = static_cast<int>(index) + 1;
    const int last = first_label + (order == ParentOrder::any ? vertices - 1 : child - 1);
    if (index > 0) detail::read_space_if_strict(reader);
    const int parent = reader.read_integer("a parent", first_label, last) - first_label;
    if (!sets.join(parent, child))
      reader.fail("vertex " + detail::label_of(tree, child) + " is its own ancestor");
    tree.edges.push_back({parent, child});
  });
  detail::read_newline_if_strict(reader);
  return tree;
}

}  // namespace arbitro
