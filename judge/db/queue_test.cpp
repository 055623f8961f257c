#include "db/queue.hpp"

#include <atomic>
#include <map>
#include <random>

#include "db/rejudges.hpp"
#include "db/revisions.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Milliseconds at_once(0);

class Queue : public SiteFixture {};
ON_BOTH_BACKENDS(Queue);

TEST_P(Queue, TakesASubmissionFromQueuedToDone) {
  worker = register_worker(site(), {"host:1", {"cpp"}, 2, "full"});
  const contest::Id ada = user("ada");
  const contest::Id id = submit(ada);
  add_revision(site(), {.slug = "sum"}, {});
  add_revision(site(), {.slug = "sum"}, {});
  EXPECT_EQ(submission(id).status, contest::Status::queued);

  const Lease held = lease().value();
  EXPECT_EQ(held, (Lease{id, held.ticket, "sum", 2, "cpp", false, 0, ada}));
  EXPECT_EQ(submission(id).status, contest::Status::running);
  EXPECT_FALSE(lease());

  EXPECT_TRUE(finish_job(site(), held, result_with(Verdict::WA, 30)));
  EXPECT_EQ(submission(id).status, contest::Status::done);
  EXPECT_EQ(submission(id).summary->score, 30);
  EXPECT_EQ(history_of(site(), id).at(0).worker, "host:1");
  EXPECT_FALSE(lease());
}

TEST_P(Queue, FinishesOnceHoweverOftenItIsAsked) {
  const contest::Id id = submit(user("ada"));
  const Lease held = lease().value();
  std::atomic<int> saved = 0;
  together(4, [&](int) { saved += finish_job(site(), held, result_with(Verdict::AC)) ? 1 : 0; });
  EXPECT_EQ(saved, 1);

  start_rejudge(site(), "sum", id);
  ASSERT_TRUE(lease());
  EXPECT_FALSE(finish_job(site(), held, result_with(Verdict::WA)));
  EXPECT_EQ(history_of(site(), id).size(), 1U);
}

TEST_P(Queue, LetsUsersTakeTurnsWhateverTheirLanguages) {
  const contest::Id ada = user("ada");
  const contest::Id bob = user("bob");
  const std::vector<contest::Id> flood{submit(ada), submit(ada, "python"), submit(ada),
                                       submit(ada, "")};
  const contest::Id first = submit(bob);
  EXPECT_EQ(grade(), flood[0]);
  EXPECT_EQ(grade(), first);
  const contest::Id second = submit(bob);
  const contest::Id third = submit(bob, "python");
  EXPECT_THAT(grade_all(), ElementsAre(flood[1], second, flood[2], third, flood[3]));
}

TEST_P(Queue, NeverServesAUserTwiceWhileAnotherWaits) {
  const std::vector<contest::Id> users{user("ada"), user("bob"), user("cy"), user("di")};
  std::seed_seq seed{7};
  std::mt19937 random(seed);
  std::map<contest::Id, int> waiting;
  std::map<contest::Id, std::map<contest::Id, int>> passed_by;
  for (int step = 0; step < 300; ++step) {
    if (random() % 2 == 0) {
      const contest::Id author = users[std::min(random() % 4, random() % 4)];
      submit(author, random() % 2 == 0 ? "cpp" : "python");
      ++waiting[author];
    } else if (const contest::Id graded = grade(); graded != 0) {
      const contest::Id served = submission(graded).user;
      --waiting[served];
      passed_by[served].clear();
      for (const contest::Id other : users) {
        if (other == served || waiting[other] == 0) continue;
        ASSERT_EQ(++passed_by[other][served], 1) << "at step " << step;
      }
    }
  }
}

TEST_P(Queue, PutsAUserWithNothingRunningBeforeOneWhoHasASlot) {
  const contest::Id ada = user("ada");
  const contest::Id bob = user("bob");
  const std::vector<contest::Id> long_ones{submit(ada), submit(ada), submit(ada, "python")};
  ASSERT_EQ(lease().value().submission, long_ones[0]);
  // Neither a job that was handed back nor one in line passes the other user's jobs.
  ASSERT_TRUE(release_job(site(), lease().value()));
  const std::vector<contest::Id> short_ones{submit(bob), submit(bob)};
  EXPECT_THAT(grade_all(), ElementsAre(short_ones[0], short_ones[1], long_ones[1], long_ones[2]));
}

