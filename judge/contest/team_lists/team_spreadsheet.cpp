#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "contest/team_lists/readers.hpp"
#include "contest/user_list.hpp"

namespace arbitro::contest {
namespace {

using people::Heading;

enum class Column {
  other,  ///< One that a list of users can have too, or one that is not read.
  team,
  id,
  plain_id,  ///< "id", which is taken for the team's.
  icpc_id,
  label,
  location,
  organization,
  groups,
  unofficial,
  member,           ///< One member, so that a team may have several rows.
  numbered_member,  ///< "member 1"
  members
};

Column column_named(std::string_view title) {
  constexpr std::string_view member_words =
      " member membername teammember contestant contestantname participant participantname student "
      "studentname name username componente membro mitglied membre miembro ";
  constexpr std::array<std::pair<Column, std::string_view>, 11> columns{
      {{Column::team, " team teams teamname nameofteam squadra nomesquadra equipe equipo "},
       {Column::id, " teamid teamnumber teamno "},
       {Column::plain_id, " id "},
       {Column::icpc_id, " icpcid "},
       {Column::label, " label teamlabel "},
       {Column::location, " location room seat table desk lab aula postazione "},
       {Column::organization,
        " organisation organization organisationname organizationname organisationid "
        "organizationid university institution institutionname school college affiliation company "
        "universita scuola istituto universitat hochschule universite universidad "},
       {Column::groups,
        " group groups groupid groupids category categories division site region gruppo gruppi "
        "categoria sede "},
       {Column::unofficial, " unofficial isunofficial outofcompetition guest fuorigara "},
       {Column::member, " member membername teammember "},
       {Column::members,
        " members teammembers membernames contestants participants students usernames componenti "
        "membri mitglieder membres miembros "}}};
  std::string word = " " + join(folded_words(title), "") + " ";
  if (std::erase_if(word, is_digit) > 0)
    return contains(member_words, word) ? Column::numbered_member : Column::other;
  for (const auto& [column, known] : columns) {
    if (contains(known, word)) return column;
  }
  return Column::other;
}

/// Every column of a team counts as Heading::team, which is enough to find the header.
Heading team_heading(std::string_view title) {
  return column_named(title) == Column::other ? user_heading(title) : Heading::team;
}

/// Splits at semicolons, bars and line breaks or, if there are none, at commas.
std::vector<std::string> items_in(const std::string& cell) {
  const std::string text = replace_all(replace_all(cell, "\n", ";"), "|", ";");
  std::vector<std::string> items;
  for (const std::string& part : split(text, contains(text, ";") ? ';' : ',')) {
    if (std::string item = listed_text(part); !item.empty()) items.push_back(std::move(item));
  }
  return items;
}

class TeamSheetReader {
 public:
  TeamSheetReader(people::Spreadsheet sheet, TeamCollector& collector)
      : sheet_(std::move(sheet)), collector_(collector) {
    for (std::size_t index = 0; index < sheet_.titles.size(); ++index) {
      if (sheet_.headings[index] == Heading::team)
        columns_[column_named(sheet_.titles[index])].push_back(index);
    }
    // Without a column for the team's name, "name" is that column.
    const auto name = std::ranges::find(sheet_.headings, Heading::name);
    if (!has(Column::team) && name != sheet_.headings.end()) {
      *name = Heading::team;
      columns_[Column::team] = {static_cast<std::size_t>(name - sheet_.headings.begin())};
      has_row_per_team_ = true;
    }
    if (has(Column::members) || has(Column::numbered_member)) has_row_per_team_ = true;
  }

  void read() {
    check_header();
    for (CsvRow& row : sheet_.rows) {
      if (const auto overflow = sheet_.overflow(row)) {
        collector_.refuse(*overflow);
        continue;
      }
      if (is_filler(listed_text(join(row.cells, "")))) continue;
      for (std::string& cell : row.cells) cell = without_formula_escapes(cell);
      add_row(row);
    }
    for (TeamEntry& team : teams_) collector_.add_team(std::move(team));
  }

 private:
  static constexpr std::size_t most_columns = 200;

  bool has(Column column) const { return columns_.contains(column); }

