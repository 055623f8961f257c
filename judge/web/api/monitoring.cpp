#include <algorithm>

#include <fmt/core.h>

#include "db/queue.hpp"
#include "web/handlers.hpp"
#include "web/responses.hpp"

namespace arbitro::web {

http::Response health(Visit& visit) {
  visit.database().ping();
  if (const auto cause = visit.site.disk.check()) {
    throw Denial(503, "disk_full", visit.is_admin() ? *cause : "The site's data disk is full.");
  }
  return json_response("{\"status\": \"ok\"}\n");
}

// The metrics are public, so they must not reveal anything about verdicts.
http::Response metrics(Visit& visit) {
  std::string text;
  const auto declare = [&](const char* name, const char* type, const char* help) {
    text += fmt::format("# HELP arbitro_{0} {2}\n# TYPE arbitro_{0} {1}\n", name, type, help);
  };
  const auto gauge = [&](const char* name, const char* help, std::size_t value) {
    declare(name, "gauge", help);
    text += fmt::format("arbitro_{} {}\n", name, value);
  };
  const db::QueueState queue = db::queue_state(visit.database(), 0);
  const http::ServerCounts server = visit.site.server.counts();
  gauge("jobs_waiting", "New submissions that wait for a worker.", queue.waiting);
  gauge("rejudges_waiting", "Rejudges that wait for a worker.", queue.waiting_rejudges);
  gauge("jobs_running", "Jobs that are being graded.", queue.running);
  gauge("workers", "Workers that are alive.", std::ranges::count_if(queue.workers, db::is_alive));
  gauge("connections", "Open connections to this server.", server.connections);
  gauge("event_streams", "Open event streams of this server.", server.streams);
  declare("http_responses_total", "counter", "This server's answers, by status.");
  for (const auto& [status, count] : server.answers)
    text += fmt::format("arbitro_http_responses_total{{status=\"{}\"}} {}\n", status, count);
  return {.type = "text/plain; version=0.0.4; charset=utf-8",
          .body = http::body_of(std::move(text))};
}

}  // namespace arbitro::web
