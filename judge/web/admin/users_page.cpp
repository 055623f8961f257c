#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "contest/user_list.hpp"
#include "db/contests.hpp"
#include "db/credentials.hpp"
#include "service/participation.hpp"
#include "service/user_import.hpp"
#include "web/addresses.hpp"
#include "web/admin/password_sheet.hpp"
#include "web/admin/user_values.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/problem_search.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

std::vector<contest::User> users_sought(const Visit& visit, const std::string& text) {
  const std::string folded = case_folded(text);
  const std::string words = searchable(text);
  std::vector<contest::User> users;
  db::visit_users(visit.database(), [&](contest::User& user, const contest::Contact& contact) {
    const std::string all =
        join({user.name, user.display_name, contact.id_number, contact.email}, "\n");
    if (contains(case_folded(all), folded) ||
        (!words.empty() && contains(searchable(user.display_name), words)))
      users.push_back(std::move(user));
  });
  return users;
}

http::Response users_form(Visit& visit, const std::optional<Denial>& refusal) {
  const std::string sought(trim(visit.query.value("name")));
  std::vector<contest::User> users;
  if (!sought.empty()) users = users_sought(visit, sought);
  const std::size_t count = sought.empty() ? db::count_users(visit.database()) : users.size();
  const Pager pager(visit, address::users, count);
  const views::List rows =
      sought.empty()
          ? views::list_of(db::list_users(visit.database(), pager.first, pager.end - pager.first),
                           user_values)
          : views::list_of(pager.shown(users), user_values);
  views::List sheets;
  for (const db::Receipt& sheet :
       db::list_receipts(visit.database(), visit.secret, password_sheet)) {
    if (sheet.content.empty()) continue;
    sheets.emplace_back(views::Values{{"address", address::passwords + ("/" + sheet.form)},
                                      {"made", moment(visit, sheet.made)},
                                      {"size", users_on(sheet).size()}});
  }
  return admin_page_response(visit, "users", address::users,
                             {{"sought", visit.query.value("name")},
                              {"users", rows},
                              {"count", count},
                              {"pages", pager.pages},
                              {"sheets", sheets},
                              {"form_id", db::new_secret()},
                              {"refusal", reason_for(refusal)},
                              {"typed", clean_text(visit.form.value("rows"))}});
}

/// Reads the uploaded or pasted list. Sets `is_legacy` if it had to be read as Windows-1252.
std::vector<contest::NewUser> users_sent(const Visit& visit, bool& is_legacy) {
  const http::Field* file = uploaded_file(visit, "list");
  const std::string rows = visit.form.value("rows");
  if ((file == nullptr) == trim(rows).empty())
    throw bad_request("Choose a file or paste the rows, but not both.");
  if (file == nullptr) return contest::parse_user_list("The rows", rows);
  return contest::parse_user_list(
      file->filename, file->value,
      {.notify = [&](const std::string& /*notice*/) { is_legacy = true; }});
}

/// Shows how the list was read. The page's form sends the same users again, in a form that can be
/// read in only one way.
http::Response import_preview(Visit& visit, const std::vector<contest::NewUser>& listed,
                              bool is_legacy) {
  std::size_t known = 0;
  const auto row = [&](const contest::NewUser& user) {
    const auto account = db::find_user(visit.database(), user.name);
    if (account) ++known;
    return views::Values{{"user_name", user.name},
                         {"display_name", user.display_name},
                         {"id_number", user.contact.id_number},
                         {"email", user.contact.email},
                         {"known_as", account ? account->display_name : ""}};
  };
  const views::List rows = views::list_of(listed, row);
  views::List contests;
  for (const VisibleContest& visible : visible_contests(visit)) {
    if (visible.contest->admission != contest::Admission::everyone)
      contests.emplace_back(option_values(visible.contest->slug, visible.contest->title, ""));
  }
  return admin_page_response(visit, "import", address::users,
                             {{"listed", rows},
                              {"count", listed.size() - known},
                              {"known_count", known},
                              {"is_legacy", is_legacy},
                              {"contest_options", contests},
                              {"rows", contest::to_full_csv(listed)},
                              {"form_id", db::new_secret()}});
}

/// Enrols the listed users in the contest that the form names, if any, and returns its title.
std::string enrol_listed(const Visit& visit, const std::vector<contest::NewUser>& listed) {
  const std::string slug = visit.form.value("contest");
  const auto contest = slug.empty() ? std::nullopt : db::find_contest(visit.database(), slug);
  if (!contest) return "";
  std::vector<std::string> names;
  names.reserve(listed.size());
  for (const contest::NewUser& user : listed) names.push_back(user.name);
  db::edit_members(visit.database(), *contest, service::find_users(visit.database(), names).ids,
                   visit.user_id(), service::enrolling(std::nullopt));
  return contest->title;
}

http::Response try_import(Visit& visit) {
  bool is_legacy = false;
  const std::vector<contest::NewUser> listed =
      service::identified(visit.database(), users_sent(visit, is_legacy));
  if (!visit.form.value("preview").empty()) return import_preview(visit, listed, is_legacy);

  const service::UserImport plan = service::plan_import(visit.database(), listed);
  std::vector<contest::User> reset;
  for (const contest::User& user : plan.known) {
    if (!user.is_admin && !visit.form.value("reset").empty()) reset.push_back(user);
  }
  const db::Receipt sheet = make_passwords(visit, plan.added, reset);
  std::set<std::string> on_sheet;
  for (const contest::NewUser& user : users_on(sheet)) on_sheet.insert(user.name);
  views::List left;
  for (const contest::User& user : plan.known) {
    if (!on_sheet.contains(user.name)) left.emplace_back(user.name);
  }
  const std::string enrolled_in = enrol_listed(visit, listed);
  return admin_page_response(
      visit, "passwords", address::users,
      views::joined(sheet_values(visit, sheet),
                    {{"known", left}, {"is_legacy", is_legacy}, {"enrolled_in", enrolled_in}}));
}

http::Response try_reset(Visit& visit) {
  std::vector<contest::User> users;
  for (const std::string& id : visit.form.values("user")) {
    const contest::User* user = visit.find_user(parse_id(id));
    if (user != nullptr && !user->is_team && user->id != visit.user_id()) users.push_back(*user);
  }
  if (users.empty()) throw bad_request("Tick at least one user other than yourself.");
  return admin_page_response(visit, "passwords", address::users,
                             sheet_values(visit, make_passwords(visit, {}, users)));
}

}  // namespace

http::Response users_page(Visit& visit) { return users_form(visit, std::nullopt); }

http::Response import_users(Visit& visit) { return or_form_again(visit, try_import, users_form); }

http::Response reset_passwords(Visit& visit) { return or_form_again(visit, try_reset, users_form); }

http::Response passwords_page(Visit& visit) {
  http::Response response = admin_page_response(visit, "passwords", address::users,
                                                sheet_values(visit, sheet_asked_for(visit)));
  response.may_compress = false;
  return response;
}

}  // namespace arbitro::web
