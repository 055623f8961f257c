// `contest add` and `contest list`.
#include <fmt/core.h>

#include "cli/site/contest/actions.hpp"
#include "cli/site/contest_files.hpp"
#include "cli/site/grading_host.hpp"
#include "db/contests.hpp"

namespace arbitro::cli {
namespace {

report::Json contest_summary(const contest::Contest& contest) {
  const bool has_code = contest.admission == contest::Admission::code && !contest.join_code.empty();
  return {{"slug", contest.slug},
          {"title", contest.title},
          {"kind", to_string(contest.kind)},
          {"access", to_string(contest.admission)},
          {"phase", to_string(contest::phase_at(contest, now()))},
          {"start", report::time_or_null(contest.start)},
          {"end", report::time_or_null(contest.end)},
          {"join_code", has_code ? report::Json(contest.join_code) : report::Json()},
          {"problems", report::array_of(contest.problems, [](const contest::ContestProblem& one) {
             return one.slug;
           })}};
}

}  // namespace

void add_contest(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.size() == 1, "add FILE [--root DIR] [--replace] [--dry-run]");
  const SiteLocation location = given.site.location();
  contest::Contest file = read_contest_files(given.words, location, given.link_root).at(0);
  if (!given.is_dry_run) make_site_folder_with_warning(location);
  const GradingHost host(context, location, 0);
  resolve_languages(host.workshop(), file);
  using enum db::Database::IfAbsent;
  db::Database database(location.url, given.is_dry_run ? refuse : create);
  const service::FileUpdate update(database, std::move(file), false);
  if (update.replaces_every_problem() && !given.may_replace && !given.is_dry_run) {
    throw UsageError(
        fmt::format("{} would replace all the problems of the contest '{}'; give the file a "
                    "'slug' of its own, or add --replace",
                    given.words[0], update.result().slug));
  }
  const std::vector<service::Move> moves = warn_of_effects(update);
  const contest::Contest stored = given.is_dry_run
                                      ? update.result()
                                      : store_contest(context, host.workshop(), database, update);

  report::Json json = contest_summary(stored);
  json["moves"] = moves_json(moves);
  const char* done = update.is_new() ? "Added" : "Updated";
  const char* planned = update.is_new() ? "Would add" : "Would update";
  std::string text = fmt::format("{} {} in {}", given.is_dry_run ? planned : done, stored.slug,
                                 database.description());
  for (const std::string& change : update.changes()) text += "\n  " + change;
  if (!json["join_code"].is_null()) text += "\nThe join code is " + stored.join_code;
  print_outcome(context, json, text);
}

void list_contests(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.empty(), "list");
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  const report::Json contests = report::array_of(db::all_contests(database), contest_summary);
  if (context.options.json) {
    context.console.print(report::dump_result({{"contests", contests}}));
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

}  // namespace arbitro::cli
