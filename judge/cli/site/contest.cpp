#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/problem_options.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/contest_export.hpp"
#include "cli/site/contest_files.hpp"
#include "cli/site/contest_import.hpp"
#include "cli/site/contest_teams.hpp"
#include "cli/site/grading_host.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "report/json/parts.hpp"
#include "report/text/table.hpp"
#include "service/grades.hpp"
#include "service/participation.hpp"

namespace arbitro::cli {
namespace {

std::optional<contest::Role> parse_role(const std::string& text) {
  using enum contest::Role;
  for (const contest::Role role : {contestant, assistant, owner}) {
    if (to_string(role) == text) return role;
  }
  return std::nullopt;
}

std::optional<Milliseconds> parse_extension(const std::string& text) {
  const auto length = parse_duration(text);
  if (length < std::chrono::seconds(1)) return std::nullopt;
  return std::chrono::round<Milliseconds>(*length);
}

report::Json contest_summary(const contest::Contest& contest) {
  const auto time = [](const std::optional<Instant>& instant) {
    return instant ? report::Json(format_instant(*instant)) : report::Json();
  };
  const bool has_code = contest.admission == contest::Admission::code && !contest.join_code.empty();
  return {{"slug", contest.slug},
          {"title", contest.title},
          {"kind", to_string(contest.kind)},
          {"access", to_string(contest.admission)},
          {"phase", to_string(contest::phase_at(contest, now()))},
          {"start", time(contest.start)},
          {"end", time(contest.end)},
          {"join_code", has_code ? report::Json(contest.join_code) : report::Json()},
          {"problems", report::array_of(contest.problems, [](const contest::ContestProblem& one) {
             return one.slug;
           })}};
}

report::Json moves_json(const std::vector<service::Move>& moves) {
  const auto place = [](const std::optional<service::Move::Place>& one) {
    return one ? report::Json{{"rank", one->rank}, {"total", report::number(one->total)}}
               : report::Json();
  };
  return report::array_of(moves, [&](const service::Move& move) {
    return report::Json{
        {"user", move.user.name}, {"before", place(move.before)}, {"after", place(move.after)}};
  });
}

contest::Contest contest_named(db::Database& database, const std::string& slug) {
  if (auto found = db::find_contest(database, slug)) return std::move(*found);
  std::vector<std::string> slugs;
  for (const contest::Contest& contest : db::all_contests(database)) slugs.push_back(contest.slug);
  throw UsageError(database.description() + " has no contest " + quoted_excerpt(slug) +
                   (slugs.empty() ? "" : "; " + suggest(slug, slugs)));
}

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
  if (!db::find_user(database, name)) {
    if (auto team = db::find_team(database, contest.id, name)) return std::move(*team);
  }
  const contest::Id user = users_named(database, {name}).at(0);
  const contest::Id id = db::find_access(database, contest.slug, user).value().participant;
  return db::find_user(database, id).value();
}

void print_outcome(const Context& context, const report::Json& json, const std::string& text) {
  context.console.print(context.options.json ? report::dump(json) : printable(text) + "\n");
}

class ContestCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro contest add homework-2.yaml --data course-data\n"
           "  arbitro contest enrol homework-2 grace --role assistant --data course-data\n"
           "  arbitro contest enrol cup ada alan --team Engines --group North\n"
           "  arbitro contest extend homework-2 ada --by 2d --data course-data\n"
           "  arbitro contest export homework-2 --out export/ --data course-data";
  }

  void declare(OptionList& options) override {
    options.argument("ACTION", action_, "add, list, enrol, teams, import, extend or export")
        .require();
    options.list("WORDS", "", words_, "For add, a FILE; otherwise CONTEST, and USER... or FILE...");
    site_.declare(options);
    declare_link_root(options, link_root_);
    options.parsed("--role", "ROLE", role_, "For enrol: contestant, assistant or owner",
                   "contestant, assistant or owner", parse_role);
    team_.declare(options);
    options.parsed("--by", "LENGTH", extension_, "For extend: the time to add",
                   "a length such as 10m or 2d", parse_extension);
    options.text("--problem", "SLUG", problem_, "For extend: only this problem");
    options.text("--assignment", "NAME", assignment_, "For extend and export: only this assignment")
        .excludes = "--problem";
    options.text("-o,--out", "DIR", folder_, "For export: where the grades and the sources go");
    options.flag("--replace", may_replace_, "For add: allow all the problems to be replaced");
    import_.declare(options);
    options.flag("--dry-run", is_dry_run_, "For add, import and extend: only show the effects");
  }

  ExitStatus run(const Context& context) const override {
    const std::vector<std::string> actions{"add",    "list",   "enrol", "teams",
                                           "import", "extend", "export"};
    if (std::ranges::count(actions, action_) == 0)
      throw UsageError("unknown action " + quoted_excerpt(action_) + "; " +
                       suggest(action_, actions));
    if (action_ == "add") add(context);
    if (action_ == "list") list(context);
    if (action_ == "enrol") enrol(context);
    if (action_ == "teams") list_teams(context);
    if (action_ == "import") import_teams(context);
    if (action_ == "extend") extend(context);
    if (action_ == "export") write_out(context);
    return ExitStatus::success;
  }

 private:
  /// Throws unless `are_words_right`, and no option of another action is given.
  void require_usage(bool are_words_right, const std::string& usage) const {
    const bool has_stray_option = (role_ && !contains(usage, "--role")) ||
                                  (team_.is_any_given() && !contains(usage, "--team")) ||
                                  (extension_ && !contains(usage, "--by")) ||
                                  (!problem_.empty() && !contains(usage, "--problem")) ||
                                  (!assignment_.empty() && !contains(usage, "--assignment")) ||
                                  (!folder_.empty() && !contains(usage, "--out")) ||
                                  (is_dry_run_ && !contains(usage, "--dry-run")) ||
                                  (may_replace_ && !contains(usage, "--replace]")) ||
                                  (import_.is_any_given() && !contains(usage, "--logins")) ||
                                  (link_root_ && !contains(usage, "--root"));
    if (!are_words_right || has_stray_option) throw UsageError("write: arbitro contest " + usage);
  }

  void add(const Context& context) const {
    require_usage(words_.size() == 1, "add FILE [--root DIR] [--replace] [--dry-run]");
    const SiteLocation location = site_.location();
    contest::Contest file = read_contest_files(words_, location, link_root_).at(0);
    if (!is_dry_run_) make_site_folder_with_warning(location);
    const GradingHost host(context, location, 0);
    resolve_languages(host.workshop(), file);
    using enum db::Database::IfAbsent;
    db::Database database(location.url, is_dry_run_ ? refuse : create);
    const service::FileUpdate update(database, std::move(file), false);
    if (update.replaces_every_problem() && !may_replace_ && !is_dry_run_) {
      throw UsageError(
          fmt::format("{} would replace all the problems of the contest '{}'; give the file a "
                      "'slug' of its own, or add --replace",
                      words_[0], update.result().slug));
    }
    const std::vector<service::Move> moves = warn_of_effects(update);
    const contest::Contest stored =
        is_dry_run_ ? update.result() : store_contest(context, host.workshop(), database, update);

    report::Json json = contest_summary(stored);
    json["moves"] = moves_json(moves);
    const char* done = update.is_new() ? "Added" : "Updated";
    const char* planned = update.is_new() ? "Would add" : "Would update";
    std::string text = fmt::format("{} {} in {}", is_dry_run_ ? planned : done, stored.slug,
                                   database.description());
    for (const std::string& change : update.changes()) text += "\n  " + change;
    if (!json["join_code"].is_null()) text += "\nThe join code is " + stored.join_code;
    print_outcome(context, json, text);
  }

  void list(const Context& context) const {
    require_usage(words_.empty(), "list");
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    const report::Json contests = report::array_of(db::all_contests(database), contest_summary);
    if (context.options.json) {
      context.console.print(report::dump({{"contests", contests}}));
      return;
    }
    const std::vector<std::string> columns{"slug",  "title", "kind",   "phase",
                                           "start", "end",   "access", "join_code"};
    report::Table table(columns, std::string(columns.size(), 'l'));
    for (const report::Json& contest : contests) {
      std::vector<report::Table::Cell> row;
      row.reserve(columns.size());
      for (const std::string& key : columns)
        row.push_back({contest[key].is_null() ? "" : contest[key].get<std::string>()});
      table.add(std::move(row));
    }
    context.console.print(table.render(context.console.palette()));
  }

  void enrol(const Context& context) const {
    require_usage(words_.size() >= (team_.has_team() ? 1U : 2U),
                  "enrol CONTEST USER... [--role ROLE] [--team NAME | --no-team]");
    team_.require_consistent();
    if (team_.has_team() && role_ > contest::Role::contestant)
      throw UsageError("only contestants can be in a team");
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    const contest::Contest contest = contest_named(database, words_[0]);
    const std::vector<std::string> names(words_.begin() + 1, words_.end());
    const std::vector<contest::Id> users = users_named(database, names);
    if (team_.has_team()) {
      TeamOptions::Outcome outcome = team_.enrol(database, contest, users);
      outcome.json["users"] = names;
      print_outcome(context, outcome.json, outcome.text);
      return;
    }
    const std::size_t left = team_.leaves_team() ? leave_teams(database, contest.id, users) : 0;
    const std::size_t changed =
        left + db::edit_members(database, contest, users, contest::command_line,
                                service::enrolling(role_));
    const std::size_t kept = names.size() - std::min(changed, names.size());
    print_outcome(context, {{"contest", contest.slug}, {"users", names}, {"changed", changed}},
                  fmt::format("Enrolled {} in {}{}", counted(changed, "user"), contest.slug,
                              kept == 0 ? "" : fmt::format("; {} enrolled already", kept)));
  }

  void list_teams(const Context& context) const {
    require_usage(words_.size() == 1, "teams CONTEST");
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    const contest::Contest contest = contest_named(database, words_[0]);
    const std::vector<db::ListedTeam> teams = db::list_teams(database, contest.id);
    context.console.print(context.options.json
                              ? report::dump(teams_json(contest, teams))
                              : teams_table(contest, teams).render(context.console.palette()));
  }

  void import_teams(const Context& context) const {
    require_usage(words_.size() >= 2, ImportOptions::usage);
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    import_.import_files(context, database, contest_named(database, words_[0]),
                         {words_.begin() + 1, words_.end()}, is_dry_run_);
  }

  void extend(const Context& context) const {
    require_usage(
        words_.size() == 2 && extension_,
        "extend CONTEST USER --by LENGTH [--problem SLUG | --assignment NAME] [--dry-run]");
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    contest::Contest contest = contest_named(database, words_[0]);
    if (!problem_.empty() && contest.find(problem_) == nullptr)
      throw UsageError(contest.slug + " has no problem " + quoted_excerpt(problem_));
    const contest::User participant = participant_named(database, contest, words_[1]);
    const contest::Id user = participant.id;
    const auto membership = [&] {
      return contest::member_or_default(
          contest, db::find_access(database, contest.slug, user).value().member);
    };
    const std::vector<std::string> slugs =
        assignment_.empty() ? std::vector{problem_} : contest::slugs_in(contest, assignment_);
    const db::MemberEdit edit = service::extending(contest, slugs, *extension_, true);
    contest::Member member = membership();
    edit(member);
    const std::vector<service::Move> moves =
        service::moves_if_edited(database, contest, user, edit);
    warn_of_moves(contest.slug, moves);
    if (!is_dry_run_) {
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
         {"user", words_[1]},
         {"extra_time", extra},
         {"end", end.empty() ? report::Json() : report::Json(end)},
         {"due", due.empty() ? report::Json() : report::Json(due)},
         {"moves", moves_json(moves)}},
        fmt::format("{} {} {} of extra time in {}{}",
                    participant.is_team ? "The team " + participant.display_name : words_[1],
                    is_dry_run_ ? "would have" : "now has", extra,
                    slugs[0].empty() ? contest.slug : join_some(slugs), until));
  }

  void write_out(const Context& context) const {
    require_usage(words_.size() == 1 && !folder_.empty(),
                  "export CONTEST --out DIR [--assignment NAME]");
    db::Database database(site_.location().url, db::Database::IfAbsent::refuse);
    const service::LoadedContest loaded = service::restricted_to(
        service::load_contest(database, contest_named(database, words_[0])), assignment_);
    const ExportCounts counts = export_contest(database, loaded, folder_);
    if (counts.unknown_totals > 0)
      log_warning("the totals of " + counted(counts.unknown_totals, "student") +
                  " wait for a result or a rejudge");
    print_outcome(context,
                  {{"contest", loaded.contest.slug},
                   {"folder", folder_},
                   {"students", counts.students},
                   {"submissions", counts.submissions},
                   {"pending", counts.unknown_totals}},
                  fmt::format("Exported {} and {} to {}", counted(counts.students, "student"),
                              counted(counts.submissions, "submission"), folder_));
  }

  std::string action_;
  std::vector<std::string> words_;
  DatabaseOptions site_;
  std::optional<Path> link_root_;
  std::optional<contest::Role> role_;
  TeamOptions team_;
  std::optional<Milliseconds> extension_;
  std::string problem_;
  std::string assignment_;
  std::string folder_;
  ImportOptions import_;
  bool may_replace_ = false;
  bool is_dry_run_ = false;
};

}  // namespace

std::unique_ptr<Command> contest_command() { return std::make_unique<ContestCommand>(); }

}  // namespace arbitro::cli
