// These tests cover the generators of lists, strings and points, and the printing of lines.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "print_lines.hpp"
#include "problem_testing.hpp"
#include "random_lists.hpp"
#include "random_points.hpp"
#include "random_strings.hpp"
#include "uniformity.hpp"

namespace arbitro {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;
using testing::SizeIs;

template <class Values>
std::size_t different_in(const Values& values) {
  return std::set(values.begin(), values.end()).size();
}

TEST(Uniformity, NoticesABiasAndAMissingResult) {
  EXPECT_FALSE(is_uniform(6, [](Random& random) { return random.integer(0, 6) % 6; }));
  EXPECT_FALSE(is_uniform(6, [](Random& random) { return random.integer(0, 4); }));
}

TEST(RandomLists, AreUniform) {
  EXPECT_TRUE(is_uniform(27, [](Random& random) { return random_integers(random, 3, -1, 1); }));
  EXPECT_TRUE(is_uniform(24, [](Random& random) { return random_permutation(random, 4); }));
  // Dense and sparse samples are drawn in different ways.
  EXPECT_TRUE(is_uniform(60, [](Random& random) { return distinct_integers(random, 3, 1, 5); }));
  EXPECT_TRUE(
      is_uniform(286, [](Random& random) { return increasing_integers(random, 3, 1, 13); }));
  EXPECT_TRUE(is_uniform(15, [](Random& random) { return random_partition(random, 7, 3); }));
  EXPECT_TRUE(is_uniform(20, [](Random& random) { return random_partition(random, 3, 4, 0); }));
  EXPECT_TRUE(
      is_uniform(20, [](Random& random) { return permutation_with_cycles(random, {2, 3}); }));
}

TEST(RandomLists, DistinctIntegersFitAnyDensity) {
  Random random(1);
  for (int count = 0; count <= 101; ++count) {
    const std::vector<int> values = distinct_integers(random, count, -50, 50);
    EXPECT_THAT(values, AllOf(SizeIs(count), Each(AllOf(Ge(-50), Le(50)))));
    EXPECT_EQ(different_in(values), values.size());
    EXPECT_TRUE(std::ranges::is_sorted(increasing_integers(random, count, -50, 50)));
  }
  EXPECT_EQ(different_in(distinct_integers(random, 99, INT64_MIN, INT64_MAX)), 99U);
  EXPECT_THAT(increasing_integers(random, 2, UINT64_MAX - 1, UINT64_MAX),
              testing::ElementsAre(UINT64_MAX - 1, UINT64_MAX));
}

TEST(RandomLists, PartitionsAddUp) {
  Random random(2);
  for (int parts = 1; parts <= 20; ++parts) {
    for (const long long total : {3LL * parts, 3LL * parts + 1, 1000LL, 0LL + INT64_MAX}) {
      const auto values = random_partition(random, total, parts, 3);
      EXPECT_THAT(values, AllOf(SizeIs(parts), Each(Ge(3))));
      EXPECT_EQ(std::accumulate(values.begin(), values.end(), 0LL), total);
    }
  }
  EXPECT_THAT(random_partition(random, 0, 1, 0), testing::ElementsAre(0));
}

TEST(RandomLists, PermutationsHaveTheirCycles) {
  Random random(3);
  const std::vector<int> values = permutation_with_cycles(random, {1, 4, 2}, 0);
  std::multiset<int> lengths;
  for (int start = 0; start < 7; ++start) {
    int length = 1;
    for (int at = values[start]; at != start && length < 9; at = values[at]) ++length;
    lengths.insert(length);
  }
  EXPECT_THAT(lengths, testing::ElementsAre(1, 2, 2, 4, 4, 4, 4));
}

TEST(RandomValues, ImpossibleRequestsNameTheCause) {
  Random random(4);
  const auto refusal = [](auto action) { return error_of<std::invalid_argument>(action); };
  EXPECT_EQ(refusal([&] { distinct_integers(random, 4, 1, 3); }),
            "there are not 4 distinct integers from 1 to 3");
  EXPECT_EQ(refusal([&] { distinct_integers(random, 1, 3, 1); }),
            "there are not 1 distinct integers from 3 to 1");
  EXPECT_EQ(refusal([&] { random_integers(random, -1, 1, 3); }),
            "random_integers: count must be from 0 to 100000000, not -1");
  EXPECT_EQ(refusal([&] { random_partition(random, 5, 3, 2); }),
            "random_partition: 5 cannot be split into 3 parts of at least 2");
  EXPECT_EQ(refusal([&] { distinct_strings(random, 9, 3, "ab"); }),
            "distinct_strings: count must be from 0 to 8, not 9");
  EXPECT_THROW(distinct_strings(random, 2, 1, "aa"), std::invalid_argument);
  EXPECT_THROW(random_string(random, 1, ""), std::invalid_argument);
  EXPECT_THROW(distinct_points(random, 5, 0, 1), std::invalid_argument);
  EXPECT_THROW(points_in_general_position(random, 8, 1, 10), std::invalid_argument);
  EXPECT_EQ(refusal([&] { random_convex_polygon(random, 9, 0, 3); }),
            "random_convex_polygon: count must be from 3 to 8, not 9");
}

TEST(RandomStrings, AreUniform) {
  EXPECT_TRUE(is_uniform(27, [](Random& random) { return random_string(random, 3, "abc"); }));
  EXPECT_TRUE(is_uniform(8, [](Random& random) { return random_palindrome(random, 5, "ab"); }));
  EXPECT_TRUE(is_uniform(12, [](Random& random) { return distinct_strings(random, 2, 2, "ab"); }));
  EXPECT_TRUE(is_uniform(42, [](Random& random) { return random_brackets(random, 5); }));
}

TEST(RandomStrings, HaveTheirStructure) {
  Random random(5);
  for (int length = 0; length < 40; ++length) {
    const std::string palindrome = random_palindrome(random, length);
    EXPECT_THAT(palindrome,
                AllOf(SizeIs(length), std::string(palindrome.rbegin(), palindrome.rend())));
    const std::string periodic = periodic_string(random, length, 7);
    ASSERT_THAT(periodic, SizeIs(length));
    for (int i = 7; i < length; ++i) EXPECT_EQ(periodic[i], periodic[i - 7]);
    std::string brackets = random_brackets(random, length);
    EXPECT_THAT(brackets, SizeIs(2 * length));
    while (brackets.find("()") != std::string::npos) brackets.erase(brackets.find("()"), 2);
    EXPECT_EQ(brackets, "");
    const auto strings = distinct_strings(random, 26, length + 1);
    EXPECT_THAT(strings, Each(SizeIs(length + 1)));
    EXPECT_EQ(different_in(strings), 26U);
  }
  EXPECT_EQ(fibonacci_string(21), "abaababaabaababaababa");
  EXPECT_EQ(fibonacci_string(1), "a");
  EXPECT_EQ(thue_morse_string(16), "abbabaabbaababba");
}

TEST(RandomStrings, ThueMorseDefeatsHashesThatOverflow) {
  const std::string text = thue_morse_string(2048);
  for (const std::uint64_t base : {3U, 31U, 131U, 1'000'000'007U}) {
    const auto add = [&](std::uint64_t hash, char letter) { return hash * base + letter; };
    EXPECT_EQ(std::accumulate(text.begin(), text.begin() + 1024, std::uint64_t{0}, add),
              std::accumulate(text.begin() + 1024, text.end(), std::uint64_t{0}, add));
  }
}

long long turn_at(Point a, Point b, Point c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

testing::Matcher<std::vector<Point>> are_points(int count, long long low, long long high) {
  const auto within = AllOf(Ge(low), Le(high));
  return AllOf(SizeIs(count),
               Each(AllOf(testing::Field(&Point::x, within), testing::Field(&Point::y, within))));
}

TEST(RandomPoints, AreUniform) {
  EXPECT_TRUE(is_uniform(16, [](Random& random) { return random_points(random, 2, 0, 1); }));
  EXPECT_TRUE(is_uniform(72, [](Random& random) { return distinct_points(random, 2, -1, 1); }));
}

TEST(RandomPoints, NoThreeInGeneralPositionAreOnALine) {
  Random random(6);
  for (const auto& [count, high] :
       {std::pair(1, -5), {2, -4}, {3, -3}, {31, 25}, {40, 1'000'000'000}}) {
    const auto points = points_in_general_position(random, count, -5, high);
    ASSERT_THAT(points, are_points(count, -5, high));
    EXPECT_EQ(different_in(points), points.size());
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < a; ++b) {
        for (int c = 0; c < b; ++c) ASSERT_NE(turn_at(points[a], points[b], points[c]), 0);
      }
    }
  }
}

TEST(RandomPoints, PolygonsAreStrictlyConvexUpToTheLimit) {
  Random random(7);
  for (const auto& [most, low, high] :
       {std::tuple(4, 0, 1), {8, -1, 2}, {72, 0, 100}, {60, -1'000'000'000, 1'000'000'000}}) {
    for (int count = 3; count <= most; ++count) {
      const auto polygon = random_convex_polygon(random, count, low, high);
      ASSERT_THAT(polygon, are_points(count, low, high));
      for (int side = 0; side < count; ++side) {
        for (int step = 2; step < count; ++step) {
          ASSERT_GT(
              turn_at(polygon[side], polygon[(side + 1) % count], polygon[(side + step) % count]),
              0);
        }
      }
    }
  }
}

TEST(PrintLines, SeparatesWordsWithSingleSpaces) {
  Graph tree{3, {{2, 0, -7}, {1, 2, 9}}};
  testing::internal::CaptureStdout();
  print_line(INT64_MIN);
  print_line({1, UINT64_MAX, 'c', "text", std::vector<int>{}, std::vector{4, 5}, Point{6, 7}});
  print_line(std::vector<int>{});
  print_lines(std::vector<std::string>{"ab", "cd"});
  print_lines(std::vector<Point>{{1, 2}, {3, 4}});
  print_edges(tree);
  print_parents(tree);
  tree.weighted = true;
  tree.first_label = 0;
  print_edges(tree);
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "-9223372036854775808\n1 18446744073709551615 c text 4 5 6 7\n\nab\ncd\n1 2\n3 4\n"
            "3 1\n2 3\n3 1\n2 0 -7\n1 2 9\n");
}

}  // namespace
}  // namespace arbitro
