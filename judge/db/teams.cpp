// Every change to a contest's teams first locks the contest's row, so they happen one at a time.
#include "db/teams.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/translatable.hpp"
#include "contest/setting_texts.hpp"
#include "db/contests.hpp"
#include "db/events.hpp"
#include "db/rows.hpp"
#include "db/team_members.hpp"

namespace arbitro::db {
namespace {

using contest::Id;
using sql::Connection;

std::vector<contest::Participant> teams_in(Connection& link, Id contest, std::string_view lock) {
  std::vector<contest::Participant> teams;
  for (const sql::Row& row :
       link.rows(fmt::format("SELECT {}, {} FROM users JOIN memberships ON users.id = user_id "
                             "AND contest = $1 WHERE team_in = $1 AND team_in > 0 "
                             "ORDER BY users.id {}",
                             sql::user_columns, sql::member_columns, lock),
                 {contest}))
    teams.push_back({sql::user_from(row), sql::member_from(row, sql::user_column_count).value()});
  return teams;
}

/// A contest's teams, which can be found by their ids and names.
class TeamIndex {
 public:
  explicit TeamIndex(std::vector<contest::Participant> teams) {
    for (contest::Participant& team : teams) add(std::move(team));
  }

  std::size_t size() const { return by_id_.size(); }

  contest::Participant& add(contest::Participant team) {
    const std::string id = case_folded(team.user.name);
    ids_by_name_[case_folded(team.user.display_name)].insert(id);
    return by_id_[id] = std::move(team);
  }

  void rename(contest::Participant& team, const std::string& name) {
    const std::string id = case_folded(team.user.name);
    ids_by_name_[case_folded(team.user.display_name)].erase(id);
    ids_by_name_[case_folded(name)].insert(id);
    team.user.display_name = name;
  }

  contest::Participant* with_id(const std::string& id) {
    const auto found = by_id_.find(case_folded(id));
    return found == by_id_.end() ? nullptr : &found->second;
  }

  contest::Participant* with_id_or_name(const std::string& text) {
    if (contest::Participant* team = with_id(text)) return team;
    const std::set<std::string>& ids = ids_by_name_[case_folded(text)];
    if (ids.size() > 1) {
      throw UsageError(fmt::format("several teams are named {}; give one of their ids: {}",
                                   quoted_excerpt(text), join_some({ids.begin(), ids.end()})));
    }
    return ids.empty() ? nullptr : with_id(*ids.begin());
  }

 private:
  std::map<std::string, contest::Participant> by_id_;
  std::map<std::string, std::set<std::string>> ids_by_name_;
};

template <typename Entry>
void add_or_replace(std::vector<Entry>& entries, const std::vector<Entry>& fresh) {
  for (const Entry& entry : fresh) {
    const auto old = std::ranges::find(entries, entry.id, &Entry::id);
    (old == entries.end() ? entries.emplace_back() : *old) = entry;
  }
}

template <typename Entry>
void require_valid(const std::vector<Entry>& entries) {
  if (entries.size() > contest::most_teams)
    throw UsageError(translatable("A contest can have 2000 organisations and 2000 groups."));
  for (const Entry& entry : entries) {
    if (!contest::is_icpc_id(entry.id))
      throw UsageError(quoted_excerpt(entry.id) + " cannot be an organisation's or a group's id");
    contest::refuse_if(contest::objection_to_team_name(entry.name));
  }
}

/// Also drops any group that is listed twice.
void require_valid(contest::Team& team, const contest::Affiliations& affiliations) {
  for (const std::string& text : {team.label, team.location, team.icpc_id}) {
    if (contest::objection_to_display_name(text))
      throw UsageError(translatable("A label or a location must be one line, up to 200 bytes."));
  }
  if (!team.organization.empty() && affiliations.organization(team.organization) == nullptr)
    throw UsageError("there is no organisation " + quoted_excerpt(team.organization));
  std::set<std::string> seen;
  std::erase_if(team.groups, [&](const std::string& id) { return !seen.insert(id).second; });
  for (const std::string& id : team.groups) {
    if (affiliations.group(id) == nullptr)
      throw UsageError("there is no group " + quoted_excerpt(id));
  }
}

/// Gives a team a new member's clock if it has none, and their extra time where that is longer.
void take_over_times(contest::Member& team, const contest::Member& newcomer) {
  if (!team.started) team.started = newcomer.started;
  for (const auto& [slug, extra] : newcomer.extra_time)
    team.extra_time[slug] = std::max(team.extra_time[slug], extra);
}

/// Stores the drafts of one call of save_teams(), within its transaction.
class TeamWriter {
 public:
  TeamWriter(Connection& link, contest::Contest& contest, Id actor)
      : link_(link),
        contest_(contest),
        actor_(actor),
        teams_(teams_in(link, contest.id, "{lock}")) {}

