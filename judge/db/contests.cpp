#include "db/contests.hpp"

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "contest/rules_reader.hpp"
#include "contest/setting_texts.hpp"
#include "db/codec.hpp"
#include "db/events.hpp"
#include "db/rows.hpp"
#include "db/secrets.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;

std::string select_contests(std::string_view rest) {
  return fmt::format(
      "SELECT id, slug, version, join_code, state FROM contests WHERE is_deleted = 0 {}", rest);
}

contest::Contest contest_from(const sql::Row& row) {
  auto state = sql::decode<sql::StoredContest>(row[4].bytes);
  contest::Contest contest;
  contest.set(contest::settings_from(state.settings));
  contest.id = row[0].number;
  contest.slug = row[1].bytes;
  contest.version = row[2].number;
  contest.join_code = row[3].bytes;
  contest.problems = std::move(state.problems);
  contest.is_freeze_lifted = state.is_freeze_lifted;
  contest.last_file = std::move(state.last_file);
  contest.affiliations = std::move(state.affiliations);
  for (contest::ContestProblem& problem : contest.problems) problem.contest = contest.slug;
  return contest;
}

std::string state_of(const contest::Contest& contest) {
  const contest::SettingTexts settings = contest::texts_of(contest);
  contest::settings_from(settings);  // This throws if the contest could not be read back.
  contest::require_consistent_rules(contest);
  return sql::encode(sql::StoredContest{settings, contest.problems, contest.is_freeze_lifted,
                                        contest.last_file, contest.affiliations});
}

/// Returns everything about a contest that the audit log follows, as texts that can be compared.
contest::SettingTexts audited_texts(const contest::Contest& contest) {
  contest::SettingTexts texts = contest::texts_of(contest);
  std::vector<std::string> slugs;
  for (const contest::ContestProblem& problem : contest.problems) {
    slugs.push_back(problem.slug);
    texts[problem.slug + ".label"] = problem.label;
    texts[problem.slug + ".tags"] = join(problem.tags, ", ");
    texts[problem.slug + ".color"] = problem.color;
    texts[problem.slug + ".hidden"] = problem.is_hidden ? "true" : "";
    contest::add_rule_texts(problem, texts);
  }
  for (const contest::Organization& organization : contest.affiliations.organizations)
    texts["organization." + organization.id] = organization.name;
  for (const contest::Group& group : contest.affiliations.groups)
    texts["group." + group.id] = group.name;
  texts["problems"] = join(slugs, ", ");
  texts["freeze_lifted"] = contest.is_freeze_lifted ? "true" : "";
  texts["join_code"] = contest.join_code;
  return texts;
}

/// Revisions are never deleted, so a copy is numbered after any that its key has had before.
void copy_problems(Connection& link, const ProblemCopies& copies) {
  if (!copies.empty()) link.run("{one_at_a_time}", {int{sql::revisions_lock}});
  for (const auto& [copy, original] : copies) {
    link.run(
        "INSERT INTO revisions (problem, number, loaded, package, tests, warnings, handout, kit) "
        "SELECT $1, (SELECT COALESCE(MAX(number), 0) + 1 FROM revisions WHERE problem = $1), "
        "loaded, package, tests, warnings, handout, kit FROM revisions WHERE problem = $2 "
        "ORDER BY number DESC LIMIT 1",
        {copy, original});
  }
}

}  // namespace

std::string new_join_code() { return sql::random_text("abcdefghjkmnpqrstuvwxyz23456789", 10); }

std::map<contest::Id, std::int64_t> contest_versions(Database& database) {
  std::map<contest::Id, std::int64_t> versions;
  for (const sql::Row& row :
       sql::read_rows(database, "SELECT id, version FROM contests WHERE is_deleted = 0", {}))
    versions[row[0].number] = row[1].number;
  return versions;
}

std::vector<contest::Contest> all_contests(Database& database) {
  std::vector<contest::Contest> contests;
  for (const sql::Row& row : sql::read_rows(database, select_contests("ORDER BY id"), {}))
    contests.push_back(contest_from(row));
  return contests;
}

