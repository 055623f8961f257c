#include "contest/team_lists/team_list.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string login_text(const LoginEntry& login) {
  return fmt::format(" <{}|{}|{}>", login.user.name, login.user.display_name, login.user.password);
}

/// Returns each team as "id|name", its details, and a "<username|name|password>" for each login.
std::vector<std::string> teams_in(const std::vector<TeamFile>& files) {
  std::vector<std::string> texts;
  for (const TeamEntry& team : parse_team_files(files).teams) {
    std::string& text = texts.emplace_back(team.id + "|" + team.name);
    if (team.label) text += " #" + *team.label;
    if (team.location) text += " @" + *team.location;
    if (team.organization) text += " of " + team.organization->id + team.organization->name;
    for (const Group& group : team.groups.value_or(std::vector<Group>()))
      text += " in " + group.id + group.name;
    if (team.is_unofficial.value_or(false)) text += " unofficial";
    for (const LoginEntry& login : team.logins) text += login_text(login);
  }
  return texts;
}

std::vector<std::string> csv_teams(const std::string& text) { return teams_in({{"a.csv", text}}); }

std::vector<std::string> texts_of(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> texts(diagnostics.size());
  std::ranges::transform(diagnostics, texts.begin(),
                         [](const auto& one) { return to_string(one); });
  return texts;
}

std::vector<std::string> team_errors(const std::vector<TeamFile>& files) {
  try {
    parse_team_files(files);
  } catch (const PackageError& error) {
    return texts_of(error.diagnostics());
  }
  return {};
}

TEST(TeamList, ReadsARowForEachTeam) {
  EXPECT_THAT(
      csv_teams("The cup\n\nID;Team name;University;Site;Division;Room;Seat;Unofficial\n"
                "7;Owls;Pisa;North;A, B;Lab 1;4;x\n---\n8;Bats;;;;;;no\n"),
      ElementsAre("7|Owls @Lab 1, 4 of Pisa in North in A in B unofficial", "8|Bats @ of "));
  EXPECT_THAT(csv_teams("name,username,password\nOwls,owls,long-enough\nBats,,\n"),
              ElementsAre("|Owls <owls||long-enough>", "|Bats"));
  EXPECT_THAT(csv_teams("Owls\nBats\n"), ElementsAre("|Owls", "|Bats"));
}

TEST(TeamList, ReadsMembersFromAListOrFromColumns) {
  EXPECT_THAT(csv_teams("team,members\nOwls,\"ada, Cy Poe\"\nBats,\"Doe, Jo; bob\"\n"),
              ElementsAre("|Owls <ada||> <|Cy Poe|>", "|Bats <|Doe, Jo|> <bob||>"));
  EXPECT_THAT(csv_teams("team,Member 1,Member 2 name,Member 3\nOwls,ada,Cy Poe,-\n"),
              ElementsAre("|Owls <ada||> <|Cy Poe|>"));
  EXPECT_THAT(csv_teams("team,username,members\nOwls,owls,Cy Poe\n"),
              ElementsAre("|Owls <owls||>"));
}

TEST(TeamList, ReadsARowForEachMember) {
  EXPECT_THAT(csv_teams("First name,Surname,Team,Label,Login\nAda,King,Owls,,ada\nJo,Doe,Bats,2,\n"
                        "Cy,Poe,owls,1,\n"),
              ElementsAre("|Owls #1 <ada|Ada King|> <|Cy Poe|>", "|Bats #2 <|Jo Doe|>"));
}

TEST(TeamList, RefusesRowsThatCouldMeanTwoThings) {
  EXPECT_THAT(team_errors({{"a.csv", "id,team,name\n1,Owls,Ada King\n2,Owls,Cy Poe\n"}}),
              ElementsAre(StartsWith("a.csv:3: the team 'Owls' has another id on line 2")));
  EXPECT_THAT(team_errors({{"a.csv", "team,members\nOwls,ada\nowls,bob\n"}}),
              ElementsAre(StartsWith("a.csv:3: the team 'owls' is also on line 2")));
  EXPECT_THAT(team_errors({{"a.csv", "team,name,school\nOwls,A B,Pisa\nOwls,C D,Lund\n,E F,\n"}}),
              ElementsAre(HasSubstr("'Pisa' there, and 'Lund' here"),
                          StartsWith("a.csv:4: this row names no team")));
}

