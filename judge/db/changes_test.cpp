#include "db/changes.hpp"

#include "db/accounts.hpp"
#include "db/credentials.hpp"
#include "db/messages.hpp"
#include "db/rejudges.hpp"
#include "db/revisions.hpp"
#include "db/settings.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using testing::ElementsAre;
using testing::IsEmpty;
using Kind = Change::Kind;

constexpr Milliseconds minute = std::chrono::minutes(1);

class Changes : public SiteFixture {};
ON_BOTH_BACKENDS(Changes);

TEST_P(Changes, ComeFromEveryKindOfWriteInAnyProcess) {
  const contest::Id ada = user("ada");
  submit(ada, "rust");
  Database elsewhere(url(), Database::IfAbsent::refuse);
  ChangeFeed near(site());
  ChangeFeed far(elsewhere);
  const auto expect = [&](Kind kind, contest::Id id) {
    EXPECT_THAT(near.wait(minute), ElementsAre(Change{kind, id}));
    EXPECT_THAT(far.wait(minute), ElementsAre(Change{kind, id}));
  };

  const contest::Id id = submit(ada);
  expect(Kind::submission, id);
  const Lease held = lease().value();
  expect(Kind::submission, id);
  finish_job(site(), held, result_with(Verdict::AC));
  expect(Kind::submission, id);
  start_rejudge(site(), "sum", id);
  expect(Kind::jobs, 0);
  expect(Kind::user, add_users(site(), {{"bob", "", "long enough"}}).at(0).id);
  set_suspended(site(), ada, true);
  expect(Kind::user, ada);
  close_session(site(), open_session(site(), ada));
  expect(Kind::access, ada);
  expect(Kind::message, add_message(site(), {}));
  add_revision(site(), {.slug = "sum"}, {});
  expect(Kind::problem, 0);
  EXPECT_THROW(add_submission(site(), {ada, "sum", "cpp", now()}, contest::Rate{1, ample}),
               TooSoon);
  write_setting(site(), "a", "b");
  expect(Kind::settings, 0);
  EXPECT_THAT(far.wait(Milliseconds(10)), IsEmpty());
}

TEST_P(Changes, WakeAFeedThatWaitsAndSoDoesAStop) {
  Database elsewhere(url(), Database::IfAbsent::create);
  ChangeFeed feed(site());
  std::stop_source stopping;
  const std::jthread other([&] { write_setting(elsewhere, "a", "b"); });
  EXPECT_THAT(feed.wait(ample), ElementsAre(Change{Kind::settings}));
  const std::jthread stopper([&] { stopping.request_stop(); });
  EXPECT_THAT(feed.wait(Milliseconds::max(), stopping.get_token()), IsEmpty());
}

TEST_P(Changes, AreUnknownOnceSomeMayHaveBeenMissed) {
  ChangeFeed feed(site());
  if (server) {
    server->stop();
    EXPECT_THAT(feed.wait(Milliseconds(20)), IsEmpty());
    server->start();
  } else {
    sql::transact(site(), sql::Mode::relaxed, [](sql::Connection& link) {
      for (int count = 0; count < 11'000; ++count) link.announce({Kind::jobs});
    });
  }
  EXPECT_EQ(feed.wait(minute).at(0).kind, Kind::unknown);
  write_setting(site(), "a", "b");
  EXPECT_THAT(feed.wait(minute), ElementsAre(Change{Kind::settings}));
}

}  // namespace
}  // namespace arbitro::db
