// This folder's tests use this fixture to run on both database backends.
#pragma once

#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "db/queue.hpp"
#include "db/sql.hpp"
#include "db/submissions.hpp"
#include "support/postgres.hpp"
#include "support/scratch.hpp"

namespace arbitro::db {

/// A lease of this length does not run out during a test on any machine.
constexpr Milliseconds ample = std::chrono::minutes(10);

/// Returns text with a NUL, invalid UTF-8, and characters that SQL and JSON must quote.
inline std::string awkward() { return std::string("a\0b", 3) + "\xFF\xC0'\"\\$1 {now};--\xC3\xA9"; }

inline contest::Result result_with(Verdict verdict, const Score& score = 0) {
  contest::Result result;
  result.revision = 1;
  result.report.verdict = verdict;
  result.report.score = score;
  result.report.max_score = 100;
  return result;
}

/// Calls `work` with each number below `count`. The calls run at the same time.
inline void together(int count, const std::function<void(int)>& work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int number = 0; number < count; ++number) {
    threads.emplace_back([&work, number] { EXPECT_NO_THROW(work(number)); });
  }
}

class SiteFixture : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() != "postgres") return;
    if (!test::Postgres::is_installed()) GTEST_SKIP() << test::Postgres::absence;
    server.emplace();
  }

  std::string url() const { return server ? server->url() : database_url_in(scratch / "site"); }

  /// Returns the database, and opens it on first use.
  Database& site() {
    if (!site_) site_.emplace(url(), Database::IfAbsent::create);
    return *site_;
  }
  void close_site() { site_.reset(); }

  /// Adds a user. The user has no password, because hashing one is slow.
  contest::Id user(const std::string& name) {
    return sql::transact(site(), sql::Mode::relaxed, [&](sql::Connection& link) {
      return link.number(
          "INSERT INTO users (name, folded_name, display_name, password_hash, is_admin) "
          "VALUES ($1, $1, $1, $2, 0) RETURNING id",
          {name, std::string_view()});
    });
  }

  contest::Id submit(contest::Id author, const std::string& language = "cpp",
                     const std::string& problem = "sum") {
    return add_submission(site(), {author, problem, language, now(), {{"main.txt", "source"}}}, {});
  }

  std::optional<Lease> lease(Milliseconds time = ample,
                             const std::vector<std::string>& languages = {"cpp", "python"}) {
    return lease_job(site(), {worker, languages, true, time});
  }

  /// Grades the next job and returns its submission's id, or 0 if there is no job.
  contest::Id grade(Verdict verdict = Verdict::AC, const Score& score = 100) {
    const std::optional<Lease> next = lease();
    if (!next) return 0;
    EXPECT_TRUE(finish_job(site(), *next, result_with(verdict, score)));
    return next->submission;
  }

  std::vector<contest::Id> grade_all(Verdict verdict = Verdict::AC, const Score& score = 100) {
    std::vector<contest::Id> order;
    for (contest::Id next = grade(verdict, score); next != 0; next = grade(verdict, score)) {
      order.push_back(next);
    }
    return order;
  }

  contest::Submission submission(contest::Id id) { return find_submission(site(), id).value(); }

  void change(const std::string& statement, const sql::Values& values = {}) {
    sql::transact(site(), sql::Mode::relaxed,
                  [&](sql::Connection& link) { link.run(statement, values); });
  }

  /// Makes the database report a full disk at `event`, such as "INSERT ON jobs", until free_disk().
  void fill_disk(const std::string& event) {
    if (server) {
      change(
          "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
          "'BEGIN RAISE disk_full USING MESSAGE = ''the disk is full''; END'");
      change(fmt::format("CREATE TRIGGER no_room BEFORE {} EXECUTE FUNCTION no_room()", event));
      return;
    }
    change("CREATE TABLE filler (bytes BLOB)");
    change(fmt::format(
        "CREATE TRIGGER no_room BEFORE {} BEGIN INSERT INTO filler VALUES (zeroblob(999999)); END",
        event));
    change("PRAGMA max_page_count = 1");  // SQLite raises this to the file's present size.
  }

  void free_disk() {
    if (!server) change("PRAGMA max_page_count = 1000000");
    change(server ? "DROP FUNCTION no_room CASCADE" : "DROP TRIGGER no_room");
  }

  test::Scratch scratch;
  std::optional<test::Postgres> server;
  contest::Id worker = 0;

 private:
  std::optional<Database> site_;
};

#define ON_BACKENDS(Suite, ...)                                   \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(__VA_ARGS__), \
                           [](const auto& named) { return named.param; })
#define ON_BOTH_BACKENDS(Suite) ON_BACKENDS(Suite, "sqlite", "postgres")

}  // namespace arbitro::db
