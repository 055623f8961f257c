#include "classroom/roster.hpp"

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text/csv.hpp"
#include "support/scratch.hpp"

namespace arbitro::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::string listed(std::string_view text) {
  std::string all;
  for (const RosterEntry& entry : parse_roster("class.csv", text))
    all += entry.name + "#" + entry.id + "|";
  return all;
}

TEST(Roster, IsTheSameHoweverItWasSaved) {
  for (const std::string_view text : {
           "name,id\n\"O'Neil, Pat\",7\nZoë Müller,8\n",
           "\xEF\xBB\xBFName;ID\r\nO'Neil, Pat;7\r\nZoë Müller;8",
           "name;id\rO'Neil, Pat;7\rZo\xEB M\xFCller;8\r",
           "sep=;\nClass 3B;\n;\nStudent;X;ID\n\n O'Neil,  Pat ;;7\n;;\nZoë Müller;;8\n\n",
           "Students\nid\tfull name\n7\tO'Neil, Pat\n8\tZoë Müller\n8\tZoë Müller\n",
           "Student,ID,Section\n    Points Possible,,\n\"O'Neil, Pat\",7,A\nZoë Müller,8,A\n",
       }) {
    EXPECT_EQ(listed(text), "O'Neil, Pat#7|Zoë Müller#8|") << text;
  }
  EXPECT_EQ(listed(test::as_utf16("name\tid\r\nPat\t7\r\n")), "Pat#7|");
}

TEST(Roster, OneColumnKeepsItsCommasWithOrWithoutAHeader) {
  EXPECT_EQ(listed("name\nO'Neil, Pat\n\"Doe, Jane\"\n"), "O'Neil, Pat#|Doe, Jane#|");
  EXPECT_EQ(listed("Class list\n\nname\n----\nJane\n"), "Jane#|");
  EXPECT_EQ(listed("O'Neil, Pat\nJane\n"), "O'Neil, Pat#|Jane#|");
}

TEST(Roster, JoinsGivenAndFamilyNames) {
  EXPECT_EQ(listed("Last name,First name,ID number\nDoe,Jane,7\n"), "Jane Doe#7|");
  EXPECT_EQ(listed("Name;Vorname\nMüller;Zoë\n"), "Zoë Müller#|");
  EXPECT_EQ(listed("Name,Surname\nMary Ann,Smith\nMary Ann,Jones\nBo Li,Li\n"),
            "Mary Ann Smith#|Mary Ann Jones#|Bo Li#|");
}

TEST(Roster, RefusesWhatItWouldHaveToGuess) {
  EXPECT_THAT([] { listed("Jane,7\nPat,8\n"); },
              ThrowsMessage<PackageError>(HasSubstr("no header")));
  EXPECT_THAT([] { listed("name,id\nDoe, Jane,7\n"); },
              ThrowsMessage<PackageError>(HasSubstr("class.csv:2")));
  EXPECT_THAT([] { listed("name\n\n"); }, ThrowsMessage<PackageError>(HasSubstr("nobody")));
  EXPECT_THAT([] { listed({"PK\3\4\0\0\1\2\3\4\5\6\7", 13}); },
              ThrowsMessage<PackageError>(HasSubstr("save it as CSV")));
}

TEST(Roster, FindsAStudentByAnySpellingButNeverByAPartOfIt) {
  const Roster roster(parse_roster(
      "", "name,id,email\n\"O'Neil, Zoë\",7,zon@school.example\nAnn Lee,8,\nLee Ann,9,\n"));
  for (const char* name : {"Zoe ONeil", "zoe_o'neil", "oneilzoe", "Zoe\xCC\x88 O’Neil", "7", "zon",
                           "ZON@school.example"}) {
    EXPECT_THAT(roster.candidates_for(name, ""), ElementsAre(0)) << name;
  }
  EXPECT_THAT(roster.candidates_for("Zoe", ""), IsEmpty());
  EXPECT_THAT(roster.candidates_for("Somebody", "7"), IsEmpty());
  EXPECT_THAT(roster.candidates_for("lee_ann", ""), ElementsAre(2));
  EXPECT_THAT(roster.candidates_for("leeann", ""), ElementsAre(1, 2));
  EXPECT_THAT(roster.candidates_for("leeann", "8"), ElementsAre(1));
}

TEST(Csv, TextNeverBecomesAFormulaOrAnotherCell) {
  EXPECT_EQ(csv_text("=1+1"), "'=1+1");
  EXPECT_EQ(csv_text("\t@SUM(1)"), "' @SUM(1)");
  EXPECT_EQ(csv_text("a;=1\n\"b\""), "\"a;'=1 \"\"b\"\"\"");
  EXPECT_EQ(without_formula_escapes(parse_csv(csv_text("'=a; -b;'c"), ',')[0].cells[0]),
            "'=a; -b;'c");
  EXPECT_THAT(parse_csv(csv_text("O'Neil, \"Pat\"") + ",x", ',')[0].cells,
              ElementsAre("O'Neil, \"Pat\"", "x"));
}

}  // namespace
}  // namespace arbitro::classroom
