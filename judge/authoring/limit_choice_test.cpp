#include "authoring/limit_choice.hpp"

#include <gtest/gtest.h>

namespace arbitro::authoring {
namespace {

using namespace std::chrono_literals;

TEST(LimitChoice, IsAmpleWhereThereIsRoom) {
  EXPECT_EQ(choose_limit(0ms, std::nullopt), 1s);
  EXPECT_EQ(choose_limit(450ms, std::nullopt), 1500ms);
  EXPECT_EQ(choose_limit(2100ms, 100s), 8s);
}

TEST(LimitChoice, GivesWayToASlowSolution) {
  EXPECT_EQ(choose_limit(20ms, 700ms), 300ms);
  EXPECT_EQ(choose_limit(1s, 4s), 2s);
}

TEST(LimitChoice, TakesTheMiddleOfANarrowGap) {
  EXPECT_EQ(choose_limit(700ms, 1500ms), 1s);
  EXPECT_EQ(choose_limit(1s, 1450ms), 1200ms);
}

TEST(LimitChoice, FindsNoneWithinTheNoise) {
  EXPECT_EQ(choose_limit(950ms, 1050ms), std::nullopt);
  EXPECT_EQ(choose_limit(2s, 1s), std::nullopt);
}

TEST(LimitChoice, JudgesAGivenLimit) {
  EXPECT_EQ(fit_of(margins_of(1s, 500ms, 2s)), LimitFit::safe);
  EXPECT_EQ(fit_of(margins_of(1s, 600ms, std::nullopt)), LimitFit::narrow);
  EXPECT_EQ(fit_of(margins_of(1s, 100ms, 1900ms)), LimitFit::narrow);
  EXPECT_EQ(fit_of(margins_of(1s, 1100ms, 9s)), LimitFit::too_tight);
  EXPECT_EQ(fit_of(margins_of(1s, 100ms, 900ms)), LimitFit::too_loose);
}

}  // namespace
}  // namespace arbitro::authoring
