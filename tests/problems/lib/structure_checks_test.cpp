// These tests cover the reading and checking of lists, graphs and polygons.

#include <algorithm>
#include <cstdio>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "conversation.hpp"
#include "graph_checks.hpp"
#include "graph_oracle.hpp"
#include "list_checks.hpp"
#include "point_checks.hpp"
#include "problem_testing.hpp"
#include "random_graphs.hpp"
#include "random_points.hpp"
#include "run_checker.hpp"

namespace arbitro {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::StartsWith;

template <class Read>
std::string strict_error(std::string_view text, Read read) {
  StrictReader input(text);
  return error_of<InvalidInput>([&] {
    read(input);
    input.read_end();
  });
}

// Returns the message of a `require_*` call that `require(reader)` makes.
template <class Require>
std::string complaint_of(Require require) {
  return strict_error("", require);
}

TEST(ListChecks, AValidatorReadsExactlyOneLine) {
  const auto three = [](StrictReader& input) {
    EXPECT_THAT(read_integers(input, "a", 3, 1, 9), testing::ElementsAre(4, 5, 6));
  };
  EXPECT_EQ(strict_error("4 5 6\n", three), "no error");
  EXPECT_THAT(strict_error("4 10 6\n", three), AllOf(StartsWith("line 1, column 3: expected a ("),
                                                     EndsWith("\"10\" (item 2 of 3)")));
  EXPECT_THAT(strict_error("4 5\n", three), EndsWith("the end of the line (item 3 of 3)"));
  for (const char* text : {"4  5 6\n", "4 5 6 \n", "4 5 6", "4\n5\n6\n", "4 5 6 7\n"})
    EXPECT_NE(strict_error(text, three), "no error") << text;
  EXPECT_EQ(strict_error("\n", [](auto& input) { read_integers(input, "a", 0, 1, 9); }),
            "no error");
}

TEST(ListChecks, TheFirstOffendingItemIsNamed) {
  const auto repeat_in = [](const auto& values) {
    return complaint_of([&](auto& input) { require_distinct(input, "a", values); });
  };
  EXPECT_EQ(repeat_in(std::vector{1, 9, 5, 9, 1, 9}), "a: items 2 and 4 are both 9");
  EXPECT_EQ(repeat_in(std::vector<std::string>{"x\n", "x\n"}),
            R"(a: items 1 and 2 are both "x\n")");
  EXPECT_EQ(repeat_in(std::string("abcb")), "a: items 2 and 4 are both 'b'");
  EXPECT_EQ(repeat_in(std::vector<Point>{{1, 2}, {2, 1}, {1, 2}}),
            "a: items 1 and 3 are both (1, 2)");
  EXPECT_EQ(repeat_in(std::vector<std::pair<int, int>>(2)), "a: items 1 and 2 are both the same");
  EXPECT_EQ(strict_error("2 3 2\n", [](auto& input) { read_permutation(input, "p", 3); }),
            "p: items 1 and 3 are both 2");
  EXPECT_EQ(
      complaint_of([](auto& input) { require_permutation(input, "p", std::vector{0, 2}, 0); }),
      "p: item 2 is 2, not an integer from 0 to 1");
  EXPECT_EQ(complaint_of([](auto& input) { require_sorted(input, "a", std::vector{1, 1, 3, 2}); }),
            "a: item 4 is less than item 3");
}

TEST(ListChecks, AgreeWithTheDefinitions) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const int size = random.integer(0, 4);
    const std::vector<int> values = random_integers(random, size, 0, 4);
    const std::vector in_order{1, 2, 3, 4};
    EXPECT_EQ(complaint_of([&](auto& input) { require_distinct(input, "", values); }) == "no error",
              std::set(values.begin(), values.end()).size() == values.size());
    EXPECT_EQ(
        complaint_of([&](auto& input) { require_permutation(input, "", values); }) == "no error",
        std::is_permutation(values.begin(), values.end(), in_order.begin()));
  }
}

