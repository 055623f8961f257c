#include "cli/site/contest/import_options.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/team_lists/team_files.hpp"
#include "contest/user_list.hpp"
#include "report/json/parts.hpp"
#include "report/text/table.hpp"
#include "web/team_import/login_sheet.hpp"

namespace arbitro::cli {
namespace {

/// Throws if the file has other contents, since it may be the only record of some passwords.
/// Returns whether it has these.
bool has_same_sheet(const Path& file, const std::string& html) {
  std::error_code ignored;
  if (!exists(symlink_status(file, ignored))) return false;
  if (file_size(file, ignored) == html.size() && read_file(file, std::ssize(html)) == html)
    return true;
  throw UsageError(
      printable(file.native()) +
      " exists, and may hold passwords; give --logins another file; nothing was changed");
}

void write_private_file(const Path& file, const std::string& text) {
  const Descriptor output = try_open(file, O_WRONLY | O_CREAT | O_EXCL, AT_FDCWD, 0600);
  if (!output) {
    throw UsageError(fmt::format("cannot write {}: {}; nothing was changed",
                                 printable(file.native()), std::generic_category().message(errno)));
  }
  try {
    write_all(output.get(), text, "write " + file.native());
    checked(fsync(output.get()), "write " + file.native());
  } catch (const HostFault&) {
    unlink(file.c_str());
    throw;
  }
}

std::string planned_state(const service::PlannedTeam& team) {
  if (team.stored == 0) return "new";
  return team.is_changed ? "changed" : "unchanged";
}

std::vector<std::string> planned_names(const std::vector<service::PlannedLogin>& logins) {
  std::vector<std::string> names;
  names.reserve(logins.size());
  for (const service::PlannedLogin& login : logins) names.push_back(login.entry.user.name);
  return names;
}

report::Json import_json(const contest::Contest& contest, const service::TeamImport& plan,
                         bool is_dry_run) {
  const service::ImportCounts counts = plan.counts();
  const auto team = [&](const service::PlannedTeam& one) {
    return report::Json{{"name", one.entry.name},
                        {"state", planned_state(one)},
                        {"members", planned_names(one.logins)}};
  };
  const auto user = [&](const contest::NewUser& one) {
    return report::Json{{"user", one.name},
                        {"name", one.display_name},
                        {"password", is_dry_run ? report::Json() : report::Json(one.password)}};
  };
  return {{"contest", contest.slug},
          {"added", counts.added_teams},
          {"changed", counts.changed_teams},
          {"enrolled", counts.enrolled},
          {"teams", report::array_of(plan.teams, team)},
          {"users", report::array_of(plan.new_logins(), user)}};
}

report::Table import_table(const service::TeamImport& plan) {
  report::Table table(
      {"id", "team", "label", "location", "organisation", "groups", "logins", "state"}, "llllllll");
  for (const service::PlannedTeam& team : plan.teams) {
    table.add({{team.entry.id},
               {team.entry.name + (team.details.is_unofficial ? " (unofficial)" : "")},
               {team.details.label},
               {team.details.location},
               {plan.affiliations.organization_name(team.details)},
               {join(plan.affiliations.group_names(team.details), ", ")},
               {join(planned_names(team.logins), ", ")},
               {planned_state(team)}});
  }
  for (const service::PlannedLogin& login : plan.staff) {
    const std::string role = fmt::format("({})", to_string(login.entry.role));
    table.add({{""},
               {role},
               {""},
               {""},
               {""},
               {""},
               {login.entry.user.name},
               {login.joins ? "new" : "unchanged"}});
  }
  return table;
}

std::string import_summary(const contest::Contest& contest, const service::TeamImport& plan,
                           bool is_dry_run) {
  const service::ImportCounts counts = plan.counts();
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, const char* noun, const char* deed) {
    if (count > 0) parts.push_back(counted(count, noun) + " " + deed);
  };
  add(counts.added_teams, "team", "added");
  add(counts.changed_teams, "team", "changed");
  add(counts.added_accounts, "account", "made");
  add(counts.enrolled, "account", "enrolled");
  add(counts.replaced_passwords, "password", "replaced");
  if (plan.affiliations != contest.affiliations)
    parts.emplace_back("organisations or groups updated");
  return fmt::format("{} into {}: {}\n", is_dry_run ? "Would import" : "Imported", contest.slug,
                     parts.empty() ? "nothing to change" : join(parts, ", "));
}

/// The passwords are out before the accounts exist, so that no failure can leave an account whose
/// password nobody has seen.
void print_and_save(const Context& context, db::Database& database, const contest::Contest& contest,
                    const service::TeamImport& plan) {
  const std::vector<contest::NewUser> logins = plan.new_logins();
  context.console.print(context.options.json
                            ? report::dump_result(import_json(contest, plan, false))
                            : contest::to_csv(logins));
  const char* state =
      "the accounts may not have been made; if importing again gives new passwords, use those";
  try {
    db::save_accounts(database, plan.accounts(contest::command_line));
    state = "the accounts were made, so keep their passwords; import again to finish";
    service::save_planned_teams(database, contest, plan, contest::command_line);
  } catch (const std::exception&) {
    if (!logins.empty()) log_warning(state);
    throw;
  }
}

}  // namespace

void ImportOptions::declare(OptionList& options) {
  options.text("--logins", "FILE", sheet_, "For import: write a sheet of logins to print, as HTML");
  options.text("--url", "URL", url_, "For import: the site's address, for that sheet");
  options.flag("--replace-passwords", replaces_passwords_,
               "For import: give existing accounts the listed passwords");
}

void ImportOptions::import_files(const Context& context, db::Database& database,
                                 const contest::Contest& contest,
                                 const std::vector<std::string>& paths, bool is_dry_run) const {
  if (sheet_.empty() && !url_.empty()) throw UsageError("--url goes only with --logins");
  if (!sheet_.empty() && !lower_case(sheet_).ends_with(".html") &&
      !lower_case(sheet_).ends_with(".htm"))
    throw UsageError("--logins writes HTML, so give it a name that ends in .html");
  contest::TeamFiles files;
  for (const std::string& path : paths) files.add(Path(path));
  const service::TeamImport plan =
      service::plan_team_import(database, contest, files.parse(context.options.legacy_encoding()),
                                {true, replaces_passwords_});
  context.console.warn(plan.warnings);

  if (const std::vector<service::Slip> slips = service::slips_of(plan); !sheet_.empty()) {
    const std::string html = web::login_sheet_file(contest, url_, slips);
    if (slips.empty()) {
      log_warning(
          "no sheet is written, because no password is new or on the list; an admin can "
          "make new ones on the page of teams");
    } else if (!has_same_sheet(sheet_, html) && !is_dry_run) {
      write_private_file(sheet_, html);
      if (url_.empty()) log_warning("the sheet does not give the site's address; --url adds it");
    }
  }
  if (is_dry_run) {
    context.console.print(context.options.json
                              ? report::dump_result(import_json(contest, plan, true))
                              : import_table(plan).render(context.console.palette()));
  } else {
    print_and_save(context, database, contest, plan);
  }
  if (context.options.verbosity != Verbosity::quiet)
    context.console.print_to_stderr(import_summary(contest, plan, is_dry_run));
}

}  // namespace arbitro::cli
