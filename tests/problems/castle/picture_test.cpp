#include "picture.hpp"

#include <optional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "../lib/picture_testing.hpp"
#include "../lib/problem_testing.hpp"

namespace castle {
namespace {

using arbitro::GridCell;
using arbitro::read_source_file;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string sample_input() { return read_source_file("testcases/castle/sample.in"); }
std::string sample_answer() { return read_source_file("testcases/castle/sample.ans"); }

std::string all_walls_input() {
  std::string input = "50\n50\n";
  for (int module = 0; module < max_modules; ++module) input += "15 ";
  return input;
}

TEST(CastlePicture, IsTheOneInTheStatement) {
  EXPECT_EQ(draw(sample_input(), sample_answer()).svg(),
            read_source_file("problems/castle/sample.svg"));
}

TEST(CastlePicture, GivesNothingAwayWithoutAnOutput) {
  const auto picture = draw(sample_input(), std::nullopt);
  EXPECT_THAT(cells_with(picture, arbitro::GridPicture::blue), IsEmpty());
  EXPECT_EQ(captions_of(picture), "");
  EXPECT_EQ(cells_with(picture, arbitro::pastel(0)).size(), 9U);
}

TEST(CastlePicture, GivesNeighbouringRoomsDifferentColours) {
  // With 12 columns and 12 colours, simply cycling through the colours would make each column one
  // colour.
  const Castle castle(12, 12);
  const Rooms rooms(castle);
  const auto colours = colour_rooms(castle, rooms);
  for (const Wall& wall : castle.inner_places()) {
    EXPECT_NE(colours[rooms.index_at(wall.module)], colours[rooms.index_at(wall.behind())]);
  }
}

TEST(CastlePicture, MarksTheModuleOfAWrongWall) {
  const auto picture = draw(sample_input(), "5\n9\n3 2 E\n");
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{2, 1}));
  EXPECT_THAT(captions_of(picture), HasSubstr("row 3, column 2: the module has no east wall"));
}

TEST(CastlePicture, DrawsARightWallAfterAWrongNumber) {
  const auto picture = draw(sample_input(), "five\n9\n4 1 E\n");
  EXPECT_THAT(cells_with(picture, "stroke-width='7'"), ElementsAre(GridCell{3, 1}));
  EXPECT_THAT(marked_cells(picture), IsEmpty());
  EXPECT_THAT(captions_of(picture), HasSubstr("found \"five\""));
}

TEST(CastlePicture, SaysWhyItShowsNoWall) {
  for (const char* output : {"", "5\n9\n", "5\n9\n4 8 E\n", "5\n9\n4 1 <b>\n", "\xff\xfe"}) {
    const auto picture = draw(sample_input(), output);
    EXPECT_THAT(cells_with(picture, arbitro::GridPicture::blue), IsEmpty()) << output;
    EXPECT_NE(captions_of(picture), "") << output;
    EXPECT_TRUE(is_sound(picture));
  }
}

TEST(CastlePicture, CropsRoundTheChosenWall) {
  const auto picture = draw(all_walls_input(), "2500\n1\n50 31 S\n");
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{19, 10}));
  EXPECT_THAT(captions_of(picture), HasSubstr("rows 31 to 50 and columns 21 to 40 of 50 x 50"));
  EXPECT_TRUE(is_sound(picture));
  EXPECT_THAT(captions_of(draw(all_walls_input(), std::nullopt)),
              HasSubstr("rows 1 to 20 and columns 1 to 20"));
}

TEST(CastlePicture, RefusesAFaultyInput) {
  EXPECT_THROW(draw("junk", std::nullopt), arbitro::ReadError);
}

TEST(CastlePicture, ComplainsOfJustTheJunkThatTheCheckerFaults) {
  EXPECT_TRUE(arbitro::agrees_on_junk(draw, check, sample_input(), sample_answer()));
}

}  // namespace
}  // namespace castle
