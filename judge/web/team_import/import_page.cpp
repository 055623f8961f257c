#include <algorithm>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/team_lists/team_files.hpp"
#include "db/contests.hpp"
#include "db/credentials.hpp"
#include "service/team_import/plan.hpp"
#include "web/admin/password_sheet.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/team_import/logins_page.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t most_team_files = 20;

views::Values import_settings(const Visit& visit) {
  return {{"action", address_in(visit, address::team_import)},
          {"encoding", clean_text(visit.form.value("encoding"))},
          {"replaces_passwords", !visit.form.value("reset").empty()}};
}

http::Response team_import_form(Visit& visit, const std::optional<Denial>& refusal) {
  return admin_page_response(
      visit, "team_import", address::teams,
      views::joined(import_settings(visit), {{"refusal", reason_for(refusal)},
                                             {"typed", clean_text(visit.form.value("rows"))},
                                             {"is_done", !visit.query.value("done").empty()},
                                             {"renewal", address_in(visit, address::team_logins)},
                                             {"sheets", login_sheet_links(visit)}}));
}

/// Returns the uploaded files, the pasted rows, and the files that a preview sends again.
contest::TeamFiles team_files_sent(const Visit& visit) {
  contest::TeamFiles files(ArchiveLimits{.entries = 20'000, .total = 128 * mebibyte});
  std::size_t count = 0;
  for (const http::Field& field : visit.form.fields) {
    contest::TeamFile file;
    if (field.name == "list" && !field.filename.empty()) {
      file = {printable(field.filename), field.value};
    } else if (field.name == "rows" && !trim(field.value).empty()) {
      file = {"The rows", field.value};
    } else if (field.name == "checked") {
      const std::size_t colon = std::min(field.value.find(':'), field.value.size());
      file = {printable(field.value.substr(std::min(colon + 1, field.value.size()))),
              from_base64(field.value.substr(0, colon)).value_or("")};
    } else {
      continue;
    }
    files.add(file);
    if (++count > most_team_files) break;
  }
  if (count == 0 || std::max(count, files.files().size()) > most_team_files) {
    throw bad_request(views::phrase("Choose from 1 to {{limit}} files, or paste the rows.",
                                    {{"limit", most_team_files}}));
  }
  return files;
}

service::TeamImport plan_of(const Visit& visit, const contest::TeamFiles& files) {
  std::vector<Diagnostic> notices;
  const LegacyEncoding encoding{
      .name = std::string(trim(visit.form.value("encoding"))),
      .notify = [&](const std::string& notice) {
        notices.push_back({"", 0, replace_all(notice, "with --encoding", "in the form")});
      }};
  if (!encoding.name.empty() && !is_encoding_name(encoding.name))
    throw bad_request("This encoding is not known. Give one such as cp1250, cp1251 or gbk.");
  // The snapshot may lack the organisations and groups that another server has just added.
  const auto contest = db::find_contest(visit.database(), visit.contest().slug);
  if (!contest) throw not_found("contest");
  service::TeamImport plan = service::plan_team_import(
      visit.database(), *contest, files.parse(encoding),
      {visit.is_admin(), visit.is_admin() && !visit.form.value("reset").empty()});
  plan.warnings.insert(plan.warnings.begin(), notices.begin(), notices.end());
  return plan;
}

views::Values planned_login_values(const service::PlannedLogin& login) {
  const contest::NewUser& user = login.entry.user;
  return {{"user_name", user.name},
          {"display_name", user.display_name == user.name ? "" : user.display_name},
          {"role", role_name(login.entry.role)},
          {"is_new_account", login.account == 0},
          {"is_reused", login.account != 0 && login.joins},
          {"gets_password", login.replaces_password}};
}

http::Response team_import_preview(const Visit& visit, const contest::TeamFiles& files,
                                   const service::TeamImport& plan) {
  const auto team = [&](const service::PlannedTeam& one) {
    return views::Values{{"team", one.entry.name},
                         {"team_id", one.entry.id},
                         {"label", one.details.label},
                         {"location", one.details.location},
                         {"organization", plan.affiliations.organization_name(one.details)},
                         {"groups", join(plan.affiliations.group_names(one.details), ", ")},
                         {"is_unofficial", one.details.is_unofficial},
                         {"is_new", one.stored == 0},
                         {"is_changed", one.is_changed},
                         {"logins", views::list_of(one.logins, planned_login_values)}};
  };
  const auto again = [](const contest::TeamFile& file) {
    return base64_of(file.bytes) + ":" + file.name;
  };
  const auto warning = [](const Diagnostic& one) { return to_string(one); };
  const service::ImportCounts counts = plan.counts();
  http::Response response = admin_page_response(
      visit, "team_preview", address::teams,
      views::joined(import_settings(visit),
                    {{"teams", views::list_of(plan.teams, team)},
                     {"staff", views::list_of(plan.staff, planned_login_values)},
                     {"warnings", views::list_of(plan.warnings, warning)},
                     {"files", views::list_of(files.files(), again)},
                     {"added_teams", counts.added_teams},
                     {"changed_teams", counts.changed_teams},
                     {"added_accounts", counts.added_accounts},
                     {"replaced_passwords", counts.replaced_passwords},
                     {"organization_count", plan.affiliations.organizations.size()},
                     {"group_count", plan.affiliations.groups.size()},
                     {"form_id", db::new_secret()}}));
  response.may_compress = false;
  return response;
}

http::Response try_team_import(Visit& visit) {
  const contest::TeamFiles files = team_files_sent(visit);
  service::TeamImport plan = plan_of(visit, files);
  if (!visit.form.value("preview").empty()) return team_import_preview(visit, files, plan);

  std::string next = address_in(visit, address::team_import) + "?done=yes";
  if (visit.is_admin()) {
    const std::vector<contest::NewUser> logins = plan.new_logins();
    const db::Receipt sheet = save_with_sheet(visit, plan.accounts(visit.user_id()), logins);
    if (!sheet.content.empty()) next = login_sheet_address(visit, sheet);
    // If the same form was sent twice at once, the other request has made the accounts.
    const auto name = &contest::NewUser::name;
    if (!logins.empty() && !std::ranges::equal(logins, users_on(sheet), {}, name, name))
      plan = plan_of(visit, files);
  }
  const std::vector<contest::Id> touched =
      service::save_planned_teams(visit.database(), visit.contest(), plan, visit.user_id());
  visit.site.cache.refresh_contest(visit.contest().id);
  for (const contest::Id user : touched) visit.site.cache.refresh_user(user);
  return redirect_to(next);
}

}  // namespace

http::Response team_import_page(Visit& visit) { return team_import_form(visit, std::nullopt); }

http::Response import_teams(Visit& visit) {
  return or_form_again(visit, try_team_import, team_import_form);
}

}  // namespace arbitro::web
