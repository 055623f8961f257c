#include "grid_picture.hpp"

#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "picture_testing.hpp"
#include "problem_testing.hpp"
#include "random.hpp"

namespace arbitro {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using namespace std::string_view_literals;

std::string shown_as(std::string_view text) {
  GridPicture picture("title", 1, 1, 0);
  picture.caption(text);
  return captions_of(picture);
}

TEST(GridPicture, HasASizeATitleAndItsOwnBackground) {
  const GridPicture picture("A & B", 2, 3, 1);
  EXPECT_THAT(picture.svg(), HasSubstr("width='208' height='148' viewBox='0 0 208 148'"));
  EXPECT_THAT(picture.svg(), HasSubstr("<title>A &amp; B</title>\n<rect width='208' height='148'"));
  EXPECT_EQ(captions_of(picture), "");
  EXPECT_TRUE(is_sound(picture));
}

TEST(GridPicture, CropsRoundTheFocusAndSaysSo) {
  GridPicture picture("title", 1000, 500, 1, {700, 30});
  EXPECT_EQ(captions_of(picture), "Showing rows 691 to 710 and columns 21 to 40 of 1000 x 500.");
  EXPECT_THAT(picture.svg(), HasSubstr(">691</text>"));
  EXPECT_THAT(picture.svg(), Not(HasSubstr(">711</text>")));
  picture.mark({700, 30});
  EXPECT_THAT(marked_cells(picture), ElementsAre(GridCell{10, 10}));
}

TEST(GridPicture, KeepsTheWindowOnTheGrid) {
  EXPECT_EQ(GridPicture("", 50, 50, 0).cells().front(), (GridCell{0, 0}));
  EXPECT_EQ(GridPicture("", 50, 50, 0, {49, 49}).cells().back(), (GridCell{49, 49}));
  EXPECT_EQ(GridPicture("", 1, 50, 0, {0, 49}).cells().front(), (GridCell{0, 30}));
  EXPECT_EQ(captions_of(GridPicture("", 20, 20, 0, {19, 19})), "");
}

TEST(GridPicture, DropsWhatIsNotShown) {
  GridPicture picture("title", 50, 50, 0);
  const std::string before = picture.svg();
  for (const GridCell cell : {GridCell{20, 0}, GridCell{0, 20}, GridCell{-1, 0}}) {
    picture.fill(cell, pastel(0));
    picture.label(cell, "x");
    picture.shape(cell, "h1v1z", pastel(1));
    picture.edge(cell, {cell.row, cell.column + 1});
    picture.mark(cell);
    picture.hatch(cell);
  }
  EXPECT_EQ(picture.svg(), before);
}

TEST(GridPicture, OutlinesGroupsAndLetsALaterEdgeReplaceOne) {
  GridPicture picture("title", 2, 2, 0);
  picture.outline([](GridCell cell) { return cell.column > 0; });
  EXPECT_THAT(picture.svg(), HasSubstr("stroke-width='3' d='M40 0v40v40'"));
  picture.edge({1, 1}, {1, 0}, Stroke::hint);
  EXPECT_THAT(picture.svg(), HasSubstr("stroke-width='3' d='M40 0v40'"));
  EXPECT_THAT(cells_with(picture, "stroke-dasharray"), ElementsAre(GridCell{1, 1}));
  EXPECT_THAT(marked_cells(picture), IsEmpty());
}

TEST(GridPicture, KeepsMarkupAsText) {
  EXPECT_EQ(shown_as("<script>&amp;]]>"), "&lt;script&gt;&amp;amp;]]&gt;");
}

TEST(GridPicture, KeepsPrintableUtf8AndReplacesEveryOtherByte) {
  EXPECT_EQ(shown_as("più € 🌲"), "più € 🌲");
  for (const std::string_view bytes :
       {"\0\x1b\x7f"sv, "\x80"sv, "\xff\xfe"sv, "\xc0\xaf"sv, "\xc2\x85"sv, "\xe2\x82"sv,
        "\xe0\x80\xaf"sv, "\xed\xa0\x80"sv, "\xef\xbf\xbf"sv, "\xf4\x90\x80\x80"sv,
        "\xf8\x88\x80\x80\x80"sv}) {
    std::string replaced;
    for (auto left = bytes.size(); left > 0; --left) replaced += "&#xfffd;";
    EXPECT_EQ(shown_as(bytes), replaced);
  }
}

TEST(GridPicture, WrapsBetweenWordsOrElseBetweenCharacters) {
  const std::string words = std::string(50, 'a') + ' ' + std::string(50, 'b');
  EXPECT_EQ(shown_as(words), words);
  EXPECT_EQ(shown_as(std::string(54, 'a') + "€€"), std::string(54, 'a') + "€ €");
}

TEST(GridPicture, ShortensEndlessText) {
  const std::string shown = shown_as(std::string(1000000, 'a'));
  EXPECT_THAT(shown, EndsWith("a&#x2026;"));
  EXPECT_LT(shown.size(), 700U);
}

TEST(GridPicture, StaysSoundWhateverTheText) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string junk = make_junk("</text><a href='x'>&#0;", random);
    for (char& byte : junk) byte = static_cast<char>(byte & 0x7f);
    GridPicture picture(junk, 1, 1, 0);
    picture.label({0, 0}, junk);
    picture.complain(junk);
    ASSERT_TRUE(is_sound(picture));
  }
}

}  // namespace
}  // namespace arbitro
