// Which jobs a worker takes, how it holds them, and what their programs can see.

#include <cstdlib>

#include "db/rejudges.hpp"
#include "worker/job_runner.hpp"
#include "worker/queue_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Workers : public QueueFixture {};
ON_BOTH_BACKENDS(Workers);

TEST_P(Workers, ShareTheQueueAndGradeEachSubmissionOnce) {
  std::vector<contest::Id> ids{hand_in(doubler())};
  {
    const Worker one(home.workshop, site(), 2);
    const Worker other(away().workshop, site(), 2);
    for (int more = 0; more < 7; ++more) ids.push_back(hand_in(doubler("7002: 0")));
    for (const contest::Id id : ids)
      EXPECT_EQ(outcome(awaited(id)), id == ids[0] ? "AC 100" : "WA 40");
    EXPECT_EQ(db::queue_state(site(), 0).workers.size(), 2);
  }
  for (const contest::Id id : ids) EXPECT_EQ(db::history_of(site(), id).size(), 1);
  EXPECT_EQ(awaited(ids[1]).hidden_previews.at(0).test, "7002");
  EXPECT_THAT(db::queue_state(site(), 0).workers, IsEmpty());
}

TEST_P(Workers, RenewALeaseAndDropAJobWhoseLeaseIsLost) {
  const contest::Id endless = hand_in(sleeper);
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(endless));
  const std::int64_t ticket = job(endless, "ticket");
  const std::int64_t due = job(endless, "due");
  ASSERT_TRUE(eventually([&] { return job(endless, "due") > due; }));
  EXPECT_EQ(job(endless, "ticket"), ticket);

  // Make it look as if another worker had taken the job over.
  change("UPDATE jobs SET ticket = 5, due = {now} + $1", {db::ample});
  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_EQ(job(endless, "ticket"), 5);
  EXPECT_THAT(db::history_of(site(), endless), IsEmpty());
}

TEST_P(Workers, SaveAResultOnlyWhileTheLeaseHolds) {
  const contest::Id id = hand_in(doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  const db::Lease lapsed = lease().value();
  change("UPDATE jobs SET due = 1");
  job_runner.handle(lapsed, {}, {});
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());

  const db::Lease held = lease().value();
  job_runner.handle(lapsed, {}, {});
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());
  job_runner.handle(held, {}, {});
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(Workers, GradeOnTheCurrentRevision) {
  const Worker one(away().workshop, site(), 1);
  const contest::Id id = hand_in(doubler());
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
  write("testcases/7001.ans", "0\n");
  published();
  const contest::Id rejudge = db::start_rejudge(site(), "twice", {});
  ASSERT_TRUE(eventually([&] { return db::find_rejudge(site(), rejudge)->changed == 1; }));
  EXPECT_EQ(outcome(awaited(id)), "WA 60");
  EXPECT_EQ(awaited(id).revision, 2);
}

TEST_P(Workers, TakeOnlyJobsWhoseLanguageTheyHave) {
  away().table.tools["gcc"].programs = {"no-such-compiler"};
  const contest::Id in_c = hand_in("int main(void) {}", "c");
  const Worker without(away().workshop, site(), 1);
  EXPECT_THAT(db::queue_state(site(), 0).workers.at(0).profile.languages,
              ElementsAre("cpp", "python", "shell"));
  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_EQ(submission(in_c).status, contest::Status::queued);
  EXPECT_EQ(job(in_c, "due"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(in_c)), "WA 0");
}

TEST_P(Workers, LeaveToOthersAProblemWhoseCheckerTheyCannotRun) {
  write_twice("checker: check.sh");
  write("checkers/check.sh", "read got < \"$2\"; read due < \"$3\"; [ $got -ge $due ]\n");
  published();
  away().table.tools["bash"].programs = {"no-such-shell"};
  const Worker without(away().workshop, site(), 1);
  const auto is_declined = [&](contest::Id id) {
    return eventually([&] { return job(id, "length(last_fault)") > 0; });
  };
  const contest::Id first = hand_in(doubler("7001: 99999"));
  ASSERT_TRUE(is_declined(first));
  EXPECT_THAT(db::queue_state(site(), 1).first_jobs.at(0).last_fault,
              AllOf(HasSubstr("check.sh of twice"), HasSubstr("install the package bash")));

  // A worker that kept taking the first job would never reach the second.
  const contest::Id second = hand_in(doubler("7002: 0"));
  ASSERT_TRUE(is_declined(second));
  EXPECT_EQ(job(first, "ticket + faults + lapses"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(first)), "AC 100");
  EXPECT_EQ(outcome(awaited(second)), "WA 40");
}

TEST_P(Workers, LeaveToOthersAProblemThatNamesALanguageUnknownToThem) {
  write_twice("languages: [python, cpp]");
  published();
  std::erase_if(away().table.languages,
                [](const languages::Language& one) { return one.id == "cpp"; });
  const Worker without(away().workshop, site(), 1);
  const contest::Id id = hand_in(doubler());
  ASSERT_TRUE(eventually([&] { return job(id, "length(last_fault)") > 0; }));
  EXPECT_EQ(job(id, "faults"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
}

TEST_P(Workers, LetNoProgramSeeTheDatabasesUrl) {
  setenv("ARBITRO_DATABASE", url().c_str(), 1);
  const Worker one(away().workshop, site(), 1);
  const contest::Result result = awaited(hand_in("import os\nprint(dict(os.environ))\n"));
  unsetenv("ARBITRO_DATABASE");
  EXPECT_THAT(result.public_previews.at(0).output,
              AllOf(HasSubstr("'PATH'"), HasSubstr("}"), Not(HasSubstr(url()))));
}

class WorkersOnSqlite : public Workers {};
ON_BACKENDS(WorkersOnSqlite, "sqlite");

TEST_P(WorkersOnSqlite, LetNoProgramReadTheDataFolderEvenAmongAToolchainsFiles) {
  away().table.tools["python3"].expose = {scratch.path()};
  const Path beside = scratch.write("beside", "visible");
  // Open up the permissions, so that only the sandbox can keep the program out.
  for (const Path& path : {scratch.path(), scratch / "site", Path(site().description())})
    permissions(path, std::filesystem::perms::all);
  const Worker one(away().workshop, site(), 1);
  const auto read = [&](const Path& file) {
    const contest::Id id = hand_in("try: print(open('" + file.string() +
                                   "', 'rb').read(7))\nexcept OSError: print('refused')\n");
    return std::string(trim(awaited(id).public_previews.at(0).output));
  };
  EXPECT_EQ(read(beside), "b'visible'");
  EXPECT_EQ(read(site().description()), "refused");
}

}  // namespace
}  // namespace arbitro::worker
