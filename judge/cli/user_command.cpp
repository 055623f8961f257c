#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/site_place.hpp"
#include "contest/user_list.hpp"
#include "db/enrolment.hpp"
#include "report/json/site.hpp"

namespace arbitro::cli {
namespace {

void tell(const Context& context, const std::string& text) {
  if (context.options.verbosity != Verbosity::quiet)
    context.console.print_aside(printable(text) + "\n");
}

void print_secret(const Context& context, const std::string& kind, const std::string& secret) {
  context.console.print(context.options.json ? report::to_json(report::NamedTexts{
                                                   {"user", context.options.user}, {kind, secret}})
                                             : secret + "\n");
}

/// Users may come before the first start, but so may a misspelt folder.
void prepare_aloud(const SitePlace& place) {
  if (std::error_code ignored; !place.folder.empty() && !exists(place.folder, ignored))
    log_warning("there was no site in " + place.folder.string() + ", so this makes a new one");
  prepare(place);
}

void import_list(const Context& context, const SitePlace& place) {
  const Path file = context.options.user;
  const std::vector<contest::NewUser> listed =
      contest::parse_user_list(file, read_file(file, mebibyte));
  prepare_aloud(place);
  db::Database database(place.url, db::Database::IfAbsent::create);
  const db::Enrolment enrolment = db::enrol(database, listed);
  if (!enrolment.known.empty())
    log_warning("already there, and left as they were: " + join_some(enrolment.known) +
                "; another person of the same name needs a username of their own");
  std::vector<report::NamedTexts> rows;
  rows.reserve(enrolment.added.size());
  for (const contest::NewUser& user : enrolment.added)
    rows.push_back({{"user", user.name}, {"name", user.display_name}, {"password", user.password}});
  context.console.print(context.options.json ? report::to_json("users", rows)
                                             : contest::to_csv(enrolment.added));
  tell(context, "Added " + counted(rows.size(), "user") + " to " + database.description());
}

void add_one(const Context& context, const SitePlace& place) {
  const Options& options = context.options;
  const contest::NewUser user{options.user, options.display_name, db::new_password(),
                              options.admin};
  prepare_aloud(place);
  db::Database database(place.url, db::Database::IfAbsent::create);
  db::add_users(database, {user});
  print_secret(context, "password", user.password);
  tell(context, "Added " + user.name + " to " + database.description());
}

void renew_secret(const Context& context, const SitePlace& place) {
  db::Database database(place.url, db::Database::IfAbsent::refuse);
  const auto user = db::find_user(database, context.options.user);
  if (!user)
    throw UsageError(database.description() + " has no user " +
                     quoted_excerpt(context.options.user));
  if (context.options.action == "token") {
    print_secret(context, "token", db::issue_token(database, user->id));
    return;
  }
  const std::string password = db::new_password();
  db::set_password(database, user->id, password);
  db::revoke_tokens(database, user->id);
  print_secret(context, "password", password);
}

}  // namespace

ExitStatus user_command(Context& context) {
  const Options& options = context.options;
  if (options.action != "add" && (options.admin || !options.display_name.empty()))
    throw UsageError("--admin and --name go only with user add");
  if (options.action == "add") {
    add_one(context, site_place(options));
  } else if (options.action == "import") {
    import_list(context, site_place(options));
  } else if (options.action == "password" || options.action == "token") {
    renew_secret(context, site_place(options));
  } else {
    throw UsageError("unknown action " + quoted_excerpt(options.action) + "; " +
                     suggest(options.action, {"add", "password", "token", "import"}));
  }
  return ExitStatus::success;
}

}  // namespace arbitro::cli
