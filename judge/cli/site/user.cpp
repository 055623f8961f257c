#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/location.hpp"
#include "contest/user_list.hpp"
#include "db/credentials.hpp"
#include "report/json/site.hpp"
#include "service/user_import.hpp"

namespace arbitro::cli {
namespace {

void print_status(const Context& context, const std::string& text) {
  if (context.options.verbosity != Verbosity::quiet)
    context.console.print_to_stderr(printable(text) + "\n");
}

class UserCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro user add ada --data contest-data\n"
           "  arbitro user token ada --data contest-data";
  }

  void declare(OptionList& options) override {
    options.argument("ACTION", action_, "add, password, token or import").require();
    options.argument("NAME", user_, "The user name; for import, a CSV file").require();
    site_.declare(options);
    options.flag("--admin", admin_, "Add an admin");
    options.text("--name", "TEXT", display_name_, "The full name of the user to add");
  }

  ExitStatus run(const Context& context) const override {
    if (action_ != "add" && (admin_ || !display_name_.empty()))
      throw UsageError("--admin and --name go only with user add");
    if (action_ == "add") {
      add_one(context, site_.location());
    } else if (action_ == "import") {
      import_list(context, site_.location());
    } else if (action_ == "password" || action_ == "token") {
      renew_secret(context, site_.location());
    } else {
      throw UsageError("unknown action " + quoted_excerpt(action_) + "; " +
                       suggest(action_, {"add", "password", "token", "import"}));
    }
    return ExitStatus::success;
  }

 private:
  void print_secret(const Context& context, const std::string& kind,
                    const std::string& secret) const {
    context.console.print(context.options.json
                              ? report::to_json(report::NamedTexts{{"user", user_}, {kind, secret}})
                              : secret + "\n");
  }

  void import_list(const Context& context, const SiteLocation& location) const {
    const Path file = user_;
    const std::vector<contest::NewUser> listed = contest::parse_user_list(
        file, read_file(file, mebibyte), context.options.legacy_encoding());
    make_site_folder_with_warning(location);
    db::Database database(location.url, db::Database::IfAbsent::create);
    const service::UserImport plan =
        service::plan_import(database, service::identified(database, listed));
    db::add_users(database, plan.added);
    std::vector<std::string> known;
    known.reserve(plan.known.size());
    for (const contest::User& user : plan.known) known.push_back(user.name);
    if (!known.empty())
      log_warning("already there, and left as they were: " + join_some(known) +
                  "; another person of the same name needs a username of their own");
    std::vector<report::NamedTexts> rows;
    rows.reserve(plan.added.size());
    for (const contest::NewUser& user : plan.added)
      rows.push_back(
          {{"user", user.name}, {"name", user.display_name}, {"password", user.password}});
    context.console.print(context.options.json ? report::to_json("users", rows)
                                               : contest::to_csv(plan.added));
    print_status(context,
                 "Added " + counted(rows.size(), "user") + " to " + database.description());
  }

  void add_one(const Context& context, const SiteLocation& location) const {
    const contest::NewUser user{user_, display_name_, db::new_password(), admin_};
    make_site_folder_with_warning(location);
    db::Database database(location.url, db::Database::IfAbsent::create);
    db::add_users(database, {user});
    print_secret(context, "password", user.password);
    print_status(context, "Added " + user.name + " to " + database.description());
  }

  void renew_secret(const Context& context, const SiteLocation& location) const {
    db::Database database(location.url, db::Database::IfAbsent::refuse);
    const auto user = db::find_user(database, user_);
    if (!user) throw UsageError(database.description() + " has no user " + quoted_excerpt(user_));
    if (action_ == "token") {
      print_secret(context, "token", db::issue_token(database, user->id));
      return;
    }
    const std::string password = db::new_password();
    db::set_password(database, user->id, password);
    print_secret(context, "password", password);
  }

  std::string action_;
  std::string user_;
  DatabaseOptions site_;
  bool admin_ = false;
  std::string display_name_;
};

}  // namespace

std::unique_ptr<Command> user_command() { return std::make_unique<UserCommand>(); }

}  // namespace arbitro::cli
