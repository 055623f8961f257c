#include <algorithm>

#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "contest/user_list.hpp"
#include "db/enrolment.hpp"
#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/responses.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

report::Html role_of(const contest::User& user) {
  if (user.is_suspended) return report::badge("Suspended", report::StatusColour::bad);
  return user.is_admin ? report::badge("Admin", report::StatusColour::unknown) : "Contestant";
}

report::Html user_table(const Visit& visit) {
  const std::string sought = lower_case(trim(visit.query.value("name")));
  std::vector<const contest::User*> users;
  for (const auto& [id, user] : visit.snapshot->users) {
    if (contains(lower_case(user.name + "\n" + user.display_name), sought)) users.push_back(&user);
  }
  const Pager pager(visit, "/admin/users", users.size());
  report::HtmlTable table("Users", {"User name", "Name", "Role"}, "lll");
  for (std::size_t index = pager.first; index < pager.end; ++index)
    table.add({link(user_address(users[index]->id), users[index]->name), users[index]->display_name,
               role_of(*users[index])});
  return report::markup(
             R"(<form class="filter" action="/admin/users">{}<button class="quiet">Find</button></form>)",
             labelled("Name", input("name", visit.query.value("name"), ""))) +
         table.render() + pager.links + faint(counted(users.size(), "user"));
}

http::Response users_form(Visit& visit, const std::optional<Denial>& refusal) {
  const report::Html form = post_form(
      visit, "/admin/users",
      refusal_notice(refusal) +
          labelled("A CSV file", input("list", "", R"(type="file" accept=".csv,.tsv,.txt")")) +
          labelled("Or paste the rows",
                   text_area("rows", visit.form.value("rows"),
                             R"(class="code" rows="6" placeholder="username,name,password")"),
                   "The first row names the columns: username, name or both, and password if you "
                   "have chosen them.") +
          button("Add these users"));
  return admin_page_response(
      visit, "Users", "/admin/users",
      report::markup(R"(<div class="problem{}"><div>{}</div><aside>{}</aside></div>)",
                     refusal ? " form-first" : "", user_table(visit), card("Add users", form)));
}

/// Reads the uploaded or pasted list. Sets `is_legacy` if it had to be read as Windows-1252.
std::vector<contest::NewUser> users_sent(const Visit& visit, bool& is_legacy) {
  const auto& fields = visit.form.fields;
  const auto file = std::ranges::find_if(fields, [](const http::Field& field) {
    return field.name == "list" && !field.filename.empty();
  });
  const std::string rows = visit.form.value("rows");
  if ((file == fields.end()) == trim(rows).empty())
    throw bad_request("Choose a file or paste the rows, but not both.");
  return file == fields.end()
             ? contest::parse_user_list("The rows", rows)
             : contest::parse_user_list(
                   file->filename, file->value,
                   {.notify = [&](const std::string& /*notice*/) { is_legacy = true; }});
}

report::Html password_sheet(const std::vector<contest::NewUser>& users) {
  if (users.empty()) return {};
  report::HtmlTable table("Passwords", {"User name", "Name", "Password"}, "lll");
  for (const contest::NewUser& user : users)
    table.add({user.name, user.display_name, report::markup("<code>{}</code>", user.password)});
  return report::notice(
             report::StatusColour::good, "Added " + counted(users.size(), "user"),
             report::markup(
                 R"(<p>The passwords are shown only this once. <a download="passwords.csv" href="data:text/csv;charset=utf-8,{}">Save them as CSV</a>, or print this page.</p>)",
                 percent_encoded(contest::to_csv(users)))) +
         table.render();
}

http::Response try_import(Visit& visit) {
  bool is_legacy = false;
  const db::Enrolment enrolment = db::enrol(visit.database(), users_sent(visit, is_legacy));
  visit.site.live.refresh(db::Change::Kind::user);
  report::Html body = password_sheet(enrolment.added);
  if (is_legacy) {
    body =
        report::notice(
            report::StatusColour::doubtful, "The file is not UTF-8, so it was read as Windows-1252",
            report::markup("<p>Check the names below. To avoid this, save the list as CSV UTF-8, "
                           "or use <code>arbitro user import --encoding</code>.</p>")) +
        body;
  }
  if (!enrolment.known.empty())
    body = report::notice(
               report::StatusColour::doubtful, "Already there, and left as they were",
               report::markup(
                   "<p>{}</p><p>Another person of the same name needs a username of their own.</p>",
                   join(enrolment.known, ", "))) +
           body;
  return admin_page_response(visit, "Users", "/admin/users", body);
}

contest::User user_meant(const Visit& visit) {
  const auto user = db::find_user(visit.database(), visit.id());
  if (!user) throw not_found("user");
  return *user;
}

http::Response user_with(const Visit& visit, const contest::User& user, const report::Html& news) {
  const std::string address = user_address(user.id);
  const std::size_t tokens = db::count_tokens(visit.database(), user.id);
  report::Html actions = tokens > 0
                             ? action_button(visit, address + "/tokens/revoke", "Revoke the tokens")
                             : report::Html();
  // Admins cannot reset their own password or suspend themselves here, as that would lock them out.
  if (user.id != visit.user.value().id) {
    actions += action_button(visit, address + "/password", "Reset the password", "quiet",
                             "The old password, and the tokens, will stop working.");
    actions += user.is_suspended
                   ? action_button(visit, address + "/suspension?to=off", "End the suspension")
                   : action_button(visit, address + "/suspension?to=on", "Suspend", "quiet",
                                   "They will be logged out, and left out of the standings.");
  }
  const report::Html recent = submission_table(
      visit, db::list_submissions(visit.database(), {.user = user.id, .most = 10}));
  return admin_page_response(
      visit, user.display_name, "/admin/users",
      news +
          facts({{"User name", user.name},
                 {"Role", role_of(user)},
                 {"Tokens", std::to_string(tokens)}}) +
          actions +
          report::section("Latest submissions",
                          recent.empty() ? recent
                                         : recent + faint(link("/submissions?user=" +
                                                                   percent_encoded(user.name),
                                                               "All of them"))));
}

contest::User another_user(const Visit& visit) {
  contest::User user = user_meant(visit);
  if (user.id == visit.user.value().id)
    throw bad_request("You cannot do this to your own account.");
  return user;
}

}  // namespace

http::Response users_page(Visit& visit) { return users_form(visit, std::nullopt); }

http::Response import_users(Visit& visit) { return or_form_again(visit, try_import, users_form); }

http::Response user_page(Visit& visit) { return user_with(visit, user_meant(visit), {}); }

http::Response reset_password(Visit& visit) {
  const contest::User user = another_user(visit);
  const std::string password = db::new_password();
  db::set_password(visit.database(), user.id, password);
  return user_with(
      visit, user,
      report::notice(report::StatusColour::good, "The new password is shown only this once",
                     report::preformatted(password)));
}

http::Response revoke_users_tokens(Visit& visit) {
  db::revoke_tokens(visit.database(), user_meant(visit).id);
  return redirect_to(user_address(visit.id()));
}

http::Response suspend_user(Visit& visit) {
  db::set_suspended(visit.database(), another_user(visit).id, visit.query.value("to") != "off");
  visit.site.live.refresh(db::Change::Kind::user);
  return redirect_to(user_address(visit.id()));
}

}  // namespace arbitro::web
