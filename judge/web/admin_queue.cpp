#include <algorithm>

#include "base/text/text.hpp"
#include "db/queue.hpp"
#include "db/submissions.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

report::Html warnings_on(const Visit& visit, const db::QueueState& queue) {
  report::Html notices;
  std::vector<std::string> unserved;
  for (const KnownLanguage& language : visit.snapshot->languages) {
    const auto has_it = [&](const db::QueueState::Worker& worker) {
      return db::is_alive(worker) && std::ranges::count(worker.profile.languages, language.id) > 0;
    };
    if (std::ranges::none_of(queue.workers, has_it)) unserved.push_back(language.name);
  }
  if (std::ranges::none_of(queue.workers, db::is_alive)) {
    notices += report::notice(report::StatusColour::bad, "No worker is running",
                              report::markup("<p>Submissions are kept, and wait for one.</p>"));
  } else if (!unserved.empty()) {
    notices += report::notice(report::StatusColour::bad, "No worker has " + join(unserved, ", "),
                              report::markup("<p>Such submissions wait for one that does.</p>"));
  }
  if (!db::list_submissions(visit.database(), {.verdict = Verdict::JE, .most = 1}).empty()) {
    notices += report::notice(
        report::StatusColour::unknown, "There are judge errors",
        report::markup("<p>{} have no score until you mend the cause and rejudge them.</p>",
                       link("/submissions?verdict=JE", "These submissions")));
  }
  return notices;
}

report::Html job_table(const Visit& visit, const db::QueueState& queue) {
  report::HtmlTable table("Jobs", {"Submission", "User", "Problem", "State", "Age", "Last fault"},
                          "llllrw");
  for (const db::QueueState::Job& job : queue.first_jobs) {
    table.add({submission_link(job.submission), user_link(visit, job.user),
               problem_link(visit, job.problem),
               (job.worker.empty() ? "Waiting" : "On " + job.worker) +
                   (job.is_rejudge ? " (rejudge)" : ""),
               format_long_duration(job.age), job.last_fault});
  }
  return queue.first_jobs.empty() ? faint("Nothing is waiting.") : table.render();
}

report::Html worker_table(const db::QueueState& queue) {
  report::HtmlTable table("Workers", {"Worker", "State", "Busy", "Sandbox", "Languages"}, "llrlw");
  for (const db::QueueState::Worker& worker : queue.workers) {
    table.add({worker.profile.name,
               db::is_alive(worker)
                   ? report::badge("Alive", report::StatusColour::good)
                   : report::badge("Silent for " + format_long_duration(worker.silent_for),
                                   report::StatusColour::bad),
               report::markup("{} of {}", worker.running, worker.profile.slots),
               worker.profile.sandbox, join(worker.profile.languages, ", ")});
  }
  return table.render();
}

}  // namespace

http::Response queue_page(Visit& visit) {
  const db::QueueState queue = db::queue_state(visit.database(), 50);
  const report::Html counts = facts({{"Being graded", std::to_string(queue.running)},
                                     {"Waiting", std::to_string(queue.waiting)},
                                     {"Rejudges waiting", std::to_string(queue.waiting_rejudges)}});
  return admin_page_response(visit, "Queue", "/admin",
                             live_region("queue", "submission queue tick",
                                         warnings_on(visit, queue) + counts +
                                             report::section("Jobs", job_table(visit, queue)) +
                                             report::section("Workers", worker_table(queue))));
}

}  // namespace arbitro::web
