#include <algorithm>

#include "base/text.hpp"
#include "db/queue.hpp"
#include "db/submissions.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/submission_parts.hpp"

namespace arbitro {
namespace {

Html warnings_on(const Visit& visit, const QueueState& queue) {
  Html notices;
  std::vector<std::string> unserved;
  for (const KnownLanguage& language : visit.snapshot->languages) {
    const auto has_it = [&](const QueueState::Worker& worker) {
      return is_alive(worker) && std::ranges::count(worker.profile.languages, language.id) > 0;
    };
    if (std::ranges::none_of(queue.workers, has_it)) unserved.push_back(language.name);
  }
  if (std::ranges::none_of(queue.workers, is_alive)) {
    notices += notice(Mood::bad, "No worker is running",
                      markup("<p>Submissions are kept, and wait for one.</p>"));
  } else if (!unserved.empty()) {
    notices += notice(Mood::bad, "No worker has " + join(unserved, ", "),
                      markup("<p>Such submissions wait for one that does.</p>"));
  }
  if (!list_submissions(visit.database(), {.verdict = Verdict::JE, .most = 1}).empty()) {
    notices += notice(Mood::unknown, "There are judge errors",
                      markup("<p>{} have no score until you mend the cause and rejudge them.</p>",
                             link("/submissions?verdict=JE", "These submissions")));
  }
  return notices;
}

Html job_table(const Visit& visit, const QueueState& queue) {
  HtmlTable table("Jobs", {"Submission", "User", "Problem", "State", "Age", "Last fault"},
                  "llllrw");
  for (const QueueState::Job& job : queue.first_jobs) {
    table.add({submission_link(job.submission), user_link(visit, job.user),
               problem_link(visit, job.problem),
               (job.worker.empty() ? "Waiting" : "On " + job.worker) +
                   (job.is_rejudge ? " (rejudge)" : ""),
               format_span(job.age), job.last_fault});
  }
  return queue.first_jobs.empty() ? faint("Nothing is waiting.") : table.render();
}

Html worker_table(const QueueState& queue) {
  HtmlTable table("Workers", {"Worker", "State", "Busy", "Sandbox", "Languages"}, "llrlw");
  for (const QueueState::Worker& worker : queue.workers) {
    table.add({worker.profile.name,
               is_alive(worker) ? badge("Alive", Mood::good)
                                : badge("Silent for " + format_span(worker.silent_for), Mood::bad),
               markup("{} of {}", worker.running, worker.profile.slots), worker.profile.sandbox,
               join(worker.profile.languages, ", ")});
  }
  return table.render();
}

}  // namespace

http::Response queue_page(Visit& visit) {
  const QueueState queue = queue_state(visit.database(), 50);
  const Html counts = facts({{"Being graded", std::to_string(queue.running)},
                             {"Waiting", std::to_string(queue.waiting)},
                             {"Rejudges waiting", std::to_string(queue.waiting_rejudges)}});
  return admin_page_response(
      visit, "Queue", "/admin",
      live_region("queue", "submission queue tick",
                  warnings_on(visit, queue) + counts + section("Jobs", job_table(visit, queue)) +
                      section("Workers", worker_table(queue))));
}

}  // namespace arbitro
