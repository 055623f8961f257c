#include "picture.hpp"

#include <optional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "../lib/picture_testing.hpp"
#include "../lib/problem_testing.hpp"

namespace board2tok {
namespace {

using arbitro::GridCell;
using arbitro::read_source_file;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string sample_input() { return read_source_file("testcases/board2tok/sample.in"); }
std::string sample_tiling() { return read_source_file("testcases/board2tok/sample.ans"); }

arbitro::GridPicture draw_answer_with(std::string_view from, std::string_view to) {
  std::string output = sample_tiling();
  return draw(sample_input(), output.replace(output.find(from), from.size(), to));
}

TEST(Board2tokPicture, IsTheOneInTheStatement) {
  EXPECT_EQ(draw(sample_input(), sample_tiling()).svg(),
            read_source_file("problems/board2tok/sample.svg"));
}

TEST(Board2tokPicture, ColoursATrominoByItsCentre) {
  const auto picture = draw("1 0 1", "N0\n1E\n");
  EXPECT_THAT(cells_with(picture, arbitro::pastel(0)),
              ElementsAre(GridCell{0, 0}, GridCell{1, 0}, GridCell{1, 1}));
  EXPECT_THAT(hatched_cells(picture), IsEmpty());
}

TEST(Board2tokPicture, MarksTheFaultAndStripesWhatIsNoTromino) {
  const auto picture = draw_answer_with("2ENW4", "2ENW<");
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{4, 4}));
  EXPECT_THAT(hatched_cells(picture), ElementsAre(GridCell{3, 4}, GridCell{4, 3}, GridCell{4, 4}));
  EXPECT_THAT(captions_of(picture), HasSubstr("row 4, column 4: '&lt;' is not one of"));
}

TEST(Board2tokPicture, StripesAnArmThatPointsAtAnotherTromino) {
  // The 'N' stands above a whole tromino whose centre has no north arm.
  const auto picture = draw("2 3 3", "NNNN\n2ENN\nSNNN\nNNN0\n");
  EXPECT_THAT(hatched_cells(picture), testing::Contains(GridCell{0, 0}));
  EXPECT_EQ(cells_with(picture, arbitro::pastel(1)).size(), 3U);
}

TEST(Board2tokPicture, MarksWhereTheShapeGoesWrong) {
  EXPECT_THAT(marked_cells(draw_answer_with("SN1EW4NS", "SN1")), ElementsAre(GridCell{5, 3}));
  EXPECT_THAT(marked_cells(draw_answer_with("SN1EW4NS", "SN1EW4NSS")), ElementsAre(GridCell{5, 7}));
  EXPECT_THAT(marked_cells(draw_answer_with("1EW41EW4\n", "")), ElementsAre(GridCell{7, 0}));
}

TEST(Board2tokPicture, DrawsTheInputAloneForWhatIsNoBoard) {
  for (const char* output : {"", "NONE\n", "</svg>", "\xff\xfe"}) {
    const auto picture = draw(sample_input(), output);
    EXPECT_THAT(marked_cells(picture), IsEmpty()) << output;
    EXPECT_THAT(hatched_cells(picture), IsEmpty()) << output;
    EXPECT_NE(captions_of(picture), "") << output;
    EXPECT_TRUE(is_sound(picture));
  }
}

TEST(Board2tokPicture, CropsRoundTheFaultOrElseTheHole) {
  EXPECT_THAT(captions_of(draw("10 512 1023", std::nullopt)),
              HasSubstr("rows 502 to 521 and columns 1004 to 1023"));
  std::string output;
  for (int row = 0; row < 1024; ++row) output += std::string(1024, 'N') + '\n';
  output[700 * 1025 + 300] = '\xff';
  const auto picture = draw("10 0 0", output);
  EXPECT_THAT(captions_of(picture), HasSubstr("rows 690 to 709 and columns 290 to 309"));
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{10, 10}));
  EXPECT_TRUE(is_sound(picture));
}

TEST(Board2tokPicture, RefusesAFaultyInput) {
  EXPECT_THROW(draw("junk", std::nullopt), arbitro::ReadError);
}

TEST(Board2tokPicture, ComplainsOfJustTheJunkThatTheCheckerFaults) {
  EXPECT_TRUE(arbitro::agrees_on_junk(draw, check, sample_input(), sample_tiling()));
}

}  // namespace
}  // namespace board2tok