  void check_header() {
    const FileLine at{sheet_.file, sheet_.header_line};
    if (sheet_.titles.size() > most_columns)
      throw PackageError(at.says(fmt::format("over the limit of {} columns", most_columns)));
    if (!has(Column::team) && !has(Column::id))
      throw PackageError(at.says("no column has the teams' names", "call that column 'team'"));
    for (const Column column : {Column::team, Column::id, Column::plain_id, Column::icpc_id,
                                Column::label, Column::organization, Column::unofficial}) {
      if (!has(column) || columns_.at(column).size() == 1) continue;
      const std::vector<std::size_t>& both = columns_.at(column);
      throw PackageError(at.says(
          fmt::format("the columns {} and {} mean the same", quoted_excerpt(sheet_.titles[both[0]]),
                      quoted_excerpt(sheet_.titles[both[1]])),
          "remove or rename one"));
    }
    std::vector<std::string> unread;
    for (std::size_t index = 0; index < sheet_.titles.size(); ++index) {
      const std::string& title = sheet_.titles[index];
      const bool is_spare_id = has(Column::id) && column_named(title) == Column::plain_id;
      if (is_spare_id || (sheet_.headings[index] == Heading::other && !title.empty()))
        unread.push_back(quoted_excerpt(title));
    }
    if (!unread.empty())
      collector_.warn(at.says("these columns were not read: " + join_some(unread, 20)));
  }

  /// Returns the cells of all the columns of this kind, except the empty ones.
  std::vector<std::string> cells(const CsvRow& row, Column column) const {
    std::vector<std::string> found;
    if (!has(column)) return found;
    for (const std::size_t index : columns_.at(column)) {
      if (index < row.cells.size() && !listed_text(row.cells[index]).empty())
        found.push_back(row.cells[index]);
    }
    return found;
  }

  std::string text(const CsvRow& row, Column column) const {
    return listed_text(join(cells(row, column), ", "));
  }

  std::vector<std::string> members_in(const CsvRow& row) const {
    std::vector<std::string> members;
    for (const std::string& cell : cells(row, Column::members))
      std::ranges::move(items_in(cell), std::back_inserter(members));
    for (const std::string& cell : cells(row, Column::numbered_member))
      members.push_back(listed_text(cell));
    std::erase(members, "-");
    return members;
  }

  /// A single word is a user name, and anything else is a person's name.
  static NewUser member_called(const std::string& text) {
    if (is_plain_name(replace_all(text, "@", "."))) return {.name = text};
    return {.display_name = text};
  }

  std::vector<LoginEntry> logins_in(const CsvRow& row) {
    const FileLine at{sheet_.file, row.line};
    std::vector<std::string> members = members_in(row);
    NewUser user = listed_user(sheet_, row);
    if (const std::string member = text(row, Column::member); !member.empty()) {
      if (user.name.empty()) user.name = member_called(member).name;
      if (user.display_name.empty() && user.name != member) user.display_name = member;
    }
    if (user.name.empty() && user.display_name.empty() && members.empty())
      user.name = user.contact.email.empty() ? user.contact.id_number : user.contact.email;
    std::vector<LoginEntry> logins;
    if (!(user.name + user.display_name + user.password).empty()) logins.push_back({at, user});
    if (!logins.empty() && user.display_name.empty() && !members.empty()) {
      if (!std::exchange(has_shared_login_, true)) {
        collector_.warn(
            at.says("a team that has a username or a password shares that login, so "
                    "its members get none of their own"));
      }
      return logins;
    }
    logins.reserve(logins.size() + members.size());
    for (const std::string& member : members) logins.push_back({at, member_called(member)});
    return logins;
  }

  /// Returns the team that an earlier row has begun, or null.
  TeamEntry* begun_team(const FileLine& at, const std::string& id, const std::string& name) {
    if (const auto found = by_id_.find(case_folded(id)); found != by_id_.end())
      return &teams_[found->second];
    const auto [first, end] = by_name_.equal_range(case_folded(name));
    if (first == end) return nullptr;
    TeamEntry& team = teams_[first->second];
    if (std::next(first) == end && (id.empty() || team.id.empty())) return &team;
    if (id.empty()) {
      collector_.refuse(at.says("several teams are called " + quoted_excerpt(name),
                                "give this row its team's id"));
    } else if (!has(Column::id)) {
      collector_.refuse(at.says(
          fmt::format("the team {} has another id on line {}", quoted_excerpt(name), team.at.line),
          "call the column 'student id', or 'team id' if these are two teams"));
    }
    return nullptr;
  }

