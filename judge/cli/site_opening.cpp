#include "cli/site_opening.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "db/accounts.hpp"
#include "db/revisions.hpp"
#include "db/submissions.hpp"
#include "web/stored_settings.hpp"
#include "worker/publisher.hpp"

namespace arbitro {
namespace {

/// Why a contest that is under way keeps its revision; nothing if that is the package as it is.
std::optional<std::string> difference(const Workshop& workshop, const ContestProblem& problem,
                                      const Revision& revision) {
  try {
    if (is_unchanged(workshop, problem, revision)) return std::nullopt;
    return "its package has changed";
  } catch (const std::runtime_error& error) {
    return std::string("its package cannot be read (") + error.what() + ")";
  }
}

}  // namespace

std::vector<KnownLanguage> settle_languages(const Workshop& workshop, Contest& contest) {
  const LanguageTable& table = workshop.compiler.table();
  const Origin& origin = contest.languages_origin;
  for (std::string& name : contest.languages) {
    try {
      name = table.named(name).id;
    } catch (const UnknownLanguage& error) {
      throw PackageError(Diagnostic{origin.file, origin.line, error.what()});
    }
  }
  const std::vector<std::string> installed = installed_languages(workshop.compiler);
  std::vector<KnownLanguage> known;
  for (const Language& language : table.languages) {
    KnownLanguage& one = known.emplace_back(KnownLanguage{
        language.id, language.name, {}, std::ranges::count(installed, language.id) > 0});
    for (const std::string& extension : language.extensions)
      one.extensions.push_back(lower_case(extension.substr(extension.starts_with('.') ? 1 : 0)));
    if (!one.is_installed && std::ranges::count(contest.languages, one.id) > 0)
      log_warning(one.name +
                  " is not installed here, so its submissions will wait for a worker that has it");
  }
  return known;
}

void reconcile(Database& database, Contest& contest, bool is_practice) {
  record_purpose(database, is_practice);
  if (keep_begun_freeze(database, contest))
    log_warning("the freeze has begun, so it stays at " + format_instant(*contest.freeze) +
                "; an admin can lift it under Admin, Settings");
  if (const auto chosen = chosen_languages(database);
      chosen && !contest.languages.empty() && chosen != contest.languages)
    log_warning(
        "the languages are those chosen under Admin, Settings, not those of the contest's file");
}

void load_problems(const Context& context, const Workshop& workshop, Database& database,
                   const Contest& contest) {
  for (const ContestProblem& problem : contest.problems) {
    const auto current = current_revision(database, problem.slug);
    if (current && phase_at(contest, now()) != Phase::before &&
        count_submissions(database, problem.slug).all > 0) {
      if (const auto why = difference(workshop, problem, *current))
        log_warning(problem.slug + " stays as it was loaded, though " + *why +
                    "; an admin can reload it under Admin, Problems");
      continue;
    }
    if (!current && context.options.verbosity != Verbosity::quiet)
      context.console.print_aside("Loading " + problem.slug + "\n");
    const Revision revision = publish(workshop, database, problem, context.console.progress());
    context.console.finish_progress();
    if (current && current->number == revision.number) continue;
    for (const std::string& warning : revision.warnings) log_warning(warning);
  }
}

std::optional<NewUser> first_admin(Database& database) {
  if (std::ranges::any_of(all_users(database), &User::is_admin)) return std::nullopt;
  NewUser admin{"admin", "", new_password(), true};
  for (int number = 2; find_user(database, admin.name); ++number)
    admin.name = "admin" + std::to_string(number);
  try {
    add_users(database, {admin});
    return admin;
  } catch (const NameTaken&) {
    return first_admin(database);  // Another server is starting at this very moment.
  }
}

}  // namespace arbitro