TEST(TeamList, ListsTheErrorsOfEveryFile) {
  EXPECT_THAT(
      team_errors({{"a.csv", "team,username,password,unofficial\nOwls,ada,short,maybe\n"},
                   {"groups.json", "[\n{\"id\": 1,\n}]"},
                   {"teams.json", "[\n{\"id\": \"a b\", \"name\": \"X\"},\n{\"id\": 2}]"},
                   {"accounts.yaml",
                    "- {username: ADA, type: judge}\n"
                    "- {username: bob, type: team}\n"},
                   {"list.json", "[]"}}),
      ElementsAre(
          StartsWith("a.csv:2: 'unofficial' is 'maybe'"), StartsWith("a.csv:2: The password needs"),
          StartsWith("groups.json:3: not valid JSON"), StartsWith("teams.json:2: the team 'a b'"),
          StartsWith("teams.json:3: a team needs an id and a name"),
          StartsWith("accounts.yaml:1: the user name 'ADA' is also on line 2 of a.csv"),
          StartsWith("accounts.yaml:2: the account 'bob' names no team"),
          StartsWith("list.json: the file's name does not say")));
}

TEST(TeamList, ReadsTheIcpcsObjectsAsToolsWriteThem) {
  const std::vector<TeamFile> files{
      {"accounts.yaml",
       "- {username: team1, password: 012345678, type: team, team_id: 1}\n"
       "- {username: jo, type: judge}\n- {username: root, type: admin}\n"
       "- {username: tv, password: x, type: analyst}\n"},
      {"teams.json",
       "[\n\t{\"id\": 1, \"name\": \"x\", \"display_name\": \"Owls \\ud83e\\udd89\", \"label\": 7,"
       R"("organization_id": "pisa", "group_ids": [3], "location": {"x": 1.5, "y": 2}},
          {"id": "b", "name": "Bats", "display_name": null, "room": "A1", "category_ids": ["h"]},
          {"id": "c", "name": "Cats", "hidden": true, "location": {"description": "B2"}}])"},
      {"groups.json", R"([{"id": "h", "name": "Firms", "hidden": true}])"}};
  EXPECT_THAT(teams_in(files), ElementsAre("1|Owls 🦉 #7 of pisa in 3 <team1||012345678>",
                                           "b|Bats @A1 in h unofficial", "c|Cats @B2 unofficial"));
  const TeamList list = parse_team_files(files);
  ASSERT_EQ(list.staff.size(), 2U);
  EXPECT_EQ(list.staff[0].role, Role::assistant);
  EXPECT_EQ(list.staff[1].role, Role::owner);
  EXPECT_FALSE(list.staff[1].user.is_admin);
  EXPECT_THAT(texts_of(list.warnings), testing::Contains(HasSubstr("'tv' of type 'analyst'")));
}

TEST(TeamList, ReadsTheIcpcsOlderFiles) {
  EXPECT_THAT(
      teams_in({{"teams2.tsv",
                 "File_Version\t2\r\n7\t900\t3,4\t\"Hi\" all\tUniversity of Pisa\tPisa\tITA\r\n"
                 "null\t901\t\t\"Bats, too\"\r\n"},
                {"logins.txt", "# Ours\naccounts\t1\n#\nteam\tOwls\tteam-007\tlong-enough\n"}}),
      ElementsAre("7|\"Hi\" all of Pisa in 3 in 4 <team-007|Owls|long-enough>",
                  "901|Bats, too of "));
}

TEST(TeamList, RefusesAnOlderFileThatWasSavedAsCsv) {
  EXPECT_THAT(team_errors({{"accounts.csv", "accounts,1,,\nteam,Owls,team1,long-enough\n"}}),
              ElementsAre(StartsWith("accounts.csv:1: an ICPC file needs tabs")));
}

TEST(TeamList, SaysWhichColumnsItDoesNotRead) {
  EXPECT_THAT(texts_of(parse_team_files({{"a.csv", "team,coach\nOwls,Jo\n"}}).warnings),
              ElementsAre("a.csv:1: these columns were not read: 'coach'"));
}

TEST(TeamList, NoticesATeamThatIsSpeltInTwoWays) {
  const TeamList list =
      parse_team_files({{"a.csv", "team,member\nZoë,ada\nZoe\u0308,bob\nZoe.,cy\n"}});
  EXPECT_EQ(list.teams.at(0).logins.size(), 2U);
  EXPECT_THAT(texts_of(list.warnings),
              ElementsAre(StartsWith("a.csv:4: 'Zoë' and 'Zoe.' are read as two teams")));
}

TEST(TeamList, RefusesWhatIsOverALimit) {
  std::string rows = "team\n";
  for (std::size_t number = 0; number < most_teams; ++number) rows += fmt::format("T{}\n", number);
  EXPECT_EQ(csv_teams(rows).size(), most_teams);
  EXPECT_THAT(team_errors({{"a.csv", rows + "More\n"}}), ElementsAre(HasSubstr("2000 teams")));
  EXPECT_THAT(team_errors({{"teams.json", std::string(100'000, '[')}}),
              ElementsAre(HasSubstr("32 levels")));
}

}  // namespace
}  // namespace arbitro::contest