  void save(const TeamDraft& draft) {
    contest::Participant* stored =
        draft.id.empty() ? teams_.with_id_or_name(draft.name) : teams_.with_id(draft.id);
    contest::Participant& team = stored != nullptr ? *stored : add(draft);
    const contest::Participant before = team;
    if (!draft.id.empty() && !draft.name.empty()) rename(team, draft.name);
    if (draft.edit) draft.edit(team.member.team.value(), contest_.affiliations);
    require_valid(team.member.team.value(), contest_.affiliations);
    if (stored != nullptr && team != before) ++saved_.changed;
    for (const Id user : draft.members) {
      const auto joined = sql::join_team(link_, {contest_.id, user, actor_}, team.user.id);
      if (!joined) continue;
      ++saved_.joined;
      saved_.moved_submissions += joined->moved_submissions;
      take_over_times(team.member, joined->member);
    }
    if (stored == nullptr || team.member != before.member) {
      sql::save_member(link_, {contest_.id, team.user.id, actor_},
                       stored != nullptr ? std::optional(before.member) : std::nullopt,
                       team.member);
    }
    if (stored == nullptr || team != before) link_.announce({Change::Kind::user, team.user.id});
    saved_.teams.push_back(team.user);
  }

  const SavedTeams& saved() const { return saved_; }

 private:
  /// Returns an id that no team has. It is nobody's login either, except that a team whose only
  /// member logs in as "team7" gets that as its id.
  std::string free_id(const TeamDraft& draft) {
    if (draft.members.size() == 1) {
      std::string login = sql::lock_user(link_, draft.members[0]).name;
      if (login.starts_with("team") && contest::is_icpc_id(login) &&
          teams_.with_id(login) == nullptr)
        return login;
    }
    while (true) {
      std::string id = fmt::format("team{}", ++last_number_);
      if (teams_.with_id(id) == nullptr &&
          !link_.row("SELECT id FROM users WHERE folded_name = $1", {id}))
        return id;
    }
  }

  contest::Participant& add(const TeamDraft& draft) {
    static_assert(contest::most_teams == 2000);
    if (teams_.size() >= contest::most_teams)
      throw UsageError(translatable("A contest can have at most 2000 teams."));
    const std::string id = draft.id.empty() ? free_id(draft) : draft.id;
    const std::string& name = draft.name.empty() ? draft.id : draft.name;
    contest::refuse_if(contest::objection_to_team_id(id));
    contest::refuse_if(contest::objection_to_team_name(name));
    // No login holds a line break, so a team's id never takes one from a user.
    const std::string key = fmt::format("\n{}/{}", contest_.id, case_folded(id));
    const Id row = link_.number(
        "INSERT INTO users (name, folded_name, display_name, password_hash, is_admin, team_in) "
        "VALUES ($1, $2, $3, {empty}, 0, $4) RETURNING id",
        {id, key, name, contest_.id});
    ++saved_.added;
    contest::Participant team;
    team.user = {.id = row, .name = id, .display_name = name, .is_team = true};
    team.member.team.emplace();
    return teams_.add(std::move(team));
  }

