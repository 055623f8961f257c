#include "contest/user_list.hpp"

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text/csv.hpp"
#include "base/text/text.hpp"
#include "support/scratch.hpp"

namespace arbitro::contest {
namespace {

using namespace test;

using testing::ElementsAre;
using testing::StartsWith;

/// Returns each user in the list as "username|name|password".
std::vector<std::string> users_in(std::string_view bytes) {
  std::vector<std::string> all;
  for (const NewUser& user : parse_user_list("users.csv", bytes)) {
    EXPECT_FALSE(user.is_admin);
    all.push_back(join({user.name, user.display_name, user.password}, "|"));
  }
  return all;
}

std::vector<std::string> mistakes_in(std::string_view bytes) {
  std::vector<std::string> all;
  try {
    parse_user_list("users.csv", bytes);
  } catch (const PackageError& error) {
    EXPECT_FALSE(contains(error.what(), "sesame")) << error.what();
    for (const Diagnostic& one : error.diagnostics())
      all.push_back(std::to_string(one.line) + ": " + one.message);
  }
  return all;
}

TEST(UserList, IsTheSameHoweverASpreadsheetSavedIt) {
  const std::string tabs =
      "Username\tName\tPassword\nzoe\tZo\xEB King\ta,b;c\"d e\nbob\t\"Ray, Bob\"\t\n";
  const std::string commas =
      "username,name,password\nzoe,Zoë King,\"a,b;c\"\"d e\"\nbob,\"Ray, Bob\",";
  const std::string semicolons =
      "Utente;Nominativo;Password\r\nzoe;Zo\xEB King;\"a,b;c\"\"d e\"\r\nbob;Ray, Bob;\r\n;;\r\n";
  const std::string padded =
      "Spring Cup,,,,\n,,,,\nAdmin, Password ,User name,Full name,\n"
      "yes,\"a,b;c\"\"d e\", zoe\u00A0,Zoë\u00A0 King,\n,,,,\nyes,,bob,\"Ray, Bob\",\n";
  for (const std::string& saved :
       {commas, "\uFEFF" + replace_all(commas, "\n", "\r\n"), replace_all(commas, "\n", "\r"),
        semicolons, "sep=;\r\n" + semicolons, tabs, as_utf16(tabs), padded}) {
    EXPECT_THAT(users_in(saved), ElementsAre("zoe|Zoë King|a,b;c\"d e", "bob|Ray, Bob|")) << saved;
  }
}

TEST(UserList, MakesTheUserNamesThatItLacks) {
  EXPECT_THAT(users_in("Zoë O'Neil\nZoe ONeil\n李雷\n"),
              ElementsAre("zoe.oneil|Zoë O'Neil|", "zoe.oneil2|Zoe ONeil|", "李雷|李雷|"));
  EXPECT_THAT(users_in("First name,Surname,Login\nAda,King,\nBob,Ray,Ada.King\n"),
              ElementsAre("ada.king2|Ada King|", "Ada.King|Bob Ray|"));
  EXPECT_THAT(users_in("Team,School\nOff by One,North\n"), ElementsAre("off.by.one|Off by One|"));
  EXPECT_THAT(users_in("E-mail\nada@example.org\n"), ElementsAre("ada@example.org||"));
  EXPECT_THAT(users_in("username\nuser\nada\n"), ElementsAre("user||", "ada||"));

  const std::string long_name = "x" + join({60, std::string("李")}, "");
  const std::vector<NewUser> users = parse_user_list("", long_name + "\n" + long_name);
  EXPECT_EQ(objection_to_name(users.at(1).name), std::nullopt);
  EXPECT_EQ(users.at(1).name, users.at(0).name + "2");
}

TEST(UserList, NamesEveryMistakeWithItsLineAndQuotesNoPassword) {
  EXPECT_THAT(mistakes_in("username,name,password\nada,Ada,sesame\n\nADA,Other,\n,,open-sesame\n"
                          "bob,Ray, Bob,open-sesame\nc\u200By,Cy,\n" +
                          std::string(65, 'x') + ",X,\nd," + std::string(201, 'x') + ",\n"),
              ElementsAre("2: The password needs at least 8 characters.",
                          "4: the user name 'ADA' is also on line 2",
                          "5: this row has a password but no name",
                          "6: this row has more cells than the header",
                          "7: The user name holds a character that does not show as text.",
                          "8: The user name is over the limit of 64 bytes.",
                          "9: The name is over the limit of 200 bytes."));
}

TEST(UserList, RefusesAPasswordThatCouldNotBeHandedOut) {
  for (const std::string unseen : {"\1", "\t", "\n", "\u00A0", "\u200B"}) {
    EXPECT_THAT(mistakes_in("username,password\nada,\"open" + unseen + "sesame\""),
                ElementsAre("2: The password holds a character that does not show as text."));
  }
}

TEST(UserList, NeverTakesAPasswordForAName) {
  for (const char* text : {"ada,open-sesame", "ada;open-sesame", "ada\topen-sesame",
                           "ada,Ada King,open-sesame", R"("ada","open-sesame")"}) {
    EXPECT_THAT(mistakes_in(text), ElementsAre(StartsWith("1: there are several columns"))) << text;
  }
}

TEST(UserList, IsRefusedIfEmptyBinaryOrTooLong) {
  EXPECT_THAT(mistakes_in(""), ElementsAre("0: the list names nobody"));
  EXPECT_THAT(mistakes_in("username,name\n---,---\n"), ElementsAre("0: the list names nobody"));
  EXPECT_THAT(mistakes_in({"PK\3\4\24\0\6\0\10\0\0\0!\0", 14}),
              ElementsAre("0: this is not a text file"));
  const std::string full = "name\n" + join({most_users_in_a_list, std::string("Ada")}, "\n");
  EXPECT_EQ(users_in(full).back(), "ada2000|Ada|");
  EXPECT_THAT(mistakes_in(full + "\nBob"),
              ElementsAre("2002: the list is over the limit of 2000 users"));
}

TEST(UserList, RefusesNamesThatDifferOnlyInTheCaseOfAnAccentedLetter) {
  EXPECT_THAT(mistakes_in("username\nÉlan\nélan\n"),
              ElementsAre("3: the user name 'élan' is also on line 2"));
}

TEST(UserList, IsWrittenWithNoFormulaAndReadBackTheSame) {
  std::vector<NewUser> users;
  std::vector<std::string> expected;
  for (const std::string text : {"=1+2+3+4", "+39 055 123", "-minus-one", "@handle-1", "'=guarded",
                                 "''=twice!", "'t Hooft", "a,\"b\";=c", "Zoë King"}) {
    users.push_back({text, text, text});
    expected.push_back(join({text, text, text}, "|"));
  }
  const std::string written = to_csv(users);
  EXPECT_THAT(written, StartsWith("\uFEFFusername,name,password\r\n'=1+2+3+4,"));
  for (const CsvRow& row : parse_csv(written, ','))
    EXPECT_THAT(row.cells, testing::Each(testing::Not(testing::ContainsRegex("^[-=+@]"))));
  EXPECT_EQ(users_in(written), expected);
}

TEST(User, HasANameThatShowsAndAPasswordOfSomeLength) {
  for (const char* name : {"", " ada", "ada ", "a\tb", "a\nb", "a\x1B[m", "a\u200Bb", "Zo\xEB"})
    EXPECT_TRUE(objection_to_name(name)) << name;
  EXPECT_FALSE(objection_to_name("<Zoë> & 李"));
  EXPECT_FALSE(objection_to_name(std::string(64, 'x')));
  EXPECT_FALSE(objection_to_display_name(""));
  for (const std::size_t size : {7, 8, 256, 257})
    EXPECT_EQ(objection_to_password(std::string(size, 'x')).has_value(), size % 2 == 1) << size;
}

}  // namespace
}  // namespace arbitro::contest
