#include "scoring/points_rule.hpp"

#include <gtest/gtest.h>

namespace arbitro::scoring {
namespace {

using enum PointsRule::Scale;

/// "verdict share", and the points if they are kept.
std::string weighed(const Judgement& said, const PointsRule& points_rule) {
  const Judgement result = apply_points_rule(said, points_rule);
  return to_string(result.verdict) + " " + result.score.rounded(4) +
         (result.points ? " " + result.points->rounded() : "");
}

Judgement accepted_with(const char* points) { return {Verdict::AC, 1, "", Score::parse(points)}; }

TEST(PointsRule, ANumberIsAFractionAPercentageOrPoints) {
  EXPECT_EQ(weighed(accepted_with("0.5"), {.points = 20}), "PA 0.5");
  EXPECT_EQ(weighed(accepted_with("5"), {.points = 20, .scale = percent}), "PA 0.05");
  EXPECT_EQ(weighed(accepted_with("5"), {.points = 20, .scale = absolute}), "PA 0.25");
  EXPECT_EQ(weighed(accepted_with("20"), {.points = 20, .scale = absolute}), "AC 1");
  EXPECT_EQ(weighed(accepted_with("500"), {.scale = unbounded}), "AC 1 500");
}

TEST(PointsRule, NoPointsAreARejectionOnlyIfTheCheckerSaysSo) {
  EXPECT_EQ(weighed(accepted_with("0"), {.scale = absolute}), "PA 0");
  EXPECT_EQ(weighed({Verdict::WA, 0, "", 0}, {.scale = absolute}), "WA 0");
  EXPECT_EQ(weighed(accepted_with("0"), {.points = 0, .scale = absolute}), "AC 1");
}

TEST(PointsRule, ANumberOutOfRangeIsAJudgeErrorButRoundingIsNot) {
  const PointsRule third{.points = Score(200) / 3, .scale = absolute};
  EXPECT_EQ(weighed(accepted_with("66.666667"), third), "AC 1");
  EXPECT_EQ(weighed(accepted_with("66.7"), third), "JE 0");
  EXPECT_EQ(weighed(accepted_with("-1"), third), "JE 0");
}

TEST(PointsRule, AMaximumThatIsRoundedDownIsStillTheMaximum) {
  EXPECT_EQ(weighed(accepted_with("33.333333"), {.points = Score(100) / 3, .scale = absolute}),
            "AC 1");
  EXPECT_EQ(weighed(accepted_with("0.9999999"), {}), "PA 1");
}

TEST(PointsRule, ANumberMayBeRequiredForbiddenOrIgnored) {
  EXPECT_EQ(weighed({Verdict::AC, 1}, {.scale = required}), "JE 0");
  EXPECT_EQ(weighed(accepted_with("1"), {.scale = forbidden}), "JE 0");
  EXPECT_EQ(weighed({Verdict::PA, Score(1) / 2}, {.scale = forbidden}), "JE 0");
  EXPECT_EQ(weighed(accepted_with("7"), {.scale = ignored}), "AC 1");
  for (const PointsRule::Scale scale : {required, forbidden, ignored})
    EXPECT_EQ(weighed({Verdict::TLE}, {.scale = scale}), "TLE 0");
}

TEST(PointsRule, UnderAThresholdTheNumberIsACost) {
  const PointsRule points_rule{.threshold = 3};
  EXPECT_EQ(weighed({Verdict::PA, Score(1) / 2}, points_rule), "AC 1");
  EXPECT_EQ(weighed({Verdict::AC, 3}, points_rule), "AC 1");
  EXPECT_EQ(weighed({Verdict::AC, 4}, points_rule), "WA 0");
  EXPECT_EQ(weighed({Verdict::WA, 0}, points_rule), "WA 0");
}

}  // namespace
}  // namespace arbitro::scoring