TEST_P(Queue, FindsOnlyAUserWhoHasWaitedWithNothingRunningToBeOverlooked) {
  const contest::Id ada = user("ada");
  const contest::Id bob = user("bob");
  submit(user("cy"));
  grade();
  start_rejudge(site(), "sum", {});
  submit(ada);
  submit(ada);
  ASSERT_TRUE(lease());
  const contest::Id first = submit(bob);
  submit(bob);
  LeaseRequest request{worker, {"cpp"}, true, ample};
  request.only_overlooked = true;
  change("UPDATE jobs SET queued = {now} + $1", {ample});
  EXPECT_FALSE(lease_job(site(), request));

  change("UPDATE jobs SET queued = {now} - $1", {overlooked_after});
  const Lease taken = lease_job(site(), request).value();
  EXPECT_EQ(taken.submission, first);
  EXPECT_FALSE(lease_job(site(), request));
  ASSERT_TRUE(release_job(site(), taken));
  EXPECT_EQ(lease_job(site(), request).value().submission, first);
}

TEST_P(Queue, SparesTheNewestJobOfTheUserWithMostSlotsButNeverAnOldest) {
  const contest::Id ada = user("ada");
  const contest::Id bob = user("bob");
  std::vector<Lease> held;
  for (const contest::Id author : {ada, ada, ada, bob, bob}) {
    submit(author);
    held.push_back(lease().value());
  }
  EXPECT_EQ(spare_lease(site(), held), held[2]);
  EXPECT_EQ(spare_lease(site(), {held[0], held[4]}), held[4]);
  EXPECT_FALSE(spare_lease(site(), {held[0], held[3]}));
  ASSERT_TRUE(finish_job(site(), held[3], result_with(Verdict::AC)));
  EXPECT_FALSE(spare_lease(site(), {held[0], held[4]}));
}

TEST_P(Queue, PutsARejudgeFirstOnRequest) {
  const contest::Id ada = user("ada");
  const contest::Id old = submit(ada);
  grade();
  start_rejudge(site(), "sum", {});
  const contest::Id fresh = submit(ada);
  LeaseRequest request{worker, {"cpp"}, false, ample};
  request.rejudges_first = true;
  EXPECT_EQ(lease_job(site(), request).value().submission, old);
  EXPECT_EQ(lease_job(site(), request).value().submission, fresh);
}

TEST_P(Queue, RestoresAnExpiredLeaseOnRequestUnlessItsJobWasTaken) {
  submit(user("ada"));
  const Lease expired = lease(at_once).value();
  EXPECT_THAT(renew_leases(site(), worker, {expired}, at_once, true), IsEmpty());
  ASSERT_TRUE(lease());
  EXPECT_THAT(renew_leases(site(), worker, {expired}, ample, true), ElementsAre(expired));
}

TEST_P(Queue, GivesAWorkerOnlyItsLanguagesAndJobsThatNeedNone) {
  const contest::Id ada = user("ada");
  const contest::Id rust = submit(ada, "rust");
  const contest::Id outputs = submit(ada, "");
  const contest::Id cpp = submit(ada);
  EXPECT_EQ(lease(ample, {})->submission, outputs);
  EXPECT_THAT(grade_all(), ElementsAre(cpp));
  EXPECT_EQ(lease(at_once, {"rust"})->submission, rust);
  EXPECT_FALSE(lease());
}

