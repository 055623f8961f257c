#include "bounds_log.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "strict_reader.hpp"

namespace arbitro {
namespace {

// Reads n and then n values from -5 to n, each under a different name, and returns the bounds log.
std::string bounds_of_list(std::string_view text) {
  BoundsLog bounds;
  StrictReader input(text, &bounds);
  const int n = input.read_integer("n", 1, 12);
  for (int i = 1; i <= n; ++i) {
    input.read_space();
    input.read_integer("a[" + std::to_string(i) + "]", -5, n);
  }
  return bounds.text();
}

TEST(BoundsLog, HasALineForEachNameInTheOrderOfReading) {
  EXPECT_EQ(bounds_of_list("2 0 1"), "\"n\":\n\"a[#]\":\n");
  EXPECT_EQ(bounds_of_list("1 -5"), "\"n\": min-value-hit\n\"a[#]\": min-value-hit\n");
}

TEST(BoundsLog, AnyElementMayReachABound) {
  EXPECT_EQ(bounds_of_list("12 0 12 0 0 0 0 0 0 0 0 -5 0"),
            "\"n\": max-value-hit\n\"a[#]\": min-value-hit max-value-hit\n");
}

TEST(BoundsLog, ComparesNumbersExactlyAndIgnoresWords) {
  BoundsLog bounds;
  StrictReader input("18446744073709551614 0.10 word 7", &bounds);
  input.read_integer("big", 0, UINT64_MAX);
  input.read_space();
  input.read_decimal("share", 0.1, 1, 2);
  input.read_space();
  input.read_word("name");
  input.read_space();
  StrictReader(input).read_integer("fixed", 7, 7);
  EXPECT_EQ(bounds.text(),
            "\"big\":\n\"share\": min-value-hit\n\"fixed\": min-value-hit max-value-hit\n");
}

TEST(BoundsLog, NoNameBreaksItsLine) {
  BoundsLog bounds;
  bounds.record("say \"hi\"\n", false, false);
  EXPECT_EQ(bounds.text(), "\"say ?hi??\":\n");
}

TEST(BoundsLog, StopsAddingNamesButGoesOnRecordingTheKnownOnes) {
  BoundsLog bounds;
  for (std::size_t length = 1; length <= 2 * BoundsLog::max_names; ++length) {
    bounds.record(std::string(length, 'x'), false, false);
  }
  bounds.record("x", true, false);
  EXPECT_EQ(std::ranges::count(bounds.text(), '\n'), 100);
  EXPECT_THAT(bounds.text(), testing::StartsWith("\"x\": min-value-hit\n"));
}

}  // namespace
}  // namespace arbitro
