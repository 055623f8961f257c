#include "authoring/recipe.hpp"

#include <set>

#include <gmock/gmock.h>

#include "base/errors.hpp"

namespace arbitro::authoring {
namespace {

using testing::ElementsAre;

TEST(Recipe, FillsRangesAndSeedsWithinWords) {
  const Recipe recipe({"--size={1..9}x{-5..5}", "{seed}", "{a,b}", "1..2"});
  EXPECT_THAT(recipe.arguments({{3, -4}, 77}), ElementsAre("--size=3x-4", "77", "{a,b}", "1..2"));
}

TEST(Recipe, RefusesWhatIsAlmostARange) {
  for (const char* word : {"{5..1}", "{1..}", "{a..z}", "{1...5}", "{1..5", "{1-5}", "{0.5..2}",
                           "{sead}", "{1..9223372036854775807}"}) {
    EXPECT_THROW(Recipe({std::string(word)}), UsageError) << word;
  }
}

TEST(Recipe, ChoosesWithinTheRangesAndReachesTheirEnds) {
  const Recipe recipe({"{-1000000000000000000..1000000000000000000}", "{-7..-3}", "{4..4}"});
  std::set<std::int64_t> wide;
  std::set<std::int64_t> negative;
  for (int roll = 0; roll < 500; ++roll) {
    const Choice choice = recipe.choose(std::to_string(roll));
    for (const Choice& one : {choice, recipe.choose_near(choice, std::to_string(roll))}) {
      wide.insert(one.values[0]);
      negative.insert(one.values[1]);
      ASSERT_EQ(one.values[2], 4);
    }
  }
  EXPECT_EQ(*wide.begin(), -1'000'000'000'000'000'000);
  EXPECT_EQ(*wide.rbegin(), 1'000'000'000'000'000'000);
  EXPECT_LT(*wide.lower_bound(0), 100);
  EXPECT_THAT(negative, ElementsAre(-7, -6, -5, -4, -3));
}

TEST(Recipe, StepsTowardsTheNumberNearestZero) {
  std::vector<std::int64_t> values;
  for (const Choice& step : Recipe({"{-50..-2}"}).smaller_choices({{-10}, 5})) {
    values.push_back(step.values[0]);
    EXPECT_EQ(step.seed, 5);
  }
  EXPECT_THAT(values, ElementsAre(-2, -6, -8, -9));
}

}  // namespace
}  // namespace arbitro::authoring