TEST_P(Queue, PutsNewSubmissionsBeforeRejudges) {
  const contest::Id ada = user("ada");
  const std::vector<contest::Id> old{submit(ada), submit(ada)};
  grade_all();
  start_rejudge(site(), "sum", {});
  EXPECT_FALSE(lease_job(site(), {worker, {"cpp"}, false}));
  const Lease yielding = lease().value();
  EXPECT_TRUE(yielding.is_rejudge);
  const contest::Id fresh = submit(ada);
  EXPECT_TRUE(release_job(site(), yielding));
  EXPECT_THAT(grade_all(), ElementsAre(fresh, old[0], old[1]));
}

TEST_P(Queue, HandsAnExpiredLeaseOnAndIgnoresItsHolder) {
  const contest::Id id = submit(user("ada"));
  const Lease lost = lease(Milliseconds(30)).value();
  ASSERT_TRUE(eventually([&] { return submission(id).status == contest::Status::queued; }));
  EXPECT_FALSE(finish_job(site(), lost, result_with(Verdict::WA)));
  EXPECT_THAT(renew_leases(site(), worker, {lost}), ElementsAre(lost));

  const Lease taken = lease().value();
  EXPECT_NE(taken.ticket, lost.ticket);
  EXPECT_FALSE(finish_job(site(), lost, result_with(Verdict::WA)));
  EXPECT_FALSE(fail_job(site(), lost, "late", at_once));
  EXPECT_FALSE(release_job(site(), lost));
  EXPECT_THAT(renew_leases(site(), worker, {lost, taken}, ample), ElementsAre(lost));
  EXPECT_TRUE(finish_job(site(), taken, result_with(Verdict::AC)));
  EXPECT_EQ(submission(id).summary->verdict, Verdict::AC);
}

TEST_P(Queue, RenewalSetsWhenALeaseEnds) {
  submit(user("ada"));
  const Lease held = lease().value();
  EXPECT_THAT(renew_leases(site(), worker, {held}, at_once), IsEmpty());
  EXPECT_TRUE(lease());
}

TEST_P(Queue, EndsAJobAsAJudgeErrorAfterThreeFaults) {
  const contest::Id id = submit(user("ada"));
  add_revision(site(), {.slug = "sum"}, {});
  for (int tries = 0; tries < most_tries; ++tries) {
    ASSERT_TRUE(release_job(site(), lease().value()));
    const Lease held = lease().value();
    EXPECT_EQ(held.faults, tries);
    ASSERT_TRUE(fail_job(site(), held, awkward(), at_once));
  }
  EXPECT_FALSE(lease());
  const contest::Result result = result_of(site(), id).value();
  EXPECT_EQ(result.revision, 1);
  EXPECT_EQ(result.report.verdict, Verdict::JE);
  EXPECT_EQ(result.report.fault, awkward());
  EXPECT_EQ(result.report.problem, "sum");
  EXPECT_EQ(result.report.submission, "main.txt");
  EXPECT_EQ(result.report.language, "cpp");
}

TEST_P(Queue, EndsAJobThatKeepsLosingItsWorkerAndGoesOnToTheNext) {
  const contest::Id ada = user("ada");
  const contest::Id deadly = submit(ada);
  const contest::Id next = submit(ada);
  for (int tries = 0; tries < most_lapses; ++tries) {
    ASSERT_EQ(lease(at_once)->submission, deadly);
  }
  EXPECT_EQ(lease()->submission, next);
  EXPECT_EQ(submission(deadly).summary->verdict, Verdict::JE);
  EXPECT_THAT(result_of(site(), deadly)->report.fault, HasSubstr("lost, 20 times"));
}

TEST_P(Queue, PassesOverAJobDuringItsPause) {
  const contest::Id ada = user("ada");
  const contest::Id paused = submit(ada);
  const contest::Id next = submit(ada);
  fail_job(site(), lease().value(), "no space", ample);
  EXPECT_THAT(grade_all(), ElementsAre(next));
  EXPECT_EQ(submission(paused).status, contest::Status::queued);
  EXPECT_EQ(queue_state(site(), 5).first_jobs.at(0).last_fault, "no space");
}

