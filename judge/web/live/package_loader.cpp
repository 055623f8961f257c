#include "web/live/package_loader.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "db/contests.hpp"
#include "db/revisions.hpp"
#include "web/denial.hpp"
#include "web/live/topics.hpp"

namespace arbitro::web {
namespace {

constexpr int most_waiting_uploads = 20;

/// Records an upload in the contest's list. A new problem stays hidden if it has faults, or if
/// contestants would see it at once.
void list_upload(contest::Contest& contest, const std::string& slug,
                 const contest::Findings& findings) {
  if (contest.find(slug) == nullptr) {
    if (contest.problems.size() >= contest::most_problems)
      throw UsageError("the contest already has the most problems that it may have");
    contest::ContestProblem added{
        .slug = slug, .label = contest::free_label(contest.problems), .contest = contest.slug};
    added.is_hidden =
        !findings.faults.empty() || contest::phase_at(contest, now()) != contest::Phase::before;
    contest.problems.push_back(std::move(added));
  }
  contest::ContestProblem& problem = *contest.find(slug);
  problem.package.clear();
  problem.findings = findings;
}

views::Value news_of(const std::optional<contest::Revision>& before,
                     const contest::Revision& after) {
  if (!before) return views::phrase("The problem is added.");
  if (after.number == before->number) return views::phrase("The package has not changed.");
  const views::Values number{{"number", after.number}};
  if (after.tests == before->tests)
    return views::phrase("Revision {{number}} is in use. It grades as the one before did.", number);
  return views::phrase(
      "Revision {{number}} is in use. Earlier results stand until you rejudge them.", number);
}

}  // namespace

PackageLoader::PackageLoader(const SiteSetup& setup, db::Database& database, ContestCache& cache,
                             http::Server& server)
    : setup_(setup),
      database_(database),
      cache_(cache),
      server_(server),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

bool PackageLoader::is_waiting(const Request& request) const {
  return std::ranges::any_of(
      waiting_, [&](const Request& other) { return other.problem.key() == request.problem.key(); });
}

void PackageLoader::request(Request request) {
  const std::scoped_lock lock(mutex_);
  State& state = states_[request.contest][request.problem.slug];
  if (request.upload && state.is_under_way)
    throw Denial(409, "loading", "Another package for this problem is still being checked.");
  const auto is_upload = [](const Request& other) { return other.upload != nullptr; };
  if (request.upload && std::ranges::count_if(waiting_, is_upload) >= most_waiting_uploads)
    throw Denial(429, "rate_limited",
                 views::phrase("The limit is {{limit}} uploads that wait to be checked.",
                               {{"limit", most_waiting_uploads}}));
  state = {.is_under_way = true};
  if (!is_waiting(request)) waiting_.push_back(std::move(request));
  requested_.notify_one();
}

std::map<std::string, PackageLoader::State> PackageLoader::states_in(contest::Id contest) {
  const std::scoped_lock lock(mutex_);
  return states_[contest];
}

void PackageLoader::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (requested_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const Request request = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    State state;
    try {
      state = load(request);
    } catch (const std::exception& error) {
      state.error = error.what();
    }
    lock.lock();
    if (!is_waiting(request)) states_[request.contest][request.problem.slug] = std::move(state);
    server_.publish({topic::staff(request.contest)}, "problems", "{}");
  }
}

PackageLoader::State PackageLoader::load(const Request& request) {
  const contest::ContestProblem& problem = request.problem;
  const auto snapshot = cache_.snapshot(request.contest);
  const SiteProblem* listed = snapshot ? snapshot->problem(problem.slug) : nullptr;
  const auto before =
      listed == nullptr ? std::nullopt : db::current_revision(database_, problem.key());
  const auto findings =
      request.upload ? std::optional(setup_.check(problem.package)) : std::nullopt;
  // Submissions would be graded with a new version at once, so a faulty one is not stored.
  if (findings && before && !findings->faults.empty() && !request.accepts_faults)
    return {.error = join(findings->faults, "\n")};

  setup_.publish(problem, request.actor);
  if (findings) {
    db::edit_contest(database_, request.contest, request.actor, [&](contest::Contest& contest) {
      list_upload(contest, problem.slug, *findings);
    });
  }
  cache_.refresh_contest(request.contest);
  return {.news = news_of(before, db::current_revision(database_, problem.key()).value())};
}

}  // namespace arbitro::web
