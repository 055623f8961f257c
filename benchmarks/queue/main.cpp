// Measures how many jobs a second can be leased and finished, with a short queue and with a very
// long one.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <fmt/format.h>

#include "base/os/parallel.hpp"
#include "db/accounts.hpp"
#include "db/intake.hpp"
#include "db/queue.hpp"
#include "db/rejudges.hpp"

namespace arbitro {
namespace {

constexpr std::size_t user_count = 50;
constexpr std::size_t batch_size = 500;
constexpr std::size_t batch_count = 10;
constexpr long usual_backlog = 100'000;
constexpr std::size_t worker_threads = 4;

/// Returns an accepted result with ten tests in two subtasks.
contest::Result typical_result() {
  contest::Result result;
  Report& report = result.report;
  report = {"sum", digest_of("tests"), "sum.cpp", "cpp", Verdict::AC, 100, 100, {"full", "cgroup"}};
  for (const char* name : {"small", "large"}) {
    report.subtasks.push_back({name, Verdict::AC, 50, 50});
    for (int number = 1; number <= 5; ++number) {
      report.subtasks.back().tests.push_back(report.tests.size());
      const Judgement judgement{Verdict::AC, 1, "ok"};
      const Measurement measured{Duration(1234), Duration(2345), 3 * mebibyte, 1};
      report.tests.push_back({fmt::format("{}-{}", name, number), judgement, measured});
    }
  }
  return result;
}

class Bench {
 public:
  explicit Bench(const std::string& url) : database_(url, db::Database::IfAbsent::create) {
    if (db::count_users(database_) > 0) throw UsageError("the database must be empty");
    std::vector<contest::NewUser> users(user_count);
    for (int number = 0; contest::NewUser& user : users) {
      user = {fmt::format("user{}", ++number), "", db::new_password()};
    }
    users_ = db::add_users(database_, users);
    request_.languages = {"c", "cpp", "python"};
    request_.worker = db::register_worker(database_, {"bench", request_.languages, worker_threads});
  }

  void run(std::size_t backlog) {
    fmt::print("{:<42}{:>8}{:>22}\n", "waiting", "jobs/s", "client CPU ms a job");
    measure("at most 500", true);
    submit(backlog, "cpp", 1);
    measure(fmt::format("{} of one user", backlog), true);
    drain(backlog);
    db::start_rejudge(database_, "sum", {});
    measure(fmt::format("over {} rejudges, new ones first", backlog), true);
    measure(fmt::format("over {} rejudges", backlog), false);
    submit(backlog, "rust", user_count);
    measure(fmt::format("and {} in a language that is lacking", backlog), true);
  }

 private:
  /// Queues `jobs` submissions, spread over `users` users. Each transaction adds a whole batch,
  /// because a flush to disk for each submission would take most of the time.
  void submit(std::size_t jobs, const std::string& language, std::size_t users) {
    const std::vector<contest::SubmittedFile> files{{"sum.cpp", std::string(300, 'x')}};
    for (std::size_t first = 0; first < jobs; first += batch_size) {
      db::sql::transact(database_, db::sql::Mode::durable, [&](db::sql::Connection& link) {
        for (std::size_t index = first; index < std::min(jobs, first + batch_size); ++index)
          db::sql::insert_submission(link,
                                     {users_[index % users].id, "sum", language, now(), files});
      });
    }
  }

  void drain(std::size_t count) {
    parallel_for(count, worker_threads, [&](std::size_t /*index*/) {
      if (!db::finish_job(database_, db::lease_job(database_, request_).value(), result_)) {
        throw HostFault("a lease ran out");
      }
    });
  }

  /// Prints one row of the table. Only leasing and finishing are timed, not adding the jobs.
  void measure(std::string_view title, bool adds_jobs) {
    std::chrono::duration<double> wall{};
    std::clock_t cpu = 0;
    for (std::size_t batch = 0; batch < batch_count; ++batch) {
      if (adds_jobs) submit(batch_size, "cpp", user_count);
      const auto start = std::chrono::steady_clock::now();
      const std::clock_t cpu_start = std::clock();
      drain(batch_size);
      cpu += std::clock() - cpu_start;
      wall += std::chrono::steady_clock::now() - start;
    }
    constexpr double jobs = batch_size * batch_count;
    fmt::print("{:<42}{:>8.0f}{:>22.3f}\n", title, jobs / wall.count(),
               1000 * static_cast<double>(cpu) / CLOCKS_PER_SEC / jobs);
    std::fflush(stdout);
  }

  db::Database database_;
  std::vector<contest::User> users_;
  db::LeaseRequest request_;
  contest::Result result_ = typical_result();
};

}  // namespace
}  // namespace arbitro

int main(int count, char** arguments) {
  const long backlog = count == 3 ? std::strtol(arguments[2], nullptr, 10) : arbitro::usual_backlog;
  if (count < 2 || count > 3 || backlog <= 0) {
    fmt::print(stderr, "usage: bench-queue URL [BACKLOG], of an empty database that it may fill\n");
    return 2;
  }
  try {
    arbitro::Bench(arguments[1]).run(static_cast<std::size_t>(backlog));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "bench-queue: {}\n", error.what());
    return 1;
  }
}
