#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <stop_token>

#include "contest/user.hpp"

namespace arbitro::worker {

/// Divides the programs that the sandbox runs at once equally among the users whose jobs are on one
/// worker. A job runs its tests in parallel, so without this a single slow job could fill the
/// sandbox, and having a slot would be of no use to anybody else.
///
/// A lone user has no limit. When another user arrives, the tests beyond the first user's share are
/// cancelled, and run again later. A user's oldest test is never cancelled, so every job makes
/// progress. Thread-safe.
class SandboxShare {
  struct User;

 public:
  /// Runs one test. It throws Cancelled if a stop is requested.
  using Run = std::function<void(const std::stop_token&)>;

  /// Claims a share for the job's user while it exists.
  class Job {
   public:
    Job(SandboxShare& share, contest::Id user);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    /// Calls `test` once the user's share has room, and again whenever it has had to make way.
    /// Throws Cancelled if `stop` is requested.
    void run(const Run& test, const std::stop_token& stop) const;

   private:
    SandboxShare& share_;
    User& user_;
  };

  explicit SandboxShare(std::size_t places) : places_(places) {}

 private:
  struct User {
    contest::Id id = 0;
    std::size_t jobs = 0;
    std::size_t places = 0;
    /// A stop source for each test, oldest first. The first `places` run, and the others wait.
    std::list<std::stop_source> tests;
  };
  class QueuedTest;

  User& join(contest::Id id);
  void leave(User& user);
  /// Sets each user's places, and cancels the tests beyond them. The caller must hold mutex_.
  void divide();

  std::size_t places_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::list<User> users_;
};

}  // namespace arbitro::worker
