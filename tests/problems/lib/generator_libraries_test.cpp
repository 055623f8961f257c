#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "arguments.hpp"
#include "problem_testing.hpp"
#include "random.hpp"
#include "run_generator.hpp"

namespace arbitro {
namespace {

using testing::ExitedWithCode;

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

// If this fails, the generated tests of every problem have changed.
TEST(Random, YieldsTheSameValuesForEver) {
  Random random(42);
  for (const int expected : {98, 10, 15, 47, 15, 35}) EXPECT_EQ(random.integer(-5, 100), expected);
  // With this range, rejection sampling discards half of all raw draws.
  for (const std::uint64_t expected :
       {5545679290133000099U, 2185608355395893165U, 247114729376335589U}) {
    EXPECT_EQ(random.integer<std::uint64_t>(0, std::uint64_t{1} << 63), expected);
  }
  EXPECT_EQ(random.fraction(), 0x1.0a3f2ee68fdadp-1);
  std::string letters = "abcdefgh";
  random.shuffle(letters);
  EXPECT_EQ(letters, "hcadbgfe");
  EXPECT_EQ(random.pick(letters), 'c');
}

TEST(Random, IntegersDoNotDependOnTheirType) {
  Random narrow(7);
  Random wide(7);
  for (int i = 0; i < 100; ++i) {
    EXPECT_EQ(narrow.integer<std::int8_t>(-128, 127), wide.integer<std::int64_t>(-128, 127));
  }
}

TEST(Random, HandlesTheNarrowestAndTheWidestRange) {
  Random random(0);
  EXPECT_EQ(random.integer<std::uint64_t>(0, UINT64_MAX), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.integer<std::int64_t>(INT64_MIN, INT64_MAX), INT64_MIN + 0x6e789e6aa1b965f4);
  EXPECT_EQ(random.integer(-3, -3), -3);
}

TEST(Random, RefusesToChooseFromNothing) {
  Random random(1);
  EXPECT_THROW(random.integer(2, 1), std::invalid_argument);
  EXPECT_THROW(random.index(0), std::invalid_argument);
  EXPECT_THROW(random.pick(std::string()), std::invalid_argument);
}

TEST(Random, IsNotBiasedInAHugeRange) {
  Random random(2);
  constexpr std::uint64_t third = std::uint64_t{1} << 62;
  int low = 0;
  for (int i = 0; i < 3000; ++i) low += random.integer<std::uint64_t>(0, 3 * third - 1) < third;
  EXPECT_NEAR(low, 1000, 100);  // Taking a plain remainder would be biased, and give 1500.
}

TEST(Random, ShufflesIntoEveryOrderEquallyOften) {
  Random random(3);
  std::map<std::string, int> counts;
  for (int i = 0; i < 12000; ++i) {
    std::string letters = "abc";
    random.shuffle(letters);
    ++counts[letters];
  }
  EXPECT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 2000, 150) << order;
}

TEST(Random, ShufflesEmptyAndPackedSequences) {
  Random random(4);
  std::vector<bool> flags;
  random.shuffle(flags);
  flags = {true, false, false, true, false};
  random.shuffle(flags);
  EXPECT_EQ(std::ranges::count(flags, true), 2);
}

TEST(Random, ChanceFollowsItsProbability) {
  Random random(5);
  for (const double probability : {0.0, 0.25, 1.0}) {
    int hits = 0;
    for (int i = 0; i < 4000; ++i) hits += random.chance(probability);
    EXPECT_NEAR(hits, 4000 * probability, 500 * probability * (1 - probability));
  }
}

Arguments parse(const std::vector<const char*>& words) {
  return parse_arguments(words, {"n", "p", "shape", "loud", "seed"});
}

TEST(Arguments, TakesBothSpellingsInAnyOrder) {
  const Arguments arguments =
      parse({"--loud", "--n", "-3", "--p=.25", "--shape=a=b", "--seed", "18446744073709551615"});
  EXPECT_TRUE(arguments.flag("loud"));
  EXPECT_EQ(arguments.integer("n", -3, 3), -3);
  EXPECT_EQ(arguments.decimal("p", 0, 1), 0.25);
  EXPECT_EQ(arguments.text("shape"), "a=b");
  EXPECT_EQ(arguments.choice("shape", {"a", "a=b"}), "a=b");
  EXPECT_EQ(arguments.seed(), UINT64_MAX);
}

TEST(Random, BoundsMayDifferInType) {
  EXPECT_EQ(Random(1).integer(-1, 4'000'000'000LL), Random(1).integer(-1LL, 4'000'000'000LL));
}

TEST(Arguments, FallsBackOnlyWhenAbsent) {
  const Arguments none = parse({});
  EXPECT_FALSE(none.has("n"));
  EXPECT_FALSE(none.flag("loud"));
  EXPECT_EQ(none.integer("n", 1, 9, 4), 4);
  EXPECT_EQ(none.decimal("p", 0, 1, 0.5), 0.5);
  EXPECT_EQ(none.text("shape", "ring"), "ring");
  EXPECT_EQ(none.choice("shape", {"ring", "star"}, "ring"), "ring");

  const Arguments all = parse({"--n=2", "--p=1", "--shape=star"});
  EXPECT_EQ(all.integer("n", 1, 9, 4), 2);
  EXPECT_EQ(all.decimal("p", 0, 1, 0.5), 1);
  EXPECT_EQ(all.text("shape", "ring"), "star");
  EXPECT_EQ(all.choice("shape", {"ring", "star"}, "ring"), "star");
}

std::string complaint(const std::vector<const char*>& words) {
  return error_of<ArgumentError>([&] {
    const Arguments arguments = parse(words);
    arguments.flag("loud");
    arguments.decimal("p", 0, 1, 0);
    arguments.choice("shape", {"ring", "star"}, "ring");
    arguments.integer("n", 1, 9);
  });
}

TEST(Arguments, ExplainsEveryMistake) {
  EXPECT_EQ(complaint({"--m", "3"}),
            R"(unknown argument "--m"; this program takes --n, --p, --shape, --loud, --seed)");
  EXPECT_THAT(complaint({"--n", "3", "4"}), testing::StartsWith(R"(unknown argument "4")"));
  EXPECT_THAT(complaint({"-n", "3"}), testing::StartsWith(R"(unknown argument "-n")"));
  EXPECT_EQ(complaint({}), "--n is missing");
  EXPECT_EQ(complaint({"--n"}), "--n needs a value");
  EXPECT_EQ(complaint({"--n", "--loud"}), "--n needs a value");
  EXPECT_EQ(complaint({"--n=1", "--n=1"}), "--n is given twice");
  EXPECT_EQ(complaint({"--n=10"}), R"(--n takes an integer from 1 to 9, not "10")");
  EXPECT_EQ(complaint({"--n="}), R"(--n takes an integer from 1 to 9, not "")");
  EXPECT_EQ(complaint({"--p=nan"}), R"(--p takes a decimal from 0 to 1, not "nan")");
  EXPECT_EQ(complaint({"--shape=rong"}), R"(--shape takes one of ring, star, not "rong")");
  EXPECT_EQ(complaint({"--loud", "no"}), R"(--loud takes no value, not "no")");
}

TEST(Arguments, ExplainsTheProgramsOwnMistakes) {
  EXPECT_EQ(error_of<ArgumentError>([] { parse({}).has("m"); }),
            R"(the program asks for "m", which it did not declare)");
  EXPECT_EQ(error_of<ArgumentError>([] { parse_arguments({"--n"}, {}); }),
            R"(unknown argument "--n"; this program takes none)");
}

[[noreturn]] void exit_from_generator(const char* word) {
  const std::array argv{"generator", word};
  std::_Exit(run_generator(2, argv.data(), {"n"}, [](const Arguments& arguments) {
    if (arguments.integer("n", 0, 9) == 0) throw std::runtime_error("nothing to make");
  }));
}

TEST(RunGeneratorDeathTest, TurnsExceptionsIntoExitStatuses) {
  EXPECT_EXIT(exit_from_generator("--n=1"), ExitedWithCode(0), "^$");
  EXPECT_EXIT(exit_from_generator("--n=0"), ExitedWithCode(1), "^nothing to make");
  EXPECT_EXIT(exit_from_generator("--m=1"), ExitedWithCode(2), "^unknown argument");
}

}  // namespace
}  // namespace arbitro
