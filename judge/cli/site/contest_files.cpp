#include "cli/site/contest_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "cli/locations.hpp"
#include "contest/contest_file.hpp"
#include "db/revisions.hpp"
#include "db/submissions.hpp"
#include "formats/package.hpp"
#include "worker/publisher.hpp"

namespace arbitro::cli {
namespace {

/// Describes how a problem's package differs from its loaded `revision`, for use in a warning.
/// Returns nullopt if the package is unchanged.
std::optional<std::string> describe_package_change(const worker::Workshop& workshop,
                                                   const contest::ContestProblem& problem,
                                                   const contest::Revision& revision) {
  try {
    if (worker::is_unchanged(workshop, problem, revision)) return std::nullopt;
    return "its package has changed, or this release reads more from it";
  } catch (const std::runtime_error& error) {
    return std::string("its package cannot be read (") + error.what() + ")";
  }
}

void load_problem(const Context& context, const worker::Workshop& workshop, db::Database& database,
                  const contest::ContestProblem& problem, bool has_started) {
  const std::string key = problem.key();
  const auto current = db::current_revision(database, key);
  if (current && problem.is_missing) {
    log_warning(key + " stays as it was loaded, because there is no " + problem.package);
    return;
  }
  if (current && has_started && db::count_submissions(database, key).all > 0) {
    if (const auto why = describe_package_change(workshop, problem, *current))
      log_warning(key + " stays as it was loaded, though " + *why +
                  "; an owner can reload it on the site");
    return;
  }
  if (!current && context.options.verbosity != Verbosity::quiet)
    context.console.print_to_stderr("Loading " + key + "\n");
  const contest::Revision revision =
      worker::publish(workshop, database, problem, context.console.progress());
  context.console.finish_progress();
  if (current && current->number == revision.number) return;
  for (const std::string& warning : revision.warnings) log_warning(warning);
}

std::string place_text(const std::optional<service::Move::Place>& place) {
  if (!place) return "not ranked";
  std::string text = fmt::format("rank {} with {}", place->rank, place->total.rounded());
  if (place->penalty > Milliseconds())
    text += fmt::format(" and {} min", contest::whole_minutes(place->penalty));
  return place->pending > 0 ? fmt::format("{} ({} pending)", text, place->pending) : text;
}

}  // namespace

std::vector<contest::Contest> read_contest_files(const std::vector<std::string>& files,
                                                 const SiteLocation& location,
                                                 const std::optional<Path>& link_root) {
  const std::vector<std::string> bundled = formats::bundled_problems(bundle_folder());
  const auto is_stored = std::bind_front(db::site_has_problem, location.url);
  std::vector<contest::Contest> contests;
  for (const std::string& file : files) {
    contest::Contest contest = contest::read_contest(file, bundled, is_stored);
    const auto same = std::ranges::find(contests, contest.slug, &contest::Contest::slug);
    if (same != contests.end()) {
      throw UsageError(
          fmt::format("{} and {} are both the contest '{}'; give each a 'slug' of its own",
                      files[same - contests.begin()], file, contest.slug));
    }
    for (contest::ContestProblem& problem : contest.problems) {
      if (link_root) problem.link_root = absolute(*link_root);
    }
    contests.push_back(std::move(contest));
  }
  return contests;
}

void resolve_languages(const worker::Workshop& workshop, contest::Contest& contest) {
  const Origin& origin = contest.languages_origin;
  for (std::string& name : contest.languages) {
    try {
      name = workshop.compiler.table().named(name).id;
    } catch (const languages::UnknownLanguage& error) {
      throw PackageError(Diagnostic{origin.file, origin.line, error.what()});
    }
  }
}

void warn_of_moves(const std::string& slug, const std::vector<service::Move>& moves) {
  if (moves.empty()) return;
  std::string text = "this change moves results in " + slug + ":";
  for (const service::Move& move : moves)
    text += fmt::format("\n  {}: {} → {}", move.user.name, place_text(move.before),
                        place_text(move.after));
  log_warning(text);
}

std::vector<service::Move> warn_of_effects(const service::FileUpdate& update) {
  const std::string& slug = update.result().slug;
  for (const std::string& warning : update.warnings()) log_warning(slug + ": " + warning);
  std::vector<service::Move> moves = update.moves();
  warn_of_moves(slug, moves);
  return moves;
}

contest::Contest store_contest(const Context& context, const worker::Workshop& workshop,
                               db::Database& database, const service::FileUpdate& update) {
  const bool has_started = contest::phase_at(update.result(), now()) != contest::Phase::before;
  for (const contest::ContestProblem& problem : update.result().problems) {
    if (!problem.package.empty()) load_problem(context, workshop, database, problem, has_started);
  }
  return update.store();
}

}  // namespace arbitro::cli
