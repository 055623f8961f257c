// The tests of running workers share this fixture. It has the problem `twice`, and a user who hands
// in programs for it.
#pragma once

#include "support/command.hpp"
#include "worker/worker.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {

/// This program runs until it is stopped.
constexpr const char* sleeper = "import time\ntime.sleep(1000)\n";

class QueueFixture : public WorkerFixture {
 protected:
  void SetUp() override {
    WorkerFixture::SetUp();
    if (IsSkipped()) return;
    write_twice();
    published();
    author = user("ada");
  }

  contest::Id hand_in(const std::string& source, const std::string& language = "python") {
    return db::add_submission(
        site(), contest::NewSubmission{author, "twice", language, now(), {{"a", source}}}, {});
  }

  contest::Result awaited(contest::Id id) {
    EXPECT_TRUE(test::eventually([&] { return submission(id).status == contest::Status::done; }));
    return db::result_of(site(), id).value();
  }

  /// Returns a column of the submission's job, or 0 if it has no job.
  std::int64_t job(contest::Id id, const std::string& column) {
    const auto row =
        db::sql::read_row(site(), "SELECT " + column + " FROM jobs WHERE submission = $1", {id});
    return row ? row->front().number : 0;
  }

  bool starts(contest::Id id) {
    return test::eventually([&] { return job(id, "ticket") != 0; });
  }

  /// Replaces the last test's answer in the database with `bytes`.
  void store_last_answer(std::string_view bytes) {
    change("UPDATE pieces SET content = $2 WHERE digest = $1", {digest_of("14004\n"), bytes});
  }

  contest::Id author = 0;
};

}  // namespace arbitro::worker
