#include "web/visit.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "db/submissions.hpp"
#include "model/public_view.hpp"

namespace arbitro::web {

contest::Role Visit::role() const {
  if (!user) return contest::Role::visitor;
  return user->is_admin ? contest::Role::admin : contest::Role::contestant;
}

contest::Id Visit::id() const {
  const contest::Id number = parse_id(parameters.at(0));
  if (number == 0) throw not_found("page");
  return number;
}

const SiteProblem& Visit::problem() const {
  const SiteProblem* found = snapshot->problem(parameters.at(0));
  if (found == nullptr) throw not_found("problem");
  return *found;
}

contest::Submission Visit::submission() const {
  auto found = db::find_submission(database(), id());
  if (!found || !user || (found->user != user->id && !is_admin())) throw not_found("submission");
  return std::move(*found);
}

contest::Id parse_id(std::string_view text) {
  contest::Id number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() && number > 0 ? number : 0;
}

std::optional<contest::Result> visible_result(const Visit& visit, contest::Submission& submission) {
  auto result = submission.summary ? db::result_of(visit.database(), submission.id) : std::nullopt;
  if (!result) return result;
  submission.summary = contest::summarise(result->report);
  if (visit.is_admin()) return result;
  result->report = public_view(std::move(result->report));
  result->hidden_previews.clear();
  return result;
}

std::vector<contest::Message> visible_messages(const Visit& visit) {
  std::vector<contest::Message> messages;
  if (!visit.user) return messages;
  std::ranges::copy_if(
      visit.snapshot->messages, std::back_inserter(messages), [&](const contest::Message& message) {
        return visit.is_admin() || message.is_public || message.asker == visit.user->id;
      });
  return messages;
}

const SiteProblem* visible_problem(const Visit& visit, const std::string& slug) {
  return visit.may(Access::problems) ? visit.snapshot->problem(slug) : nullptr;
}

std::shared_ptr<const Ranking> visible_ranking(const Visit& visit) {
  Scoreboard& scoreboard = visit.site.live.scoreboard();
  // Before the start, non-admins get empty standings, so that even the problems' names stay secret.
  if (visit.phase() == contest::Phase::before && !visit.is_admin())
    return std::make_shared<const Ranking>(contest::Standings{.scoring = scoreboard.scoring()});
  auto ranking = scoreboard.ranking(visit.query.value("problem"),
                                    visit.is_admin() && visit.query.value("view") != "public");
  if (!ranking) throw not_found("board");
  return ranking;
}

std::vector<contest::Submission> visible_submissions(const Visit& visit) {
  db::SubmissionFilter filter{.user = visit.user.value().id,
                              .problem = visit.query.value("problem"),
                              .before = parse_id(visit.query.value("before")),
                              .most = submissions_per_page};
  if (const std::string name(trim(visit.query.value("user"))); visit.is_admin()) {
    const auto chosen = name.empty() ? contest::User() : db::find_user(visit.database(), name);
    if (!chosen) return {};
    filter.user = chosen->id;
  }
  if (const std::string verdict = visit.query.value("verdict"); !verdict.empty()) {
    filter.verdict = verdict_named(verdict);
    if (!filter.verdict) throw bad_request("The verdict must be one such as AC or WA.");
  }
  return db::list_submissions(visit.database(), filter);
}

}  // namespace arbitro::web