  void rename(contest::Participant& team, const std::string& name) {
    const auto details = contest::differences({{"name", team.user.display_name}}, {{"name", name}});
    if (details.empty()) return;
    contest::refuse_if(contest::objection_to_team_name(name));
    link_.run("UPDATE users SET display_name = $2 WHERE id = $1", {team.user.id, name});
    sql::record(link_, {contest::action::team_renamed, actor_, contest_.id, team.user.id, details});
    teams_.rename(team, name);
  }

  Connection& link_;
  contest::Contest& contest_;
  Id actor_;
  TeamIndex teams_;
  std::size_t last_number_ = 0;
  SavedTeams saved_;
};

}  // namespace

std::vector<std::string> ListedTeam::logins() const {
  std::vector<std::string> names;
  names.reserve(members.size());
  for (const contest::User& member : members) names.push_back(member.name);
  return names;
}

std::vector<ListedTeam> list_teams(Database& database, Id contest) {
  return sql::transact(database, sql::Mode::read, [&](Connection& link) {
    std::map<Id, std::vector<contest::User>> members = sql::team_members(link, contest);
    std::vector<ListedTeam> teams;
    for (contest::Participant& team : teams_in(link, contest, "")) {
      const Id id = team.user.id;
      teams.push_back({std::move(team), std::move(members[id])});
    }
    return teams;
  });
}

std::optional<contest::User> find_team(Database& database, Id contest,
                                       const std::string& id_or_name) {
  TeamIndex teams(sql::transact(database, sql::Mode::read,
                                [&](Connection& link) { return teams_in(link, contest, ""); }));
  const contest::Participant* found = teams.with_id_or_name(id_or_name);
  return found != nullptr ? std::optional(found->user) : std::nullopt;
}

SavedTeams save_teams(Database& database, Id contest, const contest::Affiliations& affiliations,
                      const std::vector<TeamDraft>& drafts, Id actor) {
  return sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    SavedTeams saved;
    sql::edit_contest(link, contest, actor, [&](contest::Contest& edited) {
      add_or_replace(edited.affiliations.organizations, affiliations.organizations);
      add_or_replace(edited.affiliations.groups, affiliations.groups);
      TeamWriter writer(link, edited, actor);
      for (const TeamDraft& draft : drafts) writer.save(draft);
      require_valid(edited.affiliations.organizations);
      require_valid(edited.affiliations.groups);
      saved = writer.saved();
    });
    return saved;
  });
}

bool leave_team(Database& database, Id contest, Id user, Id actor) {
  return sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    bool has_left = false;
    sql::edit_contest(link, contest, actor, [&](contest::Contest&) {
      has_left = sql::join_team(link, {contest, user, actor}, 0).has_value();
    });
    return has_left;
  });
}

void delete_team(Database& database, Id contest, Id team, Id actor) {
  const auto remove = [&](Connection& link) {
    if (!link.row("SELECT id FROM users WHERE id = $1 AND team_in = $2", {team, contest})) return;
    const contest::User user = sql::lock_user(link, team);
    for (const sql::Row& row :
         link.rows("SELECT user_id FROM memberships WHERE contest = $1 AND team_id = $2",
                   {contest, team}))
      sql::join_team(link, {contest, row[0].number, actor}, 0);
    if (link.row("SELECT id FROM submissions WHERE user_id = $1 LIMIT 1", {team}) ||
        link.row("SELECT id FROM messages WHERE asker = $1 LIMIT 1", {team})) {
      throw UsageError(translatable(
          "This team has submitted or asked something, so it cannot be deleted. To take it out of "
          "the standings, change its role."));
    }
    link.run("DELETE FROM memberships WHERE user_id = $1", {team});
    // The row stays, as a deleted user's does, so that nobody else gets its number.
    const std::string unused_name = fmt::format("\n{}", team);
    link.run("UPDATE users SET is_deleted = 1, team_in = 0, folded_name = $2 WHERE id = $1",
             {team, unused_name});
    sql::record(link, {contest::action::team_deleted, actor, contest, 0, {user.display_name}});
    link.announce({Change::Kind::user, team});
  };
  sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    sql::edit_contest(link, contest, actor, [&](contest::Contest&) { remove(link); });
  });
}

}  // namespace arbitro::db
