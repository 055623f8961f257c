#include "model/score.hpp"

#include <gtest/gtest.h>

namespace arbitro::inline model {
namespace {

TEST(Score, SumsAreExact) {
  EXPECT_EQ(*Score::parse("0.1") + *Score::parse("0.2"), *Score::parse("3e-1"));
  Score total;
  for (const int prime : {89, 97, 101, 103, 107, 109, 113, 127, 131, 137, 139, 149}) {
    total = total + Score(1) / prime;
  }
  for (const int prime : {89, 97, 101, 103, 107, 109, 113, 127, 131, 137, 139, 149}) {
    total = total + Score(prime - 1) / prime;
  }
  EXPECT_EQ(total, 12);
}

TEST(Score, IsRoundedOnlyForDisplay) {
  EXPECT_EQ((Score(200) / 3).rounded(), "66.67");
  EXPECT_EQ(Score::parse("0.005")->rounded(), "0.01");
  EXPECT_EQ(Score::parse("-.5")->rounded(0), "-1");
  EXPECT_EQ(Score::parse("010.50")->rounded(), "10.5");
  EXPECT_EQ(Score(100).rounded(), "100");
  EXPECT_EQ(Score().rounded(), "0");
}

TEST(Score, OnlyDecimalsAreRead) {
  for (const char* bad :
       {"", "nan", "inf", "0x10", "1/3", "1,5", "1e", "1e-999999999999999999999"}) {
    EXPECT_FALSE(Score::parse(bad)) << bad;
  }
}

TEST(Score, IsStoredAsAFractionInLowestTerms) {
  EXPECT_EQ(Score().fraction(), "0");
  EXPECT_EQ(Score(40).fraction(), "40");
  EXPECT_EQ((Score(200) / 6).fraction(), "100/3");
  EXPECT_EQ((Score(1) / -2).fraction(), "-1/2");
  EXPECT_EQ(Score::from_fraction("010/4"), Score::parse("2.5"));
  for (const Score& score : {Score(), Score(-7), Score(100) / 3, *Score::parse("-1e-300") / 7}) {
    EXPECT_EQ(Score::from_fraction(score.fraction()), score) << score.fraction();
  }
  for (const char* bad : {"", "-", "/", "1/", "/2", "1/0", "1/-2", "1/2/3", "1.5", "+1", " 1"}) {
    EXPECT_FALSE(Score::from_fraction(bad)) << bad;
  }
}

TEST(Score, NearestTakesAHalfToTheEvenNeighbour) {
  EXPECT_EQ((Score(25) / 2).nearest(0), 12);
  EXPECT_EQ((Score(27) / 2).nearest(0), 14);
  EXPECT_EQ((Score(-27) / 2).nearest(0), -14);
  EXPECT_EQ((Score(200) / 3).nearest(2), Score(6667) / 100);
  EXPECT_EQ(Score().nearest(3), 0);
}

}  // namespace
}  // namespace arbitro::inline model
