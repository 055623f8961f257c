#include "db/events.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t events_per_page = 50;

views::Value action_in_words(const std::string& name) {
  namespace action = contest::action;
  const std::map<std::string, const char*> words{
      {action::contest_added, translatable("Made the contest")},
      {action::contest_changed, translatable("Changed the contest")},
      {action::contest_deleted, translatable("Deleted the contest")},
      {action::member_changed, translatable("Changed a membership")},
      {action::team_renamed, translatable("Renamed a team")},
      {action::team_deleted, translatable("Deleted a team")},
      {action::revision_added, translatable("Stored a revision")},
      {action::rejudge_started, translatable("Started a rejudge")},
      {action::message_sent, translatable("Sent a message")},
      {action::message_withdrawn, translatable("Withdrew a message")},
      {action::comment_added, translatable("Commented on a submission")},
      {action::comment_withdrawn, translatable("Withdrew a comment")},
      {action::user_added, translatable("Made an account")},
      {action::user_changed, translatable("Changed an account")},
      {action::user_deleted, translatable("Deleted an account")},
      {action::identity_linked, translatable("Linked an account to single sign-on")},
      {action::identity_unlinked, translatable("Removed a link to single sign-on")},
      {action::password_changed, translatable("Set a password")}};
  const auto found = words.find(name);
  return found == words.end() ? views::Value(name) : views::Phrase{found->second};
}

/// `contest` is absent for the log of the whole site.
http::Response events_page(const Visit& visit, std::optional<contest::Id> contest,
                           const std::string& tab) {
  const std::vector<contest::Event> events = db::list_events(
      visit.database(), contest, parse_id(visit.query.value("before")), events_per_page);
  const auto row = [&](const contest::Event& event) {
    const contest::Contest* about =
        contest || visit.contests->is_only_main() ? nullptr : visit.contests->find(event.contest);
    return views::Values{
        {"time", moment(visit, event.time)},
        {"actor",
         event.actor == contest::command_line ? views::Value() : user_link(visit, event.actor)},
        {"action", action_in_words(event.action)},
        {"place", about != nullptr ? about->title : ""},
        {"subject", event.user == 0 ? views::Value() : user_link(visit, event.user)},
        {"details", views::list_of(event.details)}};
  };
  const bool has_newer = !visit.query.value("before").empty();
  const bool has_older = events.size() == events_per_page;
  const std::string& path = visit.request.path;
  return admin_page_response(
      visit, "log", tab,
      {{"events", views::list_of(events, row)},
       {"has_pages", has_newer || has_older},
       {"newest", has_newer ? path : ""},
       {"older",
        has_older ? address_with(path, {}, "before", std::to_string(events.back().id)) : ""}});
}

}  // namespace

http::Response history_page(Visit& visit) {
  return events_page(visit, visit.contest().id, address::history);
}

http::Response log_page(Visit& visit) { return events_page(visit, std::nullopt, address::log); }

}  // namespace arbitro::web
