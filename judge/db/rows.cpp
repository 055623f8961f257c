#include "db/rows.hpp"

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "contest/setting_texts.hpp"
#include "db/codec.hpp"
#include "db/events.hpp"

namespace arbitro::db::sql {
namespace {

contest::SettingTexts member_texts(const std::optional<contest::Member>& member) {
  if (!member) return {};
  contest::SettingTexts texts{{"role", to_string(member->role)}};
  if (member->started) texts["started"] = format_instant(*member->started);
  if (member->virtual_start) texts["virtual_start"] = format_instant(*member->virtual_start);
  for (const auto& [slug, extra] : member->extra_time)
    texts[slug.empty() ? "extra_time" : slug + ".extra_time"] = contest::length_text(extra);
  for (const auto& [slug, adjustment] : member->adjustments)
    texts[slug + ".score"] = to_string(adjustment);
  if (const auto& team = member->team) {
    texts.insert({{"label", team->label},
                  {"location", team->location},
                  {"organization", team->organization},
                  {"groups", join(team->groups, ", ")},
                  {"unofficial", team->is_unofficial ? "true" : ""}});
  }
  return texts;
}

std::string team_name(Connection& link, contest::Id team) {
  if (team == 0) return "";
  return link.rows("SELECT display_name FROM users WHERE id = $1", {team}).at(0)[0].bytes;
}

}  // namespace

contest::User user_from(const Row& row) {
  return {row[0].number, row[1].bytes, row[2].bytes, row[3].flag(), row[4].flag(), row[5].flag()};
}

std::optional<contest::User> user_from(const std::optional<Row>& row) {
  return row ? std::optional(user_from(*row)) : std::nullopt;
}

contest::User lock_user(Connection& link, contest::Id user) {
  const auto row = link.row(
      fmt::format("SELECT {} FROM users WHERE id = $1 AND is_deleted = 0 {{lock}}", user_columns),
      {user});
  if (!row) throw UsageError(fmt::format("there is no user {}", user));
  return user_from(*row);
}

void end_credentials(Connection& link, contest::Id user) {
  link.run("DELETE FROM secrets WHERE user_id = $1", {user});
  link.announce({Change::Kind::access, user});
}

std::optional<contest::Member> member_from(const Row& row, std::size_t first) {
  if (row[first].bytes.empty()) return std::nullopt;
  // A role that only a later release knows gives no rights.
  const auto role = contest::member_role_named(row[first].bytes).value_or(contest::Role::outsider);
  contest::Member member{role, row[first + 1].optional_instant(), row[first + 2].optional_instant(),
                         row[first + 3].optional_instant()};
  if (const std::string& extra = row[first + 4].bytes; !extra.empty())
    member.extra_time = decode<contest::ExtraTime>(extra);
  if (const std::string& adjusted = row[first + 5].bytes; !adjusted.empty())
    member.adjustments = decode<contest::Adjustments>(adjusted);
  member.team_id = row[first + 6].number;
  if (const std::string& team = row[first + 7].bytes; !team.empty())
    member.team = decode<contest::Team>(team);
  return member;
}

std::optional<contest::Member> load_member(Connection& link, contest::Id contest,
                                           contest::Id user) {
  const auto row = link.row(
      fmt::format("SELECT {} FROM memberships WHERE contest = $1 AND user_id = $2", member_columns),
      {contest, user});
  return row ? member_from(*row, 0) : std::nullopt;
}

void save_member(Connection& link, const MemberChange& change,
                 const std::optional<contest::Member>& before, const contest::Member& after) {
  const std::string role = to_string(after.role);
  const std::string extra = after.extra_time.empty() ? "" : encode(after.extra_time);
  const std::string adjusted = after.adjustments.empty() ? "" : encode(after.adjustments);
  const std::string team = after.team ? encode(*after.team) : "";
  link.run(fmt::format("INSERT INTO memberships (contest, user_id, {}) VALUES ({}) "
                       "ON CONFLICT (contest, user_id) DO UPDATE SET "
                       "role = $3, joined = $4, started = $5, virtual_start = $6, extra_time = $7, "
                       "adjustments = $8, team_id = $9, team = $10",
                       member_columns, placeholders(1, 10)),
           {change.contest, change.user, role, after.joined.value_or(Instant()),
            after.started.value_or(Instant()), after.virtual_start.value_or(Instant()), extra,
            adjusted, after.team_id, team});
  contest::SettingTexts old = member_texts(before);
  contest::SettingTexts fresh = member_texts(after);
  old["team"] = team_name(link, before ? before->team_id : 0);
  fresh["team"] = team_name(link, after.team_id);
  const auto details = contest::differences(old, fresh);
  record(link,
         {contest::action::member_changed, change.actor, change.contest, change.user, details});
}

contest::Id contest_of_problem(Connection& link, const std::string& key) {
  const std::string slug = contest::contest_slug_of(key);
  return link.number("SELECT id FROM contests WHERE slug = $1", {slug});
}

}  // namespace arbitro::db::sql
