#include "base/log.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "db/credentials.hpp"
#include "db/feed_log.hpp"
#include "db/submissions.hpp"
#include "db/user_deletion.hpp"
#include "icpc/feed_writer.hpp"
#include "icpc/notation.hpp"
#include "web/addresses.hpp"
#include "web/admin/password_sheet.hpp"
#include "web/admin/user_values.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/oidc_pages.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/submission_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

contest::User user_meant(const Visit& visit) {
  const contest::User* user = visit.find_user(visit.id());
  if (user == nullptr || user->is_team) throw not_found("user");
  return *user;
}

contest::User another_user(const Visit& visit) {
  contest::User user = user_meant(visit);
  if (user.id == visit.user_id()) throw bad_request("You cannot do this to your own account.");
  return user;
}

contest::NewUser names_sent(const Visit& visit) {
  const auto text = [&](const char* name) { return std::string(trim(visit.form.value(name))); };
  contest::NewUser names;
  names.name = text("name");
  names.display_name = text("display_name");
  names.contact.id_number = text("id_number");
  names.contact.email = text("email");
  return names;
}

/// Returns the contests in which the user has a stored membership, and a site's only contest.
views::List contests_of(const Visit& visit, const contest::User& user) {
  db::Members memberships = db::memberships_of(visit.database(), user.id);
  if (visit.snapshot && visit.contest().admission == contest::Admission::everyone)
    memberships.try_emplace(visit.contest().id);
  views::List rows;
  for (const auto& [id, member] : memberships) {
    const contest::Contest* contest = visit.contests->find(id);
    if (contest == nullptr) continue;
    rows.emplace_back(views::Values{
        {"address", address_in(contest->slug, address::people) + "/" + std::to_string(user.id)},
        {"label", contest->title},
        {"role", role_name(member.role)},
        {"all_submissions", submissions_address(contest->slug, user)}});
  }
  return rows;
}

http::Response user_with(const Visit& visit, const std::optional<Denial>& refusal,
                         const std::string& new_password) {
  const contest::User user = user_meant(visit);
  contest::NewUser names = names_sent(visit);
  if (visit.form.values("name").empty()) {
    names.name = user.name;
    names.display_name = user.display_name;
    names.contact = db::contact_of(visit.database(), user.id);
  }
  const auto latest = db::list_submissions(visit.database(), {.user = user.id, .most = 10});
  return admin_page_response(
      visit, "user", address::users,
      views::joined(user_values(user),
                    {{"new_password", new_password},
                     {"typed", views::Values{{"name", names.name},
                                             {"display_name", names.display_name},
                                             {"id_number", names.contact.id_number},
                                             {"email", names.contact.email}}},
                     {"refusal", reason_for(refusal)},
                     {"token_count", db::list_tokens(visit.database(), user.id).size()},
                     {"is_own", user.id == visit.user_id()},
                     {"action", user_address(user.id)},
                     {"form_id", db::new_secret()},
                     {"identities", identity_rows(visit, user.id)},
                     {"contests", contests_of(visit, user)},
                     {"submissions", submission_rows(visit, latest)}}));
}

http::Response user_form(Visit& visit, const std::optional<Denial>& refusal) {
  return user_with(visit, refusal, "");
}

http::Response try_renaming(Visit& visit) {
  const contest::Id user = user_meant(visit).id;
  const contest::NewUser names = names_sent(visit);
  try {
    db::rename_user(visit.database(), user, names, visit.user_id());
  } catch (const db::NameTaken&) {
    throw bad_request(views::phrase("The user name {{name}} is taken.", {{"name", names.name}}));
  }
  visit.site.cache.refresh_user(user);
  return redirect_to(user_address(user));
}

/// An event feed's log would otherwise keep a deleted user's name until somebody next reads it.
void erase_from_feeds(const Visit& visit, const contest::User& user) {
  for (const contest::Id contest : db::feeds_with_team(visit.database(), icpc::team_id_of(user))) {
    try {
      visit.site.icpc_feeds.follow(contest)->update();
    } catch (const UsageError& error) {
      log_warning(std::string("an event feed's log still names a deleted user: ") + error.what());
    }
  }
}

http::Response try_deletion(Visit& visit) {
  const contest::User user = another_user(visit);
  if (case_folded(trim(visit.form.value("confirmation"))) != case_folded(user.name))
    throw bad_request("To delete the account, type its user name.");
  db::delete_user(visit.database(), user.id, visit.user_id());
  visit.site.cache.refresh_user(user.id);
  erase_from_feeds(visit, user);
  return redirect_to(address::users);
}

}  // namespace

http::Response user_page(Visit& visit) { return user_form(visit, std::nullopt); }

http::Response rename_user(Visit& visit) { return or_form_again(visit, try_renaming, user_form); }

http::Response delete_user(Visit& visit) { return or_form_again(visit, try_deletion, user_form); }

http::Response reset_password(Visit& visit) {
  const contest::User user = another_user(visit);
  const std::vector<contest::NewUser> sheet = users_on(make_passwords(visit, {}, {user}));
  if (sheet.size() != 1 || sheet[0].name != user.name)
    throw bad_request("This form is out of date. Load the page again.");
  return user_with(visit, std::nullopt, sheet[0].password);
}

http::Response revoke_users_tokens(Visit& visit) {
  db::revoke_tokens(visit.database(), user_meant(visit).id);
  return redirect_to(user_address(visit.id()));
}

http::Response suspend_user(Visit& visit) {
  db::set_suspended(visit.database(), another_user(visit).id, visit.query.value("to") != "off",
                    visit.user_id());
  visit.site.cache.refresh_user(visit.id());
  return redirect_to(user_address(visit.id()));
}

}  // namespace arbitro::web
