#include "db/database.hpp"

#include <sys/resource.h>

#include <csignal>
#include <future>

#include "base/text/text.hpp"
#include "db/intake.hpp"
#include "db/lines.hpp"
#include "db/schema.hpp"
#include "db/settings.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using enum Database::IfAbsent;

class Schema : public SiteFixture {
 protected:
  std::unique_ptr<sql::Backend> backend() const {
    return server ? sql::open_postgres(url()) : sql::open_sqlite(scratch / "site/site.db", create);
  }

  /// Applies one more migration, as a later release would.
  void migrate_with(sql::Migration next) const {
    std::vector<sql::Migration> all = sql::migrations();
    all.push_back(next);
    sql::migrate(*backend(), all, refuse);
  }

  std::vector<sql::Row> run(std::string_view statement) const {
    std::vector<sql::Row> rows;
    sql::run_transaction(*backend(), sql::Mode::durable,
                         [&](sql::Connection& link) { rows = link.rows(statement, {}); });
    return rows;
  }

  /// Returns the contents of the database, which a refusal must not change.
  std::string contents() const {
    if (server) return std::to_string(run("{tables}").size());
    return join(file_names_in(scratch / "site"), " ") + digest_of(scratch.read("site/site.db"));
  }

  void expect_refusal(const std::string& reason) const {
    const std::string before = contents();
    EXPECT_THAT([&] { Database(url(), create); }, ThrowsMessage<UsageError>(HasSubstr(reason)));
    EXPECT_EQ(contents(), before);
  }
};
ON_BOTH_BACKENDS(Schema);

TEST_P(Schema, IsMadeOnlyOnRequest) {
  EXPECT_THAT([&] { Database(url(), refuse); }, ThrowsMessage<UsageError>(HasSubstr("no site")));
  EXPECT_FALSE(exists(scratch / "site"));
}

TEST_P(Schema, IsMadeOnceByManyThatStartTogether) {
  together(6, [&](int) { Database(url(), create).ping(); });
  EXPECT_EQ(run("SELECT version FROM arbitro_schema").size(), 1U);
}

TEST_P(Schema, TakesALaterMigrationOnceAndIsThenTooNew) {
  user("ada");
  close_site();
  together(4, [&](int) {
    migrate_with(
        "ALTER TABLE users ADD school {int} DEFAULT 6; UPDATE users SET school = school + 1;");
  });
  EXPECT_EQ(run("SELECT school FROM users").at(0).at(0).number, 7);
  expect_refusal("newer Arbitro");
}

TEST_P(Schema, StaysAsItWasIfAMigrationFails) {
  const contest::Id id = submit(user("ada"));
  close_site();
  EXPECT_THROW(migrate_with("DROP TABLE jobs; DROP TABLE no_such_table;"), HostFault);
  EXPECT_THAT(grade_all(), testing::ElementsAre(id));
}

TEST_P(Schema, RefusesAnotherProgramsDatabase) {
  run("CREATE TABLE recipes (id {id})");
  expect_refusal("other tables (recipes)");
}

TEST_P(Schema, ListsEveryTableForCopying) {
  site();
  std::vector<std::string> tables;
  for (const sql::Row& row : run("{tables}")) {
    if (!row[0].bytes.starts_with("arbitro_")) tables.push_back(row[0].bytes);
  }
  // These are not copied.
  std::vector<std::string> listed{"runs", "run_contents", "run_files", "feeds", "feed_entries"};
  for (const sql::Table& table : sql::site_tables()) listed.emplace_back(table.name);
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(tables));
}

class InAFile : public SiteFixture {};
ON_BACKENDS(InAFile, "sqlite");

TEST_P(InAFile, RefusesWhatIsNoDatabase) {
  const std::string text(5000, 'x');
  scratch.write("site/site.db", text);
  EXPECT_THROW(site(), UsageError);
  EXPECT_EQ(scratch.read("site/site.db"), text);
  EXPECT_THROW(Database("sqlite:" + scratch.path().string(), create), UsageError);
  EXPECT_THROW(Database("mysql://site", create), UsageError);
}

TEST_P(InAFile, IsForItsOwnerAndNotForChildProcesses) {
  using std::filesystem::perms;
  submit(user("ada"));
  site().ping();
  EXPECT_EQ(status(scratch / "site").permissions(), perms::owner_all);
  for (const char* name : {"site.db", "site.db-wal", "site.db-shm"}) {
    EXPECT_EQ(status(scratch / "site" / name).permissions(),
              perms::owner_read | perms::owner_write);
  }
  EXPECT_THAT(Running({.command = {"ls", "-l", "/proc/self/fd"}}).wait().out,
              AllOf(HasSubstr("->"), Not(HasSubstr("site.db"))));
}