TEST_P(Queue, KeepsADeclinedJobForOtherWorkersOrANewerRevision) {
  add_revision(site(), {.slug = "sum"}, {});
  const contest::Id ada = user("ada");
  const contest::Id id = submit(ada);
  const contest::Id other = submit(ada, "cpp", "other");
  for (int tries = 0; tries <= most_tries; ++tries) {
    const Lease held = lease().value();
    ASSERT_EQ(std::pair(held.submission, held.faults), std::pair(id, 0));
    ASSERT_TRUE(decline_job(site(), held, "no checker"));
  }
  EXPECT_EQ(queue_state(site(), 1).first_jobs.at(0).last_fault, "no checker");

  LeaseRequest unfit{worker, {"cpp"}, true, ample};
  unfit.declined = {{"product", 3}, {"sum", 1}};
  ASSERT_TRUE(release_job(site(), lease_job(site(), unfit).value()));
  EXPECT_EQ(lease_job(site(), unfit).value().submission, other);
  EXPECT_FALSE(lease_job(site(), unfit));
  add_revision(site(), {.slug = "sum"}, {});
  EXPECT_EQ(lease_job(site(), unfit).value().submission, id);
}

TEST_P(Queue, ShowsItsJobsInOrderAndItsWorkers) {
  retire_worker(site(), register_worker(site(), {"gone"}));
  worker = register_worker(site(), {"here", {"cpp", "python"}, 2, "full"});
  const contest::Id ada = user("ada");
  const contest::Id old = submit(ada);
  grade();
  start_rejudge(site(), "sum", old);
  const std::vector<contest::Id> ids{submit(ada), submit(ada), submit(ada), submit(user("bob"))};
  lease();

  const QueueState state = queue_state(site(), SIZE_MAX);
  EXPECT_EQ(std::tuple(state.running, state.waiting, state.waiting_rejudges),
            std::tuple(1U, 3U, 1U));
  std::vector<std::pair<contest::Id, std::string>> shown;
  shown.reserve(state.first_jobs.size());
  for (const auto& job : state.first_jobs) shown.emplace_back(job.submission, job.worker);
  EXPECT_EQ(shown, (decltype(shown){
                       {ids[0], "here"}, {ids[3], ""}, {ids[1], ""}, {ids[2], ""}, {old, ""}}));
  ASSERT_EQ(state.workers.size(), 1U);
  EXPECT_THAT(state.workers[0].profile.languages, ElementsAre("cpp", "python"));
  EXPECT_EQ(state.workers[0].running, 1U);
  EXPECT_EQ(queue_state(site(), 2).first_jobs.size(), 2U);
}

TEST_P(Queue, FindsAJobForEveryWorkerEvenIfAllAreOneUsers) {
  const contest::Id ada = user("ada");
  for (int count = 0; count < 60; ++count) submit(ada);
  together(6, [&](int) {
    for (int count = 0; count < 10; ++count) EXPECT_TRUE(lease());
  });
  EXPECT_FALSE(lease());
}

TEST_P(Queue, GradesEachJobExactlyOnceAmongManyWorkersAndSubmitters) {
  constexpr int each = 50;
  const std::vector<contest::Id> users{user("ada"), user("bob"), user("cy")};
  Database elsewhere(url(), Database::IfAbsent::refuse);
  std::atomic<int> finished = 0;
  together(9, [&](int number) {
    for (int count = 0; number < 3 && count < each; ++count) {
      submit(users[count % 3], count % 2 == 0 ? "cpp" : "python");
    }
    Database& database = number % 2 == 0 ? site() : elsewhere;
    EXPECT_TRUE(eventually([&] {
      while (const auto held = lease_job(database, {0, {"cpp", "python"}, true, ample})) {
        EXPECT_TRUE(finish_job(database, *held, result_with(Verdict::AC)));
        ++finished;
      }
      return finished >= 3 * each;
    }));
  });
  std::vector<std::size_t> results;
  for (const contest::Submission& done : list_submissions(site(), {})) {
    results.push_back(history_of(site(), done.id).size());
  }
  EXPECT_EQ(results, std::vector<std::size_t>(150, 1));
}

