#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/messages.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t longest_message = 8000;
constexpr int most_open_questions = 10;

/// Returns the subjects that a message can have: the contest, or one of its problems. Before the
/// start, even admins cannot choose a problem, because the message would reveal its name.
std::vector<ListEntry> subjects(const Visit& visit) {
  std::vector<ListEntry> entries = problem_choices(visit, "The contest");
  if (visit.phase() == contest::Phase::before) entries.resize(1);
  return entries;
}

report::Html answer_form(const Visit& visit, const contest::Message& message) {
  const report::Html form = post_form(
      visit, fmt::format("/admin/messages/{}/answer", message.id),
      labelled("Answer",
               text_area("text", message.answer, R"(rows="2" required maxlength="2000")")) +
          checkbox("public", "yes", "Show the question and the answer to everybody",
                   message.is_public) +
          button("Send the answer"));
  return message.answered ? report::disclosure("Change the answer", form, false) : form;
}

/// Renders one question or announcement. Only admins are shown who asked a question.
report::Html message_card(const Visit& visit, const contest::Message& message) {
  report::Html kind = report::badge("Announcement", report::StatusColour::doubtful);
  if (message.asker != 0)
    kind = message.answered
               ? report::badge(message.is_public ? "Answered for everybody" : "Answered",
                               report::StatusColour::good)
               : report::badge("Not answered yet", report::StatusColour::plain);
  report::Html about = moment(message.answered.value_or(message.asked));
  if (!message.problem.empty()) about += " · " + problem_link(visit, message.problem);
  const bool can_answer = visit.is_admin() && message.asker != 0;
  if (can_answer) about += " · " + user_link(visit, message.asker);
  report::Html text =
      message.asker == 0
          ? report::Html()
          : report::markup(R"(<blockquote class="message" dir="auto">{}</blockquote>)",
                           message.question);
  if (message.answered)
    text += report::markup(R"(<p class="message" dir="auto">{}</p>)", message.answer);
  return report::markup(
      R"(<article class="card" id="message-{}"><p class="faint">{} {}</p>{}{}</article>)",
      message.id, kind, about, text, can_answer ? answer_form(visit, message) : report::Html());
}

http::Response messages_form(Visit& visit, const std::optional<Denial>& refusal) {
  std::vector<contest::Message> messages = visible_messages(visit);
  if (visit.is_admin())
    std::ranges::stable_partition(
        messages, [](const contest::Message& message) { return !message.answered; });
  const Pager pager(visit, "/messages", messages.size());
  report::Html cards = messages.empty() ? faint("There are no messages yet.") : report::Html();
  for (std::size_t index = pager.first; index < pager.end; ++index)
    cards += message_card(visit, messages[index]);
  const bool is_admin = visit.is_admin();
  const report::Html form = post_form(
      visit, is_admin ? "/admin/announcements" : "/messages",
      refusal_notice(refusal) +
          labelled("About", drop_down("problem", subjects(visit), visit.form.value("problem"))) +
          labelled(is_admin ? "Announcement" : "Question",
                   text_area("text", visit.form.value("text"),
                             R"(rows="5" required maxlength="2000")")) +
          button(is_admin ? "Announce" : "Ask"));
  return page_response(
      visit, {"Messages", "/messages",
              heading("Messages") +
                  report::markup(R"(<div class="problem form-first">{}<aside>{}</aside></div>)",
                                 live_region("messages", "message", cards + pager.links),
                                 card(is_admin ? "Tell everybody" : "Ask the organisers", form))});
}

std::string text_sent(const Visit& visit) {
  const std::string text(trim(to_utf8(clean_text(visit.form.value("text")))));
  if (text.empty()) throw bad_request("The message is empty.");
  if (text.size() > longest_message)
    throw bad_request(fmt::format("A message can have at most {} bytes.", longest_message));
  return printable(text);
}

http::Response post(Visit& visit, contest::Message message) {
  message.problem = visit.form.value("problem");
  if (std::ranges::count(subjects(visit), message.problem, &ListEntry::value) == 0)
    throw not_found("problem");
  message.asked = visit.request.received;
  db::add_message(visit.database(), message);
  visit.site.live.refresh(db::Change::Kind::message);
  return redirect_to("/messages");
}

http::Response try_question(Visit& visit) {
  const contest::Id asker = visit.user.value().id;
  const auto is_open = [&](const contest::Message& message) {
    return message.asker == asker && !message.answered;
  };
  if (std::ranges::count_if(visit.snapshot->messages, is_open) >= most_open_questions)
    throw Denial(
        429, "rate_limited",
        fmt::format("The limit is {} questions that wait for an answer.", most_open_questions));
  return post(visit, contest::Message{.asker = asker, .question = text_sent(visit)});
}

http::Response try_announcement(Visit& visit) {
  return post(visit, contest::Message{.answer = text_sent(visit),
                                      .is_public = true,
                                      .answered = visit.request.received});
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
  const auto question = db::find_message(visit.database(), visit.id());
  if (!question || question->asker == 0) throw not_found("question");
  db::answer_message(visit.database(), question->id, text_sent(visit),
                     !visit.form.value("public").empty());
  visit.site.live.refresh(db::Change::Kind::message);
  return redirect_to("/messages");
}

}  // namespace arbitro::web
