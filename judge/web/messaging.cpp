#include "web/messaging.hpp"

#include <algorithm>

#include "db/messages.hpp"
#include "web/pages/forms.hpp"

namespace arbitro::web {
namespace {

constexpr int most_open_questions = 10;

contest::Id store_message(const Visit& visit, contest::Message message) {
  message.problem = visit.form.value("problem");
  if (!message.problem.empty() &&
      (!may_name_problem(visit) || !visit.snapshot->column_of(visit.key_of(message.problem))))
    throw not_found("problem");
  message.asked = visit.request.received;
  message.contest = visit.contest().id;
  return db::add_message(visit.database(), message, visit.user_id());
}

}  // namespace

contest::Id take_question(const Visit& visit) {
  const contest::Id asker = visit.participant_id;
  const auto is_open = [&](const contest::Message& message) {
    return message.asker == asker && !message.answered;
  };
  if (std::ranges::count_if(visit.snapshot->messages, is_open) >= most_open_questions)
    throw Denial(429, "rate_limited",
                 views::phrase("The limit is {{limit}} questions that wait for an answer.",
                               {{"limit", most_open_questions}}));
  return store_message(visit, contest::Message{.asker = asker, .question = text_sent(visit)});
}

contest::Id take_announcement(const Visit& visit) {
  return store_message(visit, contest::Message{.answer = text_sent(visit),
                                               .is_public = true,
                                               .answered = visit.request.received});
}

}  // namespace arbitro::web
