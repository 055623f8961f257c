#include "people/spreadsheet.hpp"

#include <gmock/gmock.h>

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

TEST(Spreadsheet, ReadsQuotedCells) {
  EXPECT_THAT(names_in("id,name\n1, \"King, \"\"Ada\"\"\"\n2,\"Bob\nRay\"\n3,Cy \"C\" Poe"),
              ElementsAre("King, \"Ada\"", "Bob Ray", "Cy \"C\" Poe"));
  EXPECT_THAT(names_in("\"CS1\" class list\nname,id\n\"Ray, Bob\"\t,1\n"), ElementsAre("Ray, Bob"));
  EXPECT_THAT(names_in("id\tname\n\tAda\n"), ElementsAre("Ada"));
  EXPECT_EQ(sheet_of("id,name\n1,\"Bob\nRay\"\n2,Cy").rows.at(1).line, 4);
}

TEST(Spreadsheet, RefusesAStrayQuoteRatherThanJoinRows) {
  for (const char* text : {"id,name\n1,Ada\n2,\"Bob\n3,Cy\n", "id,name\n1,Ada\n2,\"Bob\n3,\"Cy\"\n",
                           "Ada\nCy\n\"Bob\" Ray\nDi\n", "name,id\nAda,1\n\"Bob\" Ray,\"2\"\n"}) {
    EXPECT_THAT([&] { sheet_of(text); },
                ThrowsMessage<PackageError>(HasSubstr("list.csv:3: a cell starts with a quote")));
  }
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

TEST(Spreadsheet, NeverTakesARowOfDataForTheHeader) {
  for (const char* text :
       {"Name,Role\nAda,Student\nBob,Student", "Name,Role\nAda,Student\nBob,Tutor",
        "Students,\nName,Role\nAda,Student\nBob,Student",
        "Name,Role,Rights\nAda,Student,User\nBob,Student,User"}) {
    EXPECT_THAT(names_in(text), ElementsAre("Ada", "Bob")) << text;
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
