// These tests cover the generators of trees and graphs, and the changes to them.

#include "random_graphs.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "graph_oracle.hpp"
#include "problem_testing.hpp"
#include "random_trees.hpp"
#include "uniformity.hpp"

namespace arbitro {
namespace {

using testing::ElementsAre;

template <class Make>
testing::AssertionResult is_uniform_graph(std::size_t outcomes, Make make) {
  return is_uniform(outcomes, [&](Random& random) { return oracle::edge_set(make(random)); });
}

TEST(RandomTrees, AreUniform) {
  EXPECT_TRUE(is_uniform_graph(3, [](Random& random) { return random_tree(random, 3); }));
  EXPECT_TRUE(is_uniform_graph(16, [](Random& random) { return random_tree(random, 4); }));
  EXPECT_TRUE(is_uniform_graph(125, [](Random& random) { return random_tree(random, 5); }));
  EXPECT_TRUE(is_uniform_graph(24, [](Random& random) { return shallow_tree(random, 5); }));
  EXPECT_TRUE(is_uniform_graph(9, [](Random& random) { return caterpillar_tree(random, 5, 3); }));
}

TEST(RandomTrees, EveryShapeIsATreeRootedAtZero) {
  Random random(1);
  for (int n = 1; n <= 14; ++n) {
    std::vector<std::string> shapes{"uniform", "shallow", "path", "star", "any", "any", "any"};
    for (int number = 1; number <= n; ++number) {
      for (const char* name : {"caterpillar:", "broom:", "kary:", "spider:", "children:"})
        shapes.push_back(name + std::to_string(number));
      if (number > 1 || n == 1) shapes.push_back("depth:" + std::to_string(number - 1));
    }
    for (const std::string& shape : shapes) {
      const Graph tree = tree_of_shape(random, n, shape);
      ASSERT_TRUE(tree.vertices == n && oracle::is_tree(tree)) << shape << " " << n;
      const std::vector<int> parents = parents_of(tree);
      for (int child = 1; child < n; ++child) {
        ASSERT_EQ(tree.edges[child - 1].to, child) << shape;
        ASSERT_EQ(tree.edges[child - 1].from, parents[child]) << shape;
        ASSERT_TRUE(parents[child] < child || shape == "uniform" || shape == "any") << shape;
      }
    }
  }
}

TEST(RandomTrees, HaveTheirShapes) {
  EXPECT_THAT(parents_of(path_tree(4)), ElementsAre(-1, 0, 1, 2));
  EXPECT_THAT(parents_of(star_tree(4)), ElementsAre(-1, 0, 0, 0));
  EXPECT_THAT(parents_of(broom_tree(6, 3)), ElementsAre(-1, 0, 1, 2, 2, 2));
  EXPECT_THAT(parents_of(kary_tree(6, 2)), ElementsAre(-1, 0, 0, 1, 1, 2));
  EXPECT_THAT(parents_of(spider_tree(6, 2)), ElementsAre(-1, 0, 0, 1, 2, 3));
  Random random(2);
  for (int number = 1; number < 60; ++number) {
    EXPECT_EQ(std::ranges::max(depths_of(tree_of_depth(random, 60, number))), number);
    EXPECT_LT(std::ranges::max(parents_of(caterpillar_tree(random, 60, number))), number);
    const std::vector<int> parents = parents_of(tree_with_max_children(random, 60, number));
    for (const int parent : parents) EXPECT_LE(std::ranges::count(parents, parent), number);
  }
}

TEST(RandomTrees, BadShapesAreRefused) {
  Random random(3);
  for (const char* shape : {"", "pth", "path:3", "broom", "broom:", "broom:x", "kary:-1", "any:2"})
    EXPECT_THROW(tree_of_shape(random, 5, shape), ArgumentError) << shape;
  EXPECT_EQ(error_of<std::invalid_argument>([&] { tree_of_shape(random, 5, "depth:5"); }),
            "tree_of_depth: depth must be from 1 to 4, not 5");
  EXPECT_THROW(random_tree(random, 0), std::invalid_argument);
}

TEST(RandomGraphs, AreUniform) {
  EXPECT_TRUE(is_uniform_graph(20, [](Random& random) { return random_graph(random, 4, 3); }));
  EXPECT_TRUE(is_uniform_graph(105, [](Random& random) { return random_graph(random, 6, 2); }));
  EXPECT_TRUE(is_uniform_graph(15, [](Random& random) { return dense_graph(random, 4, 2); }));
  EXPECT_TRUE(is_uniform_graph(15, [](Random& random) { return random_dag(random, 4, 2); }));
  EXPECT_TRUE(
      is_uniform_graph(20, [](Random& random) { return random_directed_graph(random, 3, 3); }));
  EXPECT_TRUE(
      is_uniform_graph(15, [](Random& random) { return random_bipartite_graph(random, 2, 3, 2); }));
  EXPECT_TRUE(is_uniform_graph(
      10, [](Random& random) { return with_more_edges(random, cycle_graph(5), 7); }));
}

TEST(RandomGraphs, HaveTheirPropertiesAtEveryDensity) {
  Random random(4);
  const auto has_size = [](const Graph& graph, int n, int m) {
    return graph.vertices == n && std::cmp_equal(graph.edges.size(), m) && oracle::is_simple(graph);
  };
  for (int n = 1; n <= 9; ++n) {
    const int pairs = n * (n - 1) / 2;
    for (int m = 0; m <= pairs; ++m) {
      SCOPED_TRACE(testing::Message() << n << " " << m);
      EXPECT_TRUE(has_size(random_graph(random, n, m), n, m));
      EXPECT_TRUE(has_size(random_directed_graph(random, n, 2LL * m), n, 2 * m));
      const Graph dag = random_dag(random, n, m);
      EXPECT_TRUE(has_size(dag, n, m) && dag.directed && oracle::is_acyclic(dag));
      const Graph graph =
          m < n - 1 ? random_forest(random, n, m) : random_connected_graph(random, n, m);
      EXPECT_TRUE(has_size(graph, n, m));
      EXPECT_TRUE(m < n - 1 ? oracle::is_acyclic(graph) : oracle::is_connected(graph));
      if (m > 2 * n) continue;
      const Graph sides = random_bipartite_graph(random, n, 2, m);
      EXPECT_TRUE(has_size(sides, n + 2, m));
      for (const Edge& edge : sides.edges) EXPECT_TRUE(edge.from < n && edge.to >= n);
    }
    EXPECT_THROW(random_graph(random, n, pairs + 1), std::invalid_argument);
    EXPECT_THROW(random_connected_graph(random, n, n - 2), std::invalid_argument);
    EXPECT_THROW(random_forest(random, n, n), std::invalid_argument);
  }
  EXPECT_TRUE(has_size(random_graph(random, 100'000, 50), 100'000, 50));
  EXPECT_THROW(with_more_edges(random, {3, {{0, 1}, {1, 0}}}, 3), std::invalid_argument);
}

TEST(RandomGraphs, GridsAndCycles) {
  using Pairs = std::set<std::pair<int, int>>;
  EXPECT_EQ(oracle::edge_set(grid_graph(2, 3)),
            (Pairs{{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}}));
  EXPECT_EQ(oracle::edge_set(grid_graph(3, 1)), (Pairs{{0, 1}, {1, 2}}));
  EXPECT_EQ(oracle::edge_set(cycle_graph(3)), (Pairs{{0, 1}, {1, 2}, {0, 2}}));
}

TEST(GraphChanges, ShufflingIsUniform) {
  const auto shuffled = [](int kept, bool directed) {
    return [=](Random& random) {
      Graph path = path_tree(3);
      path.directed = directed;
      shuffle_graph(random, path, kept);
      return std::vector{path.edges[0].from, path.edges[0].to, path.edges[1].from,
                         path.edges[1].to};
    };
  };
  EXPECT_TRUE(is_uniform(24, shuffled(0, false)));
  EXPECT_TRUE(is_uniform(16, shuffled(1, false)));
  EXPECT_TRUE(is_uniform(12, shuffled(0, true)));
}

TEST(GraphChanges, RelabellingKeepsTheEdgesAndTheirWeights) {
  Random random(5);
  const auto weights_of = [](const Graph& graph, const std::vector<int>& numbers) {
    std::map<std::set<int>, long long> weights;
    for (const Edge& edge : graph.edges)
      weights[{numbers[edge.from], numbers[edge.to]}] = edge.weight;
    return weights;
  };
  std::vector<int> same(30);
  std::iota(same.begin(), same.end(), 0);
  Graph before = random_tree(random, 30);
  add_weights(random, before, 5, 99);
  for (const Edge& edge : before.edges) EXPECT_TRUE(edge.weight >= 5 && edge.weight <= 99);

  Graph after = before;
  std::vector<int> numbers = shuffle_graph(random, after, 2);
  EXPECT_EQ(weights_of(before, numbers), weights_of(after, same));
  EXPECT_TRUE(numbers[0] == 0 && numbers[1] == 1);

  after = before;
  numbers = relabel_from_root(after, 7);
  EXPECT_EQ(weights_of(before, numbers), weights_of(after, same));
  EXPECT_EQ(numbers[7], 0);
  for (int i = 0; i < 29; ++i) EXPECT_TRUE(after.edges[i].from <= i && after.edges[i].to == i + 1);
}

TEST(GraphChanges, AGraphBuiltByHandIsChecked) {
  EXPECT_EQ(error_of<std::invalid_argument>([] { degrees_of({2, {{1, 2}}}); }),
            "edges[0] has the vertex 2, but a Graph's vertices are 0 to 1");
  EXPECT_THROW(parents_of(cycle_graph(3)), std::invalid_argument);
  EXPECT_THROW(depths_of(path_tree(3), 3), std::invalid_argument);
}

}  // namespace
}  // namespace arbitro