class Rejudges : public SiteFixture {
 protected:
  /// Returns the rejudge's counts of total, finished and changed submissions.
  std::vector<std::size_t> progress(contest::Id id) {
    const Rejudge rejudge = find_rejudge(site(), id).value();
    return {rejudge.total, rejudge.finished, rejudge.changed};
  }
};
ON_BOTH_BACKENDS(Rejudges);

TEST_P(Rejudges, ReplaceResultsAndSayWhatChanged) {
  const contest::Id ada = user("ada");
  const std::vector<contest::Id> ids{submit(ada), submit(ada), submit(ada, "cpp", "other")};
  grade_all();
  const contest::Id rejudge = start_rejudge(site(), "sum", {});
  EXPECT_THAT(progress(rejudge), ElementsAre(2, 0, 0));
  EXPECT_EQ(submission(ids[0]).status, contest::Status::done);
  EXPECT_TRUE(submission(ids[0]).is_being_rejudged);
  EXPECT_FALSE(submission(ids[2]).is_being_rejudged);

  grade();
  grade(Verdict::WA, 40);
  EXPECT_THAT(progress(rejudge), ElementsAre(2, 2, 1));
  const RejudgeChange change = changes_of(site(), rejudge).at(0);
  EXPECT_EQ(std::tuple(change.submission, change.user, change.before.score, change.after.score),
            std::tuple(ids[1], ada, Score(100), Score(40)));
  const std::vector<PastResult> history = history_of(site(), ids[1]);
  ASSERT_EQ(history.size(), 2U);
  EXPECT_EQ(std::pair(history[0].rejudge, history[0].counts), std::pair(contest::Id{0}, false));
  EXPECT_EQ(std::pair(history[1].rejudge, history[1].counts), std::pair(rejudge, true));

  const contest::Id single = start_rejudge(site(), "sum", ids[0]);
  EXPECT_EQ(list_rejudges(site(), contest::main_contest, 1).at(0).submission, ids[0]);
  EXPECT_THAT(progress(single), ElementsAre(1, 0, 0));
  EXPECT_FALSE(find_rejudge(site(), single + 1));
}

TEST_P(Rejudges, NeverTakeAScoreAwayForAJudgeError) {
  const contest::Id id = submit(user("ada"));
  grade(Verdict::JE, 0);
  start_rejudge(site(), "sum", id);
  grade();
  const contest::Id rejudge = start_rejudge(site(), "sum", id);
  grade(Verdict::JE, 0);
  EXPECT_EQ(submission(id).summary->score, 100);
  EXPECT_EQ(history_of(site(), id).size(), 3U);
  EXPECT_THAT(progress(rejudge), ElementsAre(1, 1, 0));
}

TEST_P(Rejudges, ListTheirJudgeErrorsFirstWithTheCauses) {
  const contest::Id ada = user("ada");
  const std::vector<contest::Id> ids{submit(ada), submit(ada), submit(ada)};
  grade();
  grade();
  grade(Verdict::JE, 0);
  const contest::Id rejudge = start_rejudge(site(), "sum", {});
  grade(Verdict::WA, 0);
  contest::Result crashed = result_with(Verdict::JE);
  crashed.report.tests.push_back({"7", Judgement{Verdict::JE, 0, "the checker crashed"}});
  while (const std::optional<Lease> held = lease()) finish_job(site(), *held, crashed);

  EXPECT_THAT(progress(rejudge), ElementsAre(3, 3, 1));
  EXPECT_EQ(find_rejudge(site(), rejudge)->judge_errors, 2U);
  std::vector<std::pair<contest::Id, std::string>> listed;
  for (const RejudgeChange& one : changes_of(site(), rejudge))
    listed.emplace_back(one.submission, judge_error_of(site(), one));
  const std::string cause = "on test 7, the checker crashed";
  EXPECT_EQ(listed, (decltype(listed){{ids[1], cause}, {ids[2], cause}, {ids[0], ""}}));
}

