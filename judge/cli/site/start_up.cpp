#include "cli/site/start_up.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "db/revisions.hpp"
#include "db/submissions.hpp"
#include "web/stored_settings.hpp"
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

}  // namespace

std::vector<web::KnownLanguage> resolve_languages(const worker::Workshop& workshop,
                                                  contest::Contest& contest) {
  const languages::LanguageTable& table = workshop.compiler.table();
  const Origin& origin = contest.languages_origin;
  for (std::string& name : contest.languages) {
    try {
      name = table.named(name).id;
    } catch (const languages::UnknownLanguage& error) {
      throw PackageError(Diagnostic{origin.file, origin.line, error.what()});
    }
  }
  const std::vector<std::string> installed = worker::installed_languages(workshop.compiler);
  std::vector<web::KnownLanguage> known;
  for (const languages::Language& language : table.languages) {
    web::KnownLanguage& one =
        known.emplace_back(web::KnownLanguage{language.id,
                                              language.name,
                                              {},
                                              std::ranges::count(installed, language.id) > 0,
                                              language.shebang});
    for (const std::string& extension : language.extensions)
      one.extensions.push_back(lower_case(extension.substr(extension.starts_with('.') ? 1 : 0)));
    if (!one.is_installed && std::ranges::count(contest.languages, one.id) > 0)
      log_warning(one.name +
                  " is not installed here, so its submissions will wait for a worker that has it");
  }
  return known;
}

void apply_stored_settings(db::Database& database, contest::Contest& contest, bool is_practice) {
  web::record_purpose(database, is_practice);
  if (web::keep_begun_freeze(database, contest))
    log_warning("the freeze has begun, so it stays at " + format_instant(*contest.freeze) +
                "; an admin can lift it under Admin, Settings");
  if (const auto chosen = web::chosen_languages(database);
      chosen && !contest.languages.empty() && chosen != contest.languages)
    log_warning(
        "the languages are those chosen under Admin, Settings, not those of the contest's file");
}

void load_problems(const Context& context, const worker::Workshop& workshop, db::Database& database,
                   const contest::Contest& contest) {
  for (const contest::ContestProblem& problem : contest.problems) {
    const auto current = db::current_revision(database, problem.slug);
    if (current && contest::phase_at(contest, now()) != contest::Phase::before &&
        db::count_submissions(database, problem.slug).all > 0) {
      if (const auto why = describe_package_change(workshop, problem, *current))
        log_warning(problem.slug + " stays as it was loaded, though " + *why +
                    "; an admin can reload it under Admin, Problems");
      continue;
    }
    if (!current && context.options.verbosity != Verbosity::quiet)
      context.console.print_to_stderr("Loading " + problem.slug + "\n");
    const contest::Revision revision =
        worker::publish(workshop, database, problem, context.console.progress());
    context.console.finish_progress();
    if (current && current->number == revision.number) continue;
    for (const std::string& warning : revision.warnings) log_warning(warning);
  }
}

std::optional<contest::NewUser> create_first_admin(db::Database& database) {
  if (std::ranges::any_of(db::all_users(database), &contest::User::is_admin)) return std::nullopt;
  contest::NewUser admin{"admin", "", db::new_password(), true};
  for (int number = 2; db::find_user(database, admin.name); ++number)
    admin.name = "admin" + std::to_string(number);
  try {
    db::add_users(database, {admin});
    return admin;
  } catch (const db::NameTaken&) {
    return create_first_admin(
        database);  // Another server that is starting has just taken the name.
  }
}

}  // namespace arbitro::cli
