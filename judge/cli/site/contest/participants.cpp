// `contest enrol`, `teams`, `import` and `extend`.
#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/site/contest/actions.hpp"
#include "cli/site/contest_files.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "service/participation.hpp"

namespace arbitro::cli {
namespace {

std::vector<contest::Id> users_named(db::Database& database,
                                     const std::vector<std::string>& names) {
  service::FoundUsers found = service::find_users(database, names);
  if (!found.unknown.empty())
    throw UsageError(database.description() + " has no user " +
                     printable(join_some(found.unknown)) + "; nothing was changed");
  return std::move(found.ids);
}

/// Returns how many of the users were in a team.
std::size_t leave_teams(db::Database& database, contest::Id contest,
                        const std::vector<contest::Id>& users) {
  return std::ranges::count_if(users, [&](contest::Id user) {
    return db::leave_team(database, contest, user, contest::command_line);
  });
}

/// Returns the team of the user with this name, or else the user, or else the team of this name.
contest::User participant_named(db::Database& database, const contest::Contest& contest,
                                const std::string& name) {
  std::optional<contest::User> team = db::find_team(database, contest.id, name);
  if (team && !db::find_user(database, name)) return std::move(*team);
  const contest::Id user = users_named(database, {name}).at(0);
  const contest::Id id = db::find_access(database, contest.slug, user).value().participant;
  if (team && team->id != id)
    log_warning(quoted_excerpt(name) +
                " is taken for the user; for the team, name one of its members");
  return db::find_user(database, id).value();
}

void warn_of_removed_teams(db::Database& database, contest::Id contest,
                           const std::vector<contest::Id>& users) {
  const auto is_named = [&](const contest::User& one) {
    return std::ranges::count(users, one.id) > 0;
  };
  for (const auto& [team, members] : db::list_teams(database, contest)) {
    if (team.member.role != contest::Role::outsider || std::ranges::none_of(members, is_named))
      continue;
    log_warning(fmt::format("an owner has removed the team {}, so its members cannot take part",
                            quoted_excerpt(team.user.display_name)));
  }
}

}  // namespace

void enrol_users(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.size() >= (given.team.has_team() ? 1U : 2U),
                      "enrol CONTEST USER... [--role ROLE] [--team NAME | --no-team]");
  given.team.require_consistent();
  if (given.team.has_team() && given.role > contest::Role::contestant)
    throw UsageError("only contestants can be in a team");
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  const contest::Contest contest = contest_named(database, given.words[0]);
  const std::vector<std::string> names(given.words.begin() + 1, given.words.end());
  const std::vector<contest::Id> users = users_named(database, names);
  if (given.team.has_team()) {
    TeamOptions::Outcome outcome = given.team.enrol(database, contest, users);
    warn_of_removed_teams(database, contest.id, users);
    outcome.json["users"] = names;
    print_outcome(context, outcome.json, outcome.text);
    return;
  }
  const std::size_t left = given.team.leaves_team() ? leave_teams(database, contest.id, users) : 0;
  const std::size_t enrolled = db::edit_members(database, contest, users, contest::command_line,
                                                service::enrolling(given.role));
  warn_of_removed_teams(database, contest.id, users);
  const std::size_t changed = std::min(left + enrolled, names.size());
  std::string text = fmt::format("Enrolled {} in {}", counted(changed, "user"), contest.slug);
  if (changed < names.size()) text += fmt::format("; {} enrolled already", names.size() - changed);
  if (left > 0)
    text += "\n" + counted(left, "user") +
            " left a team, with anything that they had sent on their own";
  print_outcome(context, {{"contest", contest.slug}, {"users", names}, {"changed", changed}}, text);
}

void list_teams(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.size() == 1, "teams CONTEST");
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  const contest::Contest contest = contest_named(database, given.words[0]);
  const std::vector<db::ListedTeam> teams = db::list_teams(database, contest.id);
  context.console.print(context.options.json
                            ? report::dump_result(teams_json(contest, teams))
                            : teams_table(contest, teams).render(context.console.palette()));
}

void import_teams(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.size() >= 2, ImportOptions::usage);
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  given.import.import_files(context, database, contest_named(database, given.words[0]),
                            {given.words.begin() + 1, given.words.end()}, given.is_dry_run);
}

void extend_time(const Context& context, const ContestArguments& given) {
  given.require_usage(
      given.words.size() == 2 && given.extension,
      "extend CONTEST USER --by LENGTH [--problem SLUG | --assignment NAME] [--dry-run]");
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  contest::Contest contest = contest_named(database, given.words[0]);
  if (!given.problem.empty() && contest.find(given.problem) == nullptr)
    throw UsageError(contest.slug + " has no problem " + quoted_excerpt(given.problem));
  const contest::User participant = participant_named(database, contest, given.words[1]);
  const contest::Id user = participant.id;
  const auto membership = [&] {
    return contest::member_or_default(contest,
                                      db::find_access(database, contest.slug, user).value().member);
  };
  const std::vector<std::string> slugs = given.assignment.empty()
                                             ? std::vector{given.problem}
                                             : contest::slugs_in(contest, given.assignment);
  const db::MemberEdit edit = service::extending(contest, slugs, *given.extension, true);
  contest::Member member = membership();
  edit(member);
  const std::vector<service::Move> moves = service::moves_if_edited(database, contest, user, edit);
  warn_of_moves(contest.slug, moves);
  if (!given.is_dry_run) {
    db::edit_members(database, contest, {user}, contest::command_line, edit);
    member = membership();
  }

  const contest::Period period = contest::period_of(contest, member, slugs[0]);
  const std::string extra = contest::length_text(member.extra_time[slugs[0]]);
  const std::string end = period.end && !period.awaits_clock ? format_instant(*period.end) : "";
  const std::string due = period.due ? format_instant(*period.due) : "";
  const std::string until =
      (due.empty() ? "" : ", due " + due) + (end.empty() || end == due ? "" : ", until " + end);
  print_outcome(
      context,
      {{"contest", contest.slug},
       {"user", given.words[1]},
       {"extra_time", extra},
       {"end", end.empty() ? report::Json() : report::Json(end)},
       {"due", due.empty() ? report::Json() : report::Json(due)},
       {"moves", moves_json(moves)}},
      fmt::format("{} {} {} of extra time in {}{}",
                  participant.is_team ? "The team " + participant.display_name : given.words[1],
                  given.is_dry_run ? "would have" : "now has", extra,
                  slugs[0].empty() ? contest.slug : join_some(slugs), until));
}

}  // namespace arbitro::cli