TEST_P(Rejudges, SayWhoMovedWhenOnlyRankingTimesChange) {
  const auto grade_in = [&](int microseconds, Verdict verdict = Verdict::AC) {
    contest::Result result = result_with(verdict, 100);
    result.report.ranking = RankingTime{"all", Duration(microseconds)};
    EXPECT_TRUE(finish_job(site(), lease().value(), result));
  };
  contest::Standings standings{.scoring = contest::Scoring::fastest};
  standings.columns.push_back({"sum", "A", "Sum", 100});
  std::vector<contest::Id> users;
  for (int time = 0; const char* name : {"ada", "bob", "cy", "di"}) {
    users.push_back(user(name));
    standings.rows.push_back({contest::User{users.back(), name, name}, {contest::Cell()}});
    submit(users.back());
    grade_in(time += 10);
  }
  const contest::Id rejudge = start_rejudge(site(), "sum", {});
  grade_in(25);
  grade_in(20);
  grade_in(1, Verdict::JE);
  grade_in(41);
  EXPECT_THAT(progress(rejudge), ElementsAre(4, 4, 2));

  contest::Revision problem{.slug = "sum"};
  problem.handout.ranks_by_speed = true;
  EXPECT_THAT(moves_of(site(), {}, standings, problem, changes_of(site(), rejudge)),
              ElementsAre(contest::RankMove{users[1], 2, 1}, contest::RankMove{users[0], 1, 2}));
}

TEST_P(Rejudges, AddNoJobToOneThatWaits) {
  const contest::Id id = submit(user("ada"));
  const contest::Id first = start_rejudge(site(), "sum", {});
  const contest::Id second = start_rejudge(site(), "sum", {});
  EXPECT_THAT(grade_all(), ElementsAre(id));
  EXPECT_THAT(progress(first), ElementsAre(1, 1, 0));
  EXPECT_THAT(progress(second), ElementsAre(1, 1, 0));
}

TEST_P(Rejudges, GradeAgainWhatIsBeingGraded) {
  const contest::Id id = submit(user("ada"));
  add_revision(site(), {.slug = "sum"}, {});
  const Lease early = lease().value();
  add_revision(site(), {.slug = "sum"}, {});
  const contest::Id rejudge = start_rejudge(site(), "sum", {});
  EXPECT_FALSE(lease());
  EXPECT_TRUE(finish_job(site(), early, result_with(Verdict::WA)));
  EXPECT_THAT(progress(rejudge), ElementsAre(1, 0, 0));

  const Lease again = lease().value();
  EXPECT_EQ(std::pair(again.revision, again.is_rejudge), std::pair(2, true));
  EXPECT_TRUE(finish_job(site(), again, result_with(Verdict::AC, 100)));
  EXPECT_THAT(progress(rejudge), ElementsAre(1, 1, 1));
  EXPECT_FALSE(submission(id).is_being_rejudged);
}

TEST_P(Rejudges, LeaveNothingOnAnOldRevisionWhileAllElseGoesOn) {
  const std::vector<contest::Id> users{user("ada"), user("bob")};
  std::atomic<int> busy = 3;
  const auto work = [&] {
    while (const std::optional<Lease> held = lease()) {
      EXPECT_TRUE(finish_job(site(), *held, result_with(Verdict::PA, held->revision)));
    }
    return busy == 0;
  };
  together(6, [&](int number) {
    for (int count = 0; number < 2 && count < 30; ++count) submit(users[number]);
    for (int count = 0; number == 2 && count < 10; ++count) {
      add_revision(site(), {.slug = "sum"}, {});
      start_rejudge(site(), "sum", {});
    }
    if (number < 3) --busy;
    EXPECT_TRUE(eventually(work));
  });
  work();
  std::vector<std::string> revisions;
  for (const contest::Submission& done : list_submissions(site(), {})) {
    revisions.push_back(done.summary.value().score.fraction());
  }
  EXPECT_THAT(revisions, Each("10"));
  for (const Rejudge& rejudge : list_rejudges(site(), contest::main_contest, 10)) {
    EXPECT_EQ(rejudge.finished, rejudge.total);
  }
}

}  // namespace
}  // namespace arbitro::db