TEST_P(InAFile, StaysSoundWhenItCannotGrow) {
  const contest::Id ada = user("ada");
  const contest::Id before = submit(ada);
  const contest::NewSubmission large{
      ada, "sum", "cpp", now(), {{"a", std::string(8 * mebibyte, 'x')}}};
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{2 * mebibyte, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(add_submission(site(), large, {}), HostFault);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  const contest::Id after = add_submission(site(), large, {});
  EXPECT_THAT(grade_all(), testing::ElementsAre(before, after));
  EXPECT_EQ(sql::read_row(site(), "PRAGMA integrity_check", {})->at(0).bytes, "ok");
}

class OnAServer : public SiteFixture {};
ON_BACKENDS(OnAServer, "postgres");

TEST_P(OnAServer, CarriesOnAfterARestart) {
  const contest::Id ada = user("ada");
  together(8, [&](int) { submit(ada); });
  server->restart();
  write_setting(site(), "a", "b");
  EXPECT_EQ(grade_all().size(), 8U);

  server->stop();
  EXPECT_THROW(site().ping(), HostFault);
  server->start();
  EXPECT_EQ(read_setting(site(), "a"), "b");
}

TEST_P(OnAServer, RunsATransactionAgainIfItIsCutOffBeforeItsCommit) {
  int attempts = 0;
  sql::transact(site(), sql::Mode::durable, [&](sql::Connection& link) {
    link.rows("INSERT INTO files VALUES ($1, 1)", {awkward()});
    if (++attempts == 1) server->restart();
    link.rows("SELECT 1", {});
  });
  EXPECT_EQ(attempts, 2);
  EXPECT_EQ(sql::read_rows(site(), "SELECT size FROM files", {}).size(), 1U);
}

TEST_P(OnAServer, TakesItsLocksFromAClientThatIsPaused) {
  const contest::Id id = submit(user("ada"));
  const auto stall = [&](sql::Connection& link) {
    link.rows("DELETE FROM lines", {});
    EXPECT_EQ(std::async(std::launch::async, [&] { return grade(); }).get(), id);
  };
  EXPECT_THROW(sql::transact(site(), sql::Mode::relaxed, stall), HostFault);
}

TEST_P(OnAServer, ReadsNoBacklogToFindAJobWhateverItsStatisticsSay) {
  const contest::Id ada = user("ada");
  sql::transact(site(), sql::Mode::relaxed, [&](sql::Connection& link) {
    for (int count = 0; count < 1000; ++count) sql::insert_submission(link, {ada, "sum", "rust"});
    link.run("ANALYZE", {});
  });
  const contest::Id id = submit(user("bob"));
  sql::transact(site(), sql::Mode::relaxed, [&](sql::Connection& link) {
    const std::string jobs_read =
        "SELECT idx_tup_fetch + seq_tup_read FROM pg_stat_xact_user_tables WHERE relname = 'jobs'";
    const std::int64_t before = link.number(jobs_read, {});
    EXPECT_EQ(sql::serve_next_line(link, {}, {"cpp"}), id);
    EXPECT_EQ(link.number(jobs_read, {}) - before, 1);
  });
}

TEST_P(OnAServer, NeverShowsThePassword) {
  const auto discreet = Not(HasSubstr("sesame"));
  const auto opening_with = [&](const std::string& password) {
    return [this, password] { Database(replace_all(url(), Postgres::password, password), create); };
  };
  EXPECT_THAT(site().description(), AllOf(HasSubstr("postgresql://arbitro@"), discreet));
  EXPECT_THAT(opening_with("shut-sesame"),
              ThrowsMessage<HostFault>(AllOf(HasSubstr("authentication failed"), discreet)));
  for (const char* password : {"sesame%zz", "a/sesame"}) {
    EXPECT_THAT(opening_with(password), ThrowsMessage<UsageError>(discreet));
  }
  const std::string at_left_out = replace_all(url().substr(0, url().find("&port")), "@", "");
  EXPECT_THAT([&] { Database(at_left_out, create); }, ThrowsMessage<UsageError>(discreet));
  server->stop();
  EXPECT_THAT([&] { site().ping(); }, ThrowsMessage<HostFault>(discreet));
}

}  // namespace
}  // namespace arbitro::db
