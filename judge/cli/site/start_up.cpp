#include "cli/site/start_up.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "db/revisions.hpp"
#include "db/settings.hpp"
#include "db/submissions.hpp"
#include "service/file_update.hpp"
#include "worker/publisher.hpp"

namespace arbitro::cli {

std::vector<std::string> bare_extensions_of(const languages::Language& language) {
  std::vector<std::string> extensions;
  extensions.reserve(language.extensions.size());
  for (const std::string& extension : language.extensions)
    extensions.push_back(lower_case(extension.substr(extension.starts_with('.') ? 1 : 0)));
  return extensions;
}

std::vector<web::KnownLanguage> known_languages(const worker::Workshop& workshop) {
  const std::vector<std::string> installed = worker::installed_languages(workshop.compiler);
  std::vector<web::KnownLanguage> known;
  for (const languages::Language& language : workshop.compiler.table().languages) {
    web::KnownLanguage& one = known.emplace_back();
    one.id = language.id;
    one.name = language.name;
    one.is_installed = std::ranges::count(installed, language.id) > 0;
    one.shebang = language.shebang;
    one.extensions = bare_extensions_of(language);
  }
  return known;
}

bool is_practice_site(db::Database& database) {
  if (service::awaits_first_file(database)) {
    throw UsageError(database.description() +
                     " holds a contest whose settings are only in its file; name that file once");
  }
  const auto main = db::find_contest(database, contest::main_contest);
  if (main) return main->last_file && main->last_file->is_practice_site;
  // The first release's practice site may have submissions, but has no stored contest.
  return db::contest_versions(database).empty() ||
         !db::list_submissions(database, {.contest = contest::main_contest, .most = 1}).empty();
}

void prepare_languages(const worker::Workshop& workshop, db::Database& database,
                       const std::vector<contest::Contest>& contests,
                       const std::vector<web::KnownLanguage>& languages) {
  std::string table;
  for (const web::KnownLanguage& language : languages) {
    table += language.id + " ";
    const auto allows = [&](const contest::Contest& contest) {
      return std::ranges::count(contest.languages, language.id) > 0;
    };
    if (!language.is_installed && std::ranges::any_of(contests, allows))
      log_warning(language.name +
                  " is not installed here, so its submissions will wait for a worker that has it");
  }
  constexpr const char* setting = "language_table";
  if (db::read_setting(database, setting) == table) return;
  for (const contest::Contest& contest : contests) {
    for (const contest::ContestProblem& problem : contest.problems) {
      if (const auto revision = db::current_revision(database, problem.key()))
        worker::offer_new_languages(workshop, database, *revision);
    }
  }
  db::write_setting(database, setting, table);
}

std::optional<contest::NewUser> create_first_admin(db::Database& database) {
  if (db::has_admin(database)) return std::nullopt;
  contest::NewUser admin{"admin", "", db::new_password(), true};
  for (int number = 2; db::find_user(database, admin.name); ++number)
    admin.name = "admin" + std::to_string(number);
  try {
    db::add_users(database, {admin});
    return admin;
  } catch (const db::NameTaken&) {
    // Another server that is starting has just taken the name.
    return create_first_admin(database);
  }
}

}  // namespace arbitro::cli
