#include <algorithm>

#include "base/text/text.hpp"
#include "db/queue.hpp"
#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/submission_parts.hpp"

namespace arbitro::web {
namespace {

/// Returns the names of the allowed languages that no living worker can grade.
std::vector<std::string> unserved_languages(const Visit& visit, const db::QueueState& queue) {
  std::vector<std::string> unserved;
  for (const KnownLanguage& language : visit.site.setup.languages) {
    const auto allows_it = [&](const auto& one) {
      const std::vector<std::string>& allowed = one.second->languages;
      return allowed.empty() ? language.is_installed : std::ranges::count(allowed, language.id) > 0;
    };
    const auto has_it = [&](const db::QueueState::Worker& worker) {
      return db::is_alive(worker) && std::ranges::count(worker.profile.languages, language.id) > 0;
    };
    if (std::ranges::none_of(queue.workers, has_it) &&
        std::ranges::any_of(visit.contests->by_id, allows_it))
      unserved.push_back(language.name);
  }
  return unserved;
}

views::Values job_row(const Visit& visit, const db::QueueState::Job& job) {
  return {{"number", submission_link(job.submission)},
          {"user", user_link(visit, job.user)},
          {"problem", problem_link(visit, job.problem)},
          {"worker", job.worker},
          {"is_rejudge", job.is_rejudge},
          {"age", long_duration(job.age)},
          {"fault", job.last_fault}};
}

views::Values worker_row(const db::QueueState::Worker& worker) {
  return {{"name", worker.profile.name},
          {"is_alive", db::is_alive(worker)},
          {"silence", long_duration(worker.silent_for)},
          {"count", worker.running},
          {"total", worker.profile.slots},
          {"sandbox", worker.profile.sandbox},
          {"languages", join(worker.profile.languages, ", ")}};
}

}  // namespace

http::Response queue_page(Visit& visit) {
  const db::QueueState queue = db::queue_state(visit.database(), 50);
  std::set<std::string> failing;
  for (const contest::Submission& one :
       db::list_submissions(visit.database(), {.verdict = Verdict::JE, .most = 50}))
    failing.insert(one.problem);
  const auto link = [](const std::string& key) {
    return views::Values{{"address", judge_errors_address(key)}, {"label", key}};
  };
  const auto row = [&](const db::QueueState::Job& job) { return job_row(visit, job); };
  return admin_page_response(visit, "queue", address::admin,
                             {{"has_workers", std::ranges::any_of(queue.workers, db::is_alive)},
                              {"languages", join(unserved_languages(visit, queue), ", ")},
                              {"judge_errors", views::list_of(failing, link)},
                              {"running", queue.running},
                              {"waiting", queue.waiting},
                              {"waiting_rejudges", queue.waiting_rejudges},
                              {"jobs", views::list_of(queue.first_jobs, row)},
                              {"workers", views::list_of(queue.workers, worker_row)}});
}

}  // namespace arbitro::web
