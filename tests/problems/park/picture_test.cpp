#include "picture.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "../lib/picture_testing.hpp"
#include "../lib/problem_testing.hpp"

namespace park {
namespace {

using arbitro::GridCell;
using arbitro::read_source_file;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string sample_input() { return read_source_file("testcases/park/sample.in"); }
std::string sample_answer() { return read_source_file("testcases/park/sample.ans"); }

arbitro::GridPicture draw_answer_with(std::string_view from, std::string_view to) {
  std::string output = sample_answer();
  return draw(sample_input(), output.replace(output.find(from), from.size(), to));
}

auto trees_in(const arbitro::GridPicture& picture) { return cells_with(picture, "#166534"); }

TEST(ParkPicture, IsTheOneInTheStatement) {
  EXPECT_EQ(draw(sample_input(), std::nullopt).svg(), read_source_file("problems/park/sample.svg"));
  EXPECT_EQ(draw(sample_input(), sample_answer()).svg(),
            read_source_file("problems/park/sample-solved.svg"));
}

TEST(ParkPicture, IsTheSameForPairsAsForLetters) {
  const auto picture = draw(sample_input(), sample_answer());
  std::string pairs;
  for (const auto [row, column] : trees_in(picture)) {
    pairs += std::to_string(row + 1) + ' ' + std::to_string(column + 1) + '\n';
  }
  EXPECT_EQ(draw(sample_input(), pairs).svg(), picture.svg());
}

TEST(ParkPicture, MarksATreeAndStripesThoseThatTouch) {
  const auto picture = draw_answer_with("Addd", "aDdd");
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{3, 1}));
  EXPECT_THAT(hatched_cells(picture), ElementsAre(GridCell{2, 2}, GridCell{3, 1}));
  EXPECT_THAT(captions_of(picture), HasSubstr("row 4, column 2: this tree touches"));
}

TEST(ParkPicture, StripesARowThatLacksATree) {
  const auto picture = draw_answer_with("Addd", "addd");
  EXPECT_THAT(marked_cells(picture), IsEmpty());
  EXPECT_THAT(hatched_cells(picture),
              testing::AllOf(testing::SizeIs(9), testing::Each(testing::Field(&GridCell::row, 3))));
}

TEST(ParkPicture, DrawsTheTreesBeforeAStrayCharacter) {
  const auto picture = draw_answer_with("adEeE", "adE<E");
  EXPECT_EQ(trees_in(picture).size(), 5U);
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{2, 3}));
  EXPECT_THAT(captions_of(picture), HasSubstr("'&lt;'"));
}

TEST(ParkPicture, MarksTheEndOfARowThatIsTooLong) {
  EXPECT_THAT(marked_cells(draw_answer_with("bcc\n", "bccc\n")), ElementsAre(GridCell{0, 8}));
}

TEST(ParkPicture, DrawsATruncatedOutputAsFarAsItGoes) {
  constexpr std::size_t two_rows = 20;
  const auto picture = draw(sample_input(), sample_answer().substr(0, two_rows));
  EXPECT_EQ(trees_in(picture).size(), 4U);
  EXPECT_THAT(hatched_cells(picture), testing::Contains(GridCell{2, 0}));
  EXPECT_THAT(captions_of(draw(sample_input(), "")), HasSubstr("expected the trees"));
}

TEST(ParkPicture, CountsFromZeroIfThePairsDo) {
  const auto picture = draw(sample_input(), "2 4\n0 3\n2 4\n");
  EXPECT_THAT(trees_in(picture), ElementsAre(GridCell{0, 3}, GridCell{2, 4}));
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{2, 4}));
  EXPECT_THAT(picture.svg(), HasSubstr(">0</text>"));
}

TEST(ParkPicture, RefusesAFaultyInput) {
  EXPECT_THROW(draw("junk", std::nullopt), arbitro::ReadError);
}

TEST(ParkPicture, ComplainsOfJustTheJunkThatTheCheckerFaults) {
  EXPECT_TRUE(arbitro::agrees_on_junk(draw, check, sample_input(), sample_answer()));
}

}  // namespace
}  // namespace park
