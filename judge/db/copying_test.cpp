#include "db/copying.hpp"

#include <atomic>
#include <set>

#include <fmt/format.h>

#include "db/accounts.hpp"
#include "db/contests.hpp"
#include "db/credentials.hpp"
#include "db/deliveries.hpp"
#include "db/files.hpp"
#include "db/messages.hpp"
#include "db/rejudges.hpp"
#include "db/revisions.hpp"
#include "db/schema.hpp"
#include "db/settings.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using enum Database::IfAbsent;

std::multiset<std::string> every_row(Database& database) {
  std::multiset<std::string> all;
  for (const sql::Table& table : sql::site_tables()) {
    for (const auto& row :
         sql::read_rows(database, fmt::format("SELECT * FROM {}", table.name), {})) {
      std::string text(table.name);
      for (const sql::Cell& cell : row) text += fmt::format(" {}:{}", cell.number, cell.bytes);
      all.insert(text);
    }
  }
  return all;
}

class Copying : public SiteFixture {
 protected:
  /// Puts something in every table.
  void fill(Database& database) {
    const contest::Id ada = add_users(database, {{"ada", "", "long enough"}}).at(0).id;
    issue_token(database, ada, "laptop", Receipt{open_session(database, ada), "form", "token"});
    rename_user(database, ada, {.name = "ada", .contact = contest::Contact{"", "a@b.example"}},
                ada);
    EXPECT_EQ(link_by_email(database, {"https://b.example", "7"}, "A@b.example", 0),
              Linking::linked);
    NewContest cup;
    cup.contest.title = "Cup";
    cup.roles[ada] = contest::Role::owner;
    add_contest(database, cup);
    add_delivery(database, contest::main_contest, ada, "sum", ada);
    write_setting(database, "a", "");
    add_message(database, {.question = awkward()});
    store_file(database, "digest", open_regular_file(scratch.write("file", awkward())).get());
    add_revision(database, {.slug = "sum"}, {});
    for (int count = 0; count < 20; ++count) add_submission(database, {ada, "sum", "", now()}, {});
    contest::Result result = result_with(Verdict::AC);
    result.public_previews = {{.picture = "<svg/>"}};
    finish_job(database,
               lease_job(database, {register_worker(database, {}), {}, true, ample}).value(),
               result);
    start_rejudge(database, "sum", {});
  }

  const Path file = scratch / "copy.db";
  const std::string file_url = "sqlite:" + file.string();
};
ON_BOTH_BACKENDS(Copying);

TEST_P(Copying, BacksUpEveryRowToOnePrivateFile) {
  fill(site());
  back_up(site(), scratch / "new/copy.db");
  EXPECT_EQ(list_folder(open_file(scratch / "new", O_RDONLY).get()).size(), 1U);
  using std::filesystem::perms;
  EXPECT_EQ(status(scratch / "new/copy.db").permissions(), perms::owner_read | perms::owner_write);
  Database copy("sqlite:" + (scratch / "new/copy.db").string(), refuse);
  EXPECT_EQ(every_row(copy), every_row(site()));
}

TEST_P(Copying, NeverOverwrites) {
  scratch.write("precious", "text");
  EXPECT_THROW(back_up(site(), scratch / "precious"), UsageError);
  EXPECT_EQ(scratch.read("precious"), "text");

  Database other(file_url, create);
  write_setting(other, "a", "b");
  user("ada");
  EXPECT_THROW(copy_site(other, site()), UsageError);
  EXPECT_FALSE(read_setting(site(), "a"));
}

TEST_P(Copying, GivesASiteThatGoesOnWhereTheOtherStopped) {
  Database original(file_url, create);
  fill(original);
  copy_site(original, site());
  EXPECT_EQ(every_row(site()), every_row(original));

  const contest::Id bob = user("bob");
  EXPECT_EQ(std::pair(bob, submit(bob)), std::pair(contest::Id{2}, contest::Id{21}));
  EXPECT_EQ(add_message(site(), {}), 2);
  EXPECT_EQ(register_worker(site(), {}), 2);
  EXPECT_EQ(start_rejudge(site(), "sum", {}), 2);
  EXPECT_TRUE(user_by_token(site(), issue_token(site(), bob)));
  EXPECT_EQ(grade_all().size(), 21U);
}

TEST_P(Copying, CopiesNothingIfItFailsOnTheWay) {
  Database original(file_url, create);
  fill(original);
  sql::transact(original, sql::Mode::relaxed,
                [](sql::Connection& link) { link.run("DROP TABLE lines", {}); });
  EXPECT_THROW(copy_site(original, site()), HostFault);
  EXPECT_THAT(every_row(site()), testing::IsEmpty());
  EXPECT_THROW(back_up(original, scratch / "new/copy.db"), HostFault);
  EXPECT_TRUE(is_empty(scratch / "new"));
}

TEST_P(Copying, TakesARunningSiteAtOneMoment) {
  const contest::Id ada = user("ada");
  std::atomic<int> submitted = 0;
  {
    const std::jthread traffic([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); ++submitted) {
        submit(ada);
        if (submitted % 2 == 0) grade();
      }
    });
    ASSERT_TRUE(eventually([&] { return submitted >= 20; }));
    back_up(site(), file);
  }
  Database copy(file_url, refuse);
  std::size_t unfinished = 0;
  for (const contest::Submission& found : list_submissions(copy, {})) {
    EXPECT_EQ(files_of(copy, found.id).size(), 1U);
    EXPECT_EQ(history_of(copy, found.id).size(), found.summary ? 1U : 0U);
    unfinished += found.summary ? 0 : 1;
  }
  const QueueState state = queue_state(copy, 0);
  EXPECT_EQ(state.waiting + state.running, unfinished);
  EXPECT_GE(unfinished, 10U);
}

}  // namespace
}  // namespace arbitro::db
