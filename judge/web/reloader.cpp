#include "web/reloader.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arbitro::web {

Reloader::Reloader(const SiteSetup& setup, LiveState& live, http::Server& server)
    : setup_(setup),
      live_(live),
      server_(server),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Reloader::request(const contest::ContestProblem& problem) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(waiting_, problem.slug, &contest::ContestProblem::slug) == 0)
    waiting_.push_back(problem);
  states_[problem.slug] = {.is_under_way = true};
  requested_.notify_one();
}

Reloader::State Reloader::state_of(const std::string& slug) {
  const std::scoped_lock lock(mutex_);
  return states_[slug];
}

void Reloader::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (requested_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const contest::ContestProblem problem = waiting_.front();
    waiting_.pop_front();
    lock.unlock();
    State state = reload(problem);
    lock.lock();
    if (std::ranges::count(waiting_, problem.slug, &contest::ContestProblem::slug) == 0)
      states_[problem.slug] = std::move(state);
    server_.publish({topic::admins}, "problems", "{}");
  }
}

Reloader::State Reloader::reload(const contest::ContestProblem& problem) {
  const contest::Revision before = live_.snapshot()->problem(problem.slug)->revision;
  try {
    setup_.reload(problem);
    live_.refresh(db::Change::Kind::problem);
  } catch (const std::exception& error) {
    return {.failed = true, .account = error.what()};
  }
  const contest::Revision after = live_.snapshot()->problem(problem.slug)->revision;
  if (after.number == before.number) return {.account = "The package has not changed."};
  return {.account = fmt::format("Revision {} is in use. {}", after.number,
                                 after.tests == before.tests
                                     ? "It grades as the one before did."
                                     : "Earlier results stand until you rejudge them.")};
}

}  // namespace arbitro::web
