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

TEST(Roster, FindsANameInAnyScriptAndNormalForm) {
  const Roster roster(parse_roster("",
                                   "Trần Thị Hương\nȘerban Țepeș\nПётр Ильин\nΝίκος Παππάς\n김 "
                                   "민준\nかとう ごう\nかとう こう\n"));
  const std::vector<std::string> names{"tran_thi_huong",
                                       "Tepes Serban",
                                       "ИЛЬИН ПЕТР",
                                       "ΝΙΚΟΣ ΠΑΠΠΑΣ",
                                       "\u1100\u1175\u11B7\u1106\u1175\u11AB\u110C\u116E\u11AB",
                                       "かとう\u3000こ\u3099う",
                                       "かとうこう"};
  for (std::size_t index = 0; index < names.size(); ++index)
    EXPECT_THAT(roster.candidates_for(names[index], ""), ElementsAre(index)) << names[index];
}

TEST(Roster, ReadsMoodlesWorksheetInAnyLanguage) {
  EXPECT_EQ(listed("ID,\"Vollständiger Name\",Status\nTeilnehmer/in7,Eva Lenz,Abgegeben\n"),
            "Eva Lenz#Teilnehmer/in7|");
  const auto entries =
      parse_roster("", "Tunniste,Koko nimi,Sähköposti,Tila\nOsallistuja7,Aino Aho,a@b.example,-\n");
  EXPECT_EQ(entries.at(0).name + " " + entries[0].accounts.email, "Aino Aho a@b.example");
  EXPECT_TRUE(entries[0].has_id("7"));
  EXPECT_EQ(listed("Tunniste,Tila,Arvosana\nOsallistuja7,Palautettu,\n"),
            "Osallistuja7#Osallistuja7|");
  EXPECT_EQ(listed("Class,Name,Mark\nClass 3,Al,\nClass 3,Bo,\n"), "Al#|Bo#|");
  EXPECT_FALSE(parse_roster("", "name,id,login\nAl,S7,albert7\n").at(0).has_id("7"));
}

TEST(Roster, SeesThroughASpreadsheetsTotalsAndFormattedNumbers) {
  const Roster roster(parse_roster("", "name;id\nAl;1,003\nBo;1004.0\nCy;1-5\nTotal;2007\n"));
  ASSERT_EQ(roster.entries().size(), 3U);
  EXPECT_EQ(roster.entries()[0].id, "1,003");
  EXPECT_THAT(roster.with_id("1003"), ElementsAre(0));
  EXPECT_THAT(roster.with_id("1004"), ElementsAre(1));
  EXPECT_THAT(roster.with_id("15"), IsEmpty());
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
