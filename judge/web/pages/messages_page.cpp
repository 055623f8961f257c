#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/messages.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/messaging.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

/// Describes one question or announcement. Only the staff are told who asked a question.
views::Values message_values(const Visit& visit, const contest::Message& message) {
  const bool can_answer = visit.is_staff() && message.asker != 0;
  const bool can_edit = visit.is_owner() && message.asker == 0;
  return {{"id", message.id},
          {"edit_action", can_edit ? announcement_action(visit, message.id) : ""},
          {"replaces", message.answered.value_or(Instant()).time_since_epoch().count()},
          {"is_question", message.asker != 0},
          {"is_answered", message.answered.has_value()},
          {"is_public", message.is_public},
          {"time", moment(visit, message.answered.value_or(message.asked))},
          {"problem", problem_link(visit, visit.key_of(message.problem))},
          {"asker", can_answer ? user_link(visit, message.asker) : views::Value()},
          {"answer_action", can_answer ? answer_action(visit, message.id) : ""},
          {"question", message.question},
          {"answer", message.answer}};
}

http::Response messages_form(Visit& visit, const std::optional<Denial>& refusal) {
  std::vector<contest::Message> messages = visible_messages(visit);
  if (visit.is_staff())
    std::ranges::stable_partition(
        messages, [](const contest::Message& message) { return !message.answered; });
  const Pager pager(visit, address_in(visit, address::messages), messages.size());
  const auto card = [&](const contest::Message& one) { return message_values(visit, one); };
  const views::Values values{
      {"messages", views::list_of(pager.shown(messages), card)},
      {"pages", pager.pages},
      {"refusal", reason_for(refusal)},
      {"problem_options", may_name_problem(visit)
                              ? problem_options(visit, visit.form.value("problem"))
                              : views::List()},
      {"typed", clean_text(visit.form.value("text"))}};
  return page_response(
      visit, {"messages", address::messages, values, address_in(visit, address::messages)});
}

http::Response back_to_messages(const Visit& visit) {
  visit.site.cache.refresh_messages(visit.contest().id);
  return redirect_to(address_in(visit, address::messages));
}

/// Returns the id of the route's message, which must be one of this contest's.
contest::Id message_meant(const Visit& visit, bool is_question) {
  const auto message = db::find_message(visit.database(), visit.id());
  if (!message || message->contest != visit.contest().id || (message->asker != 0) != is_question)
    throw not_found("message");
  return message->id;
}

http::Response replace_text(const Visit& visit, contest::Id message, bool is_public) {
  db::Answer answer{text_sent(visit), is_public, visit.user_id()};
  if (const std::string seen = visit.form.value("replaces"); !seen.empty())
    answer.replaces = Instant(Milliseconds(parse_id(seen)));
  if (!db::answer_message(visit.database(), message, answer)) {
    throw Denial(409, "conflict",
                 "Somebody else has just answered or changed this message, so yours was not sent. "
                 "Go back and read theirs first.");
  }
  return back_to_messages(visit);
}

http::Response try_question(Visit& visit) {
  take_question(visit);
  return back_to_messages(visit);
}

http::Response try_announcement(Visit& visit) {
  take_announcement(visit);
  return back_to_messages(visit);
}

}  // namespace

http::Response messages_page(Visit& visit) { return messages_form(visit, std::nullopt); }

http::Response ask_question(Visit& visit) {
  return or_form_again(visit, try_question, messages_form);
}

http::Response announce(Visit& visit) {
  return or_form_again(visit, try_announcement, messages_form);
}

http::Response answer_question(Visit& visit) {
  return replace_text(visit, message_meant(visit, true), !visit.form.value("public").empty());
}

http::Response edit_announcement(Visit& visit) {
  return replace_text(visit, message_meant(visit, false), true);
}

http::Response withdraw_announcement(Visit& visit) {
  db::withdraw_message(visit.database(), message_meant(visit, false), visit.user_id());
  return back_to_messages(visit);
}

}  // namespace arbitro::web