  /// A detail needs to be on only one of a team's rows, but its rows must not disagree.
  void merge(const FileLine& at, const TeamEntry& team, const char* what, std::string& held,
             const std::string& text) {
    if (held.empty()) held = text;
    if (text.empty() || case_folded(text) == case_folded(held)) return;
    collector_.refuse(
        at.says(fmt::format("the team from line {} has the {} {} there, and {} here", team.at.line,
                            what, quoted_excerpt(held), quoted_excerpt(text)),
                "make its rows agree or, if these are two teams, add a column 'team id'"));
  }

  void add_details(const CsvRow& row, TeamEntry& team) {
    const FileLine at{sheet_.file, row.line};
    const auto detail = [&](Column column, const char* what, std::optional<std::string>& held) {
      if (has(column)) merge(at, team, what, held ? *held : held.emplace(), text(row, column));
    };
    detail(Column::label, "label", team.label);
    detail(Column::location, "location", team.location);
    detail(Column::icpc_id, "ICPC id", team.icpc_id);
    if (has(Column::organization)) {
      if (!team.organization) team.organization.emplace();
      merge(at, team, "organisation", team.organization->name, text(row, Column::organization));
    }
    if (has(Column::groups)) {
      if (!team.groups) team.groups.emplace();
      for (const std::string& cell : cells(row, Column::groups)) {
        for (const std::string& name : items_in(cell)) team.groups->push_back({.name = name});
      }
    }
    if (has(Column::unofficial)) {
      const std::string mark = text(row, Column::unofficial);
      const std::optional<bool> value = yes_or_no(mark);
      if (!value)
        collector_.refuse(at.says("'unofficial' is " + quoted_excerpt(mark), "write yes or no"));
      // One unofficial member makes the whole team so.
      team.is_unofficial = team.is_unofficial.value_or(false) || value.value_or(false);
    }
  }

  void add_row(const CsvRow& row) {
    const FileLine at{sheet_.file, row.line};
    const std::string id = text(row, has(Column::id) ? Column::id : Column::plain_id);
    const std::string name = text(row, Column::team);
    if (id.empty() && name.empty()) {
      collector_.refuse(at.says("this row names no team", "write the team on each of its rows"));
      return;
    }
    std::vector<LoginEntry> logins = logins_in(row);
    const bool is_member_row = !has_row_per_team_ && !logins.empty() &&
                               !(logins[0].user.name + logins[0].user.display_name).empty();
    TeamEntry* team = is_member_row ? begun_team(at, id, name) : nullptr;
    if (team == nullptr) team = &teams_.emplace_back(TeamEntry{.at = at});
    const auto index = static_cast<std::size_t>(team - teams_.data());
    if (team->id.empty() && !id.empty()) by_id_.emplace(case_folded(id), index);
    if (team->name.empty() && !name.empty()) by_name_.emplace(case_folded(name), index);
    merge(at, *team, "id", team->id, id);
    merge(at, *team, "name", team->name, name);
    add_details(row, *team);
    logins_ += logins.size();
    std::ranges::move(logins, std::back_inserter(team->logins));
    TeamCollector::require_at_most(at, teams_.size(), most_teams, "teams");
    TeamCollector::require_at_most(at, logins_, most_listed_logins, "logins");
  }

  people::Spreadsheet sheet_;
  TeamCollector& collector_;
  std::map<Column, std::vector<std::size_t>> columns_;
  bool has_row_per_team_ = false;
  bool has_shared_login_ = false;
  std::vector<TeamEntry> teams_;
  std::size_t logins_ = 0;
  std::map<std::string, std::size_t> by_id_;
  std::multimap<std::string, std::size_t> by_name_;
};

}  // namespace

void read_team_spreadsheet(const std::string& file, const std::string& text,
                           TeamCollector& collector) {
  TeamSheetReader(people::parse_spreadsheet(file, text, team_heading,
                                            "add a first row with 'team' and the other columns' "
                                            "titles or, in an ICPC file, its version line"),
                  collector)
      .read();
}

}  // namespace arbitro::contest