std::optional<contest::Contest> find_contest(Database& database, contest::Id id) {
  const auto row = sql::read_row(database, select_contests("AND id = $1"), {id});
  return row ? std::optional(contest_from(*row)) : std::nullopt;
}

std::optional<contest::Contest> find_contest(Database& database, const std::string& slug) {
  const auto row = sql::read_row(database, select_contests("AND slug = $1"), {slug});
  return row ? std::optional(contest_from(*row)) : std::nullopt;
}

contest::Contest add_contest(Database& database, const NewContest& wanted) {
  const std::string& slug = wanted.contest.slug;
  const std::string state = state_of(wanted.contest);
  const std::string code = new_join_code();
  return sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    link.run("{one_at_a_time}", {int{sql::contests_lock}});
    if (link.row("SELECT id FROM contests WHERE slug = $1", {slug}))
      throw SlugTaken(fmt::format("there is already a contest '{}'", slug));
    const contest::Id last = link.number("SELECT MAX(id) FROM contests", {});
    const contest::Id id = slug == contest::main_slug ? contest::main_contest
                                                      : std::max(last, contest::main_contest) + 1;
    link.run(
        "INSERT INTO contests (id, slug, version, join_code, state) VALUES ($1, $2, 1, $3, $4)",
        {id, slug, code, state});
    copy_problems(link, wanted.copies);
    contest::Contest added =
        contest_from({{false, id}, {true, 0, slug}, {false, 1}, {true, 0, code}, {true, 0, state}});
    const auto details = contest::differences(audited_texts({}), audited_texts(added));
    sql::record(link, {contest::action::contest_added, wanted.actor, id, 0, details});
    for (const auto& [user, role] : wanted.roles)
      sql::save_member(link, {id, user, wanted.actor}, std::nullopt, {.role = role});
    link.announce({Change::Kind::contest, id});
    return added;
  });
}

contest::Contest sql::edit_contest(Connection& link, contest::Id id, contest::Id actor,
                                   const ContestEdit& edit, const ProblemCopies& copies) {
  const auto row = link.row(select_contests("AND id = $1 {lock}"), {id});
  if (!row) throw UsageError("the contest has been deleted");
  const contest::Contest before = contest_from(*row);
  contest::Contest after = before;
  edit(after);
  const std::string state = state_of(after);
  if (state == row->at(4).bytes && after.join_code == before.join_code) return after;
  link.run("UPDATE contests SET version = $2, join_code = $3, state = $4 WHERE id = $1",
           {id, ++after.version, after.join_code, state});
  copy_problems(link, copies);
  const auto details = contest::differences(audited_texts(before), audited_texts(after));
  if (!details.empty()) record(link, {contest::action::contest_changed, actor, id, 0, details});
  link.announce({Change::Kind::contest, id});
  return after;
}

contest::Contest edit_contest(Database& database, contest::Id id, contest::Id actor,
                              const ContestEdit& edit, const ProblemCopies& copies) {
  return sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    return sql::edit_contest(link, id, actor, edit, copies);
  });
}

bool delete_contest(Database& database, contest::Id id, contest::Id actor) {
  return sql::transact(database, sql::Mode::durable, [&](Connection& link) {
    const auto row = link.row(select_contests("AND id = $1 {lock}"), {id});
    if (!row) return true;
    if (id == contest::main_contest ||
        link.row("SELECT id FROM submissions WHERE contest = $1 LIMIT 1", {id}))
      return false;
    // The row stays, so that no later contest gets its id. No real slug or code starts with '#'.
    const std::string unused = fmt::format("#{}", id);
    link.run("UPDATE contests SET is_deleted = 1, slug = $2, join_code = $2 WHERE id = $1",
             {id, unused});
    for (const char* table : {"memberships", "feed_entries"})
      link.run(fmt::format("DELETE FROM {} WHERE contest = $1", table), {id});
    sql::record(link, {contest::action::contest_deleted, actor, id, 0, {row->at(1).bytes}});
    link.announce({Change::Kind::contest, id});
    return true;
  });
}

}  // namespace arbitro::db
