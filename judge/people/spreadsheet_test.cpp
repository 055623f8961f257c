#include "people/spreadsheet.hpp"

#include <gmock/gmock.h>

#include "base/text/folding.hpp"

namespace arbitro::people {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Spreadsheet sheet_of(std::string_view bytes) {
  return parse_spreadsheet("list.csv", bytes, heading_named, "add a header");
}

std::vector<std::string> names_in(std::string_view bytes) {
  const Spreadsheet sheet = sheet_of(bytes);
  std::vector<std::string> names;
  names.reserve(sheet.rows.size());
  for (const CsvRow& row : sheet.rows) names.push_back(sheet.full_name(row));
  return names;
}

TEST(Folding, DropsCaseAccentsAndPunctuation) {
  EXPECT_THAT(folded_words("O'Neil, Zoë"), ElementsAre("oneil", "zoe"));
  EXPECT_THAT(folded_words("O’NEIL\u00A0Zoe\u0308"), ElementsAre("oneil", "zoe"));
  EXPECT_THAT(folded_words("Zo\xEB"), ElementsAre("zoe"));
  EXPECT_THAT(folded_words("Łukasz_Weiß-Žák 2"), ElementsAre("lukasz", "weiss", "zak", "2"));
  EXPECT_THAT(folded_words("李 雷"), ElementsAre("李", "雷"));
  EXPECT_THAT(folded_words(" -'- "), ElementsAre());
}

TEST(Spreadsheet, FindsItsHeaderBeneathATitleAndKeepsLineNumbers) {
  const Spreadsheet sheet =
      sheet_of("Class 3B;;\n\nE-mail;Mark;Full Name\na@b;7,5;Ada\nE-mail;Mark;Full Name\n;;Bob\n");
  EXPECT_THAT(sheet.headings, ElementsAre(Heading::email, Heading::other, Heading::name));
  ASSERT_EQ(sheet.rows.size(), 2U);
  EXPECT_EQ(sheet.cell(sheet.rows[0], Heading::email), "a@b");
  EXPECT_EQ(sheet.cell(sheet.rows[0], Heading::id), "");
  EXPECT_EQ(sheet.rows[1].line, 6);
}

TEST(Spreadsheet, PutsAFullNameTogether) {
  for (const char* text :
       {"Surname,First name\nKing,Ada", "Name\tVorname\nKing\tAda", "name,surname\nAda,King",
        "name,surname\nAda King,King", "Students\nName\n Ada\u00A0 King "}) {
    EXPECT_THAT(names_in(text), ElementsAre("Ada King")) << text;
  }
}

TEST(Spreadsheet, NeedsAHeaderOnlyForSeveralColumns) {
  EXPECT_FALSE(sheet_of("Ada").has_header);
  EXPECT_THAT(names_in("King, Ada\rBob"), ElementsAre("King, Ada", "Bob"));
  EXPECT_THAT([] { sheet_of("Ada\nBob;17"); },
              ThrowsMessage<PackageError>(HasSubstr("list.csv:2: there are several columns")));
}

TEST(Spreadsheet, NoticesCellsBeyondItsHeader) {
  const Spreadsheet sheet = sheet_of("id,name\n1,Ada,,\n2,King, Bob\n");
  EXPECT_FALSE(sheet.overflow(sheet.rows.at(0)));
  EXPECT_EQ(sheet.overflow(sheet.rows.at(1)).value().line, 3);
}

}  // namespace
}  // namespace arbitro::people
