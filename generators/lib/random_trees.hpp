// Generates trees of `n` vertices. The root is vertex 0, and edge i leads from its parent to vertex
// i + 1. Except in random_tree(), each parent comes before its children. What a seed gives must
// never change. A request that cannot be met throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "edge_list.hpp"
#include "graph_changes.hpp"
#include "parameter_range.hpp"
#include "random.hpp"

namespace arbitro {
namespace detail {

inline void require_tree_size(const char* function, int n) {
  require_range(function, "n", n, 1, max_items);
}

// Calls `parent_of(child)` for the vertices 1 to `n` - 1 in order.
template <class ParentOf>
Graph grow_tree(int n, ParentOf parent_of) {
  Graph tree{n};
  tree.edges.reserve(n - 1);
  for (int child = 1; child < n; ++child) tree.edges.push_back({parent_of(child), child});
  return tree;
}

}  // namespace detail

// Returns each of the n^(n-2) labelled trees with equal probability.
inline Graph random_tree(Random& random, int n) {
  detail::require_tree_size("random_tree", n);
  // This decodes a Prüfer sequence. It removes the highest leaf each time, so vertex 0 stays last.
  std::vector<int> code = random_integers(random, std::max(n - 2, 0), 0, n - 1);
  if (n > 1) code.push_back(0);
  std::vector<int> children(n);
  for (const int parent : code) ++children[parent];
  Graph tree{n, std::vector<Edge>(n - 1)};
  int scanned = n;
  int leaf = -1;
  for (const int parent : code) {
    while (leaf < 0) {
      if (children[--scanned] == 0) leaf = scanned;
    }
    tree.edges[leaf - 1] = {parent, leaf};
    leaf = --children[parent] == 0 && parent > scanned ? parent : -1;
  }
  return tree;
}

// Gives each vertex a uniformly random earlier parent, so the depth is logarithmic.
inline Graph shallow_tree(Random& random, int n) {
  detail::require_tree_size("shallow_tree", n);
  return detail::grow_tree(n, [&](int child) { return random.integer(0, child - 1); });
}

inline Graph path_tree(int n) {
  detail::require_tree_size("path_tree", n);
  return detail::grow_tree(n, [](int child) { return child - 1; });
}

inline Graph star_tree(int n) {
  detail::require_tree_size("star_tree", n);
  return detail::grow_tree(n, [](int /*child*/) { return 0; });
}

// Returns a path of `spine` vertices, with every other vertex joined to a random one of them.
inline Graph caterpillar_tree(Random& random, int n, int spine) {
  detail::require_tree_size("caterpillar_tree", n);
  detail::require_range("caterpillar_tree", "spine", spine, 1, n);
  return detail::grow_tree(
      n, [&](int child) { return child < spine ? child - 1 : random.integer(0, spine - 1); });
}

// Returns a path of `handle` vertices, with every other vertex joined to the last of them.
inline Graph broom_tree(int n, int handle) {
  detail::require_tree_size("broom_tree", n);
  detail::require_range("broom_tree", "handle", handle, 1, n);
  return detail::grow_tree(n, [&](int child) { return std::min(child, handle) - 1; });
}

// Fills each level in turn, with `k` children for each vertex.
inline Graph kary_tree(int n, int k) {
  detail::require_tree_size("kary_tree", n);
  detail::require_range("kary_tree", "k", k, 1, detail::max_items);
  return detail::grow_tree(n, [&](int child) { return (child - 1) / k; });
}

// Returns `legs` paths from the root, whose lengths differ by at most 1.
inline Graph spider_tree(int n, int legs) {
  detail::require_tree_size("spider_tree", n);
  detail::require_range("spider_tree", "legs", legs, 1, detail::max_items);
  return detail::grow_tree(n, [&](int child) { return std::max(child - legs, 0); });
}

// Returns a random tree whose deepest vertex is exactly `depth` edges from the root.
inline Graph tree_of_depth(Random& random, int n, int depth) {
  detail::require_tree_size("tree_of_depth", n);
  detail::require_range("tree_of_depth", "depth", depth, std::min(n - 1, 1), n - 1);
  std::vector<int> depths{0};
  std::vector<int> open{0};
  return detail::grow_tree(n, [&](int child) {
    const int parent = child <= depth ? child - 1 : random.pick(open);
    depths.push_back(depths[parent] + 1);
    if (depths.back() < depth) open.push_back(child);
    return parent;
  });
}

// Returns a random tree in which no vertex has more than `max_children` children.
inline Graph tree_with_max_children(Random& random, int n, int max_children) {
  detail::require_tree_size("tree_with_max_children", n);
  detail::require_range("tree_with_max_children", "max_children", max_children, 1,
                        detail::max_items);
  std::vector<int> children(n);
  std::vector<int> open{0};
  return detail::grow_tree(n, [&](int child) {
    const std::size_t place = random.index(open.size());
    const int parent = open[place];
    if (++children[parent] == max_children) {
      open[place] = child;
    } else {
      open.push_back(child);
    }
    return parent;
  });
}

// Returns the tree that `shape` names, so that a manifest can choose it. The shapes are "uniform",
// "shallow", "path", "star", "caterpillar:SPINE", "broom:HANDLE", "kary:K", "spider:LEGS",
// "depth:DEPTH" and "children:MOST". "any" picks one of them, and its number, at random. Throws
// ArgumentError for any other text.
inline Graph tree_of_shape(Random& random, int n, std::string_view shape) {
  detail::require_tree_size("tree_of_shape", n);
  // What "any" gives depends on this list, so a new shape must not be added to it.
  constexpr std::array<std::string_view, 10> names{"uniform", "shallow", "path",        "star",
                                                   "depth",   "broom",   "caterpillar", "spider",
                                                   "kary",    "children"};
  const std::size_t colon = shape.find(':');
  std::string_view name = shape.substr(0, colon);
  int number = -1;
  if (shape == "any") {
    if (n == 1) return path_tree(1);
    name = random.pick(names);
    number = name == "kary" || name == "children" ? random.integer(2, 4) : random.integer(1, n - 1);
  } else if (colon != std::string_view::npos) {
    number = detail::parse_integer(shape.substr(colon + 1), 0, INT32_MAX).value_or(-1);
  }
  if (colon == std::string_view::npos) {
    if (name == "uniform") return random_tree(random, n);
    if (name == "shallow") return shallow_tree(random, n);
    if (name == "path") return path_tree(n);
    if (name == "star") return star_tree(n);
  }
  if (number >= 0) {
    if (name == "caterpillar") return caterpillar_tree(random, n, number);
    if (name == "broom") return broom_tree(n, number);
    if (name == "kary") return kary_tree(n, number);
    if (name == "spider") return spider_tree(n, number);
    if (name == "depth") return tree_of_depth(random, n, number);
    if (name == "children") return tree_with_max_children(random, n, number);
  }
  throw ArgumentError("unknown tree shape " + quote(shape) +
                      "; the shapes are uniform, shallow, path, star, caterpillar:SPINE, "
                      "broom:HANDLE, kary:K, spider:LEGS, depth:DEPTH, children:MOST and any");
}

}  // namespace arbitro