TEST(ListChecks, StringsHaveALengthAndAnAlphabet) {
  const auto grid = [](auto& input) { read_strings(input, "a row", 2, 3, 3, ".#"); };
  EXPECT_EQ(strict_error("..#\n#..\n", grid), "no error");
  EXPECT_EQ(strict_error("..#\n#.\n", grid),
            "line 2, column 1: a row has length 2, not 3 (item 2 of 2)");
  EXPECT_THAT(strict_error(".x#\n#..\n", grid),
              EndsWith(R"(character 2 of a row is 'x', which is not in ".#" (item 1 of 2))"));
}

TEST(GraphChecks, AgreeWithTheDefinitions) {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    Graph graph{random.integer(1, 6), {}, random.chance(0.5)};
    for (int left = random.integer(0, 7); left > 0; --left)
      graph.edges.push_back(
          {random.integer(0, graph.vertices - 1), random.integer(0, graph.vertices - 1)});
    const auto passes = [&](void (*require)(const StrictReader&, const Graph&)) {
      return complaint_of([&](auto& input) { require(input, graph); }) == "no error";
    };
    ASSERT_EQ(passes(require_simple), oracle::is_simple(graph)) << round;
    ASSERT_EQ(passes(require_connected), oracle::is_connected(graph)) << round;
    ASSERT_EQ(passes(require_acyclic), oracle::is_acyclic(graph)) << round;
    ASSERT_EQ(passes(require_tree), oracle::is_tree(graph)) << round;
    ASSERT_EQ(passes(require_bipartite), oracle::is_bipartite(graph)) << round;
  }
}

TEST(GraphChecks, TheOffendingEdgeOrVertexIsNamed) {
  const auto tree = [](auto& input) { read_tree(input, 4); };
  EXPECT_EQ(strict_error("1 2\n2 3\n4 2\n", tree), "no error");
  EXPECT_EQ(strict_error("1 2\n2 3\n3 1\n", tree), "edge 3 (3 1) closes a cycle");
  EXPECT_EQ(strict_error("1 2\n3 3\n3 4\n", tree), "edge 2 (3 3) is a loop");
  EXPECT_EQ(strict_error("1 2\n3 4\n2 1\n", tree), "edge 3 (2 1) repeats edge 1 (1 2)");
  EXPECT_THAT(strict_error("1 2\n3 5\n", tree), EndsWith("found \"5\" (edge 2 of 3)"));

  Graph graph{5, {{0, 1}, {1, 2}, {2, 0}, {1, 0}, {2, 4}}};
  graph.first_label = 0;
  EXPECT_EQ(complaint_of([&](auto& input) { require_connected(input, graph); }),
            "vertex 3 is not connected to vertex 0");
  EXPECT_EQ(complaint_of([&](auto& input) { require_simple(input, graph); }),
            "edge 4 (1 0) repeats edge 1 (0 1)");
  EXPECT_EQ(complaint_of([&](auto& input) { require_bipartite(input, graph); }),
            "edge 3 (2 0) closes a cycle of odd length");
  graph.directed = true;
  EXPECT_EQ(complaint_of([&](auto& input) { require_acyclic(input, graph); }),
            "edge 3 (2 0) is on a cycle");
  EXPECT_EQ(complaint_of([](auto& input) { require_max_degree(input, broom_tree(5, 3), 2); }),
            "vertex 3 has degree 3, more than 2");
  EXPECT_EQ(complaint_of([](auto& input) { require_max_depth(input, path_tree(4), 2); }),
            "vertex 4 has depth 3, more than 2");
}

TEST(GraphChecks, FormatsAndParents) {
  StrictReader edges("0 2 -5\n");
  const Graph graph = read_graph(edges, 3, 1, EdgeFormat().weights(-5, 5).from_zero().directed());
  EXPECT_TRUE(graph.directed && graph.weighted && edges.at_end());
  EXPECT_THAT(graph.edges, testing::ElementsAre(testing::FieldsAre(0, 2, -5)));

  StrictReader parents("3 1 3\n");
  EXPECT_THAT(parents_of(read_parents(parents, 4, ParentOrder::any)),
              testing::ElementsAre(-1, 2, 0, 2));
  EXPECT_THAT(
      strict_error("3 1\n", [](auto& input) { read_parents(input, 3, ParentOrder::before_child); }),
      EndsWith("(item 1 of 2)"));
  EXPECT_EQ(strict_error("3 4 2\n", [](auto& input) { read_parents(input, 4, ParentOrder::any); }),
            "line 1, column 5: vertex 4 is its own ancestor (item 3 of 3)");
}

TEST(GraphChecks, ALongPathNeedsNoDeepRecursion) {
  Graph path = path_tree(300'000);
  path.directed = true;
  EXPECT_EQ(complaint_of([&](auto& input) {
              require_tree(input, path);
              require_acyclic(input, path);
              require_max_depth(input, path, 299'999);
            }),
            "no error");
}

TEST(GraphChecks, ACheckerBlamesTheFileThatIsWrong) {
  const auto check = [](auto& /*input*/, auto& output, auto& answer) {
    read_tree(answer, 3);
    read_tree(output, 3);
    read_permutation(output, "the order", 2);
    return Verdict::accept();
  };
  EXPECT_THAT(check_texts(check, "", "1  2 2\r\n3\n2\n1", "1 2 1 3"), is_accepted());
  EXPECT_THAT(check_texts(check, "", "1 2 2 1 1 2", "1 2 1 3"), is_wrong("edge 2 (2 1) repeats"));
  EXPECT_THAT(check_texts(check, "", "1 2 2 3 1", "1 2 1 3"), is_wrong("(item 2 of 2)"));
  EXPECT_THAT(check_texts(check, "", "1 2 2 3 1 2", "1 2 3 3"), is_judge_error("answer is faulty"));
  EXPECT_THAT(check_texts(check, "", "1 2 2 3 1 2", "1 2 3"), is_judge_error("(edge 2 of 2)"));
  Random random(3);
  for (int round = 0; round < 500; ++round) {
    const Verdict verdict = check_texts(check, "", make_junk("1 2\n2 3\n2 1\n", random), "1 2 1 3");
    EXPECT_NE(verdict.kind(), Verdict::Kind::judge_error);
    EXPECT_TRUE(is_presentable(verdict.message()));
  }
}

TEST(PointChecks, APolygonMustTurnLeftOnceRound) {
  const auto fault_of = [](std::string_view text) {
    return strict_error(text, [&](auto& input) {
      require_convex(input, "it", read_points(input, std::ranges::count(text, '\n'), -9, 9));
    });
  };
  EXPECT_EQ(fault_of("0 0\n1 0\n0 1\n"), "no error");
  EXPECT_EQ(fault_of("0 0\n1 0\n"), "it has fewer than 3 points");
  EXPECT_EQ(fault_of("0 0\n0 1\n1 0\n"), "it turns clockwise at point 1, (0, 0)");
  EXPECT_EQ(fault_of("0 0\n1 0\n2 0\n0 1\n"), "it has no corner at point 2, (1, 0)");
  EXPECT_THAT(fault_of("0 5\n-3 -4\n5 2\n-5 2\n3 -4\n"),
              StartsWith("it winds round a second time"));
  Random random(4);
  const auto polygon = random_convex_polygon(random, 5000, -1'000'000'000, 1'000'000'000);
  EXPECT_EQ(complaint_of([&](auto& input) { require_convex(input, "it", polygon); }), "no error");
}

TEST(Conversation, ReadsNoFurtherThanItMust) {
  std::string said = " 2 1\r\n\n0.5 a line \nx";
  std::FILE* from = fmemopen(said.data(), said.size(), "r");
  Conversation solution(from, nullptr);
  EXPECT_THAT(read_permutation(solution, "p", 2), testing::ElementsAre(2, 1));
  EXPECT_EQ(std::ftell(from), 4);
  EXPECT_EQ(solution.read_decimal("d"), 0.5);
  EXPECT_EQ(solution.read_line("l"), "a line");
  EXPECT_EQ(error_of<ReadError>([&] { solution.read_end(); }),
            "line 4: expected the end of the output, found \"x\"");
  EXPECT_EQ(error_of<ReadError>([&] { read_integers(solution, "a", 1, 0, 9); }),
            "line 4: expected a, found the end of the output (item 1 of 1)");
  std::fclose(from);
}

}  // namespace
}  // namespace arbitro
