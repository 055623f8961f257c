#include <atomic>

#include "db/codec.hpp"
#include "db/files.hpp"
#include "db/messages.hpp"
#include "db/revisions.hpp"
#include "db/settings.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using testing::ElementsAre;
using testing::IsEmpty;

template <typename Items>
std::vector<contest::Id> ids_of(const Items& items) {
  std::vector<contest::Id> ids;
  ids.reserve(items.size());
  for (const auto& item : items) ids.push_back(item.id);
  return ids;
}

class Storage : public SiteFixture {
 protected:
  contest::Asset store(const std::string& bytes) {
    const Descriptor file = open_regular_file(scratch.write("file", bytes));
    store_file(site(), digest_of(bytes), file.get());
    return {"file", digest_of(bytes), std::ssize(bytes)};
  }
};
ON_BOTH_BACKENDS(Storage);

TEST_P(Storage, KeepsASubmissionByteForByte) {
  const Instant time(Milliseconds(1'800'000'000'123));
  const contest::Id ada = user("ada");
  const contest::Id id =
      add_submission(site(), {ada, awkward(), "cpp", time, {{"z.cpp", awkward()}, {"a", ""}}}, {});
  close_site();

  const contest::Submission found = submission(id);
  EXPECT_EQ(std::tie(found.user, found.problem, found.filename, found.time),
            std::tuple(ada, awkward(), "z.cpp", time));
  const std::vector<contest::SubmittedFile> files = files_of(site(), id);
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(files[0].bytes, awkward());
  EXPECT_EQ(files[1].bytes, "");
  const ListedFile listed = list_files(site(), id).at(0);
  EXPECT_EQ(listed.size, std::ssize(awkward()));
  EXPECT_EQ(read_listed(site(), id, listed), awkward());
  EXPECT_FALSE(result_of(site(), id));
  EXPECT_FALSE(find_submission(site(), id + 1));
  EXPECT_THROW(submit(ada + 1), UsageError);
}

TEST_P(Storage, KeepsAResultAndEachPictureOnce) {
  contest::Result result = result_with(Verdict::PA, Score(100) / 3);
  result.report.compile.log = awkward();
  result.public_previews = {{"1", awkward(), "2", "3", "<svg/>", true}, {"2"}};
  result.hidden_previews = {{.test = "3", .picture = "<svg/>"}};
  const contest::Id ada = user("ada");
  for (const contest::Id id : {submit(ada), submit(ada)}) {
    finish_job(site(), lease().value(), result);
    const contest::Result found = result_of(site(), id).value();
    EXPECT_EQ(found.report.score, Score(100) / 3);
    EXPECT_EQ(found.report.compile.log, awkward());
    EXPECT_EQ(sql::encode(sql::StoredPreviews{found.public_previews, found.hidden_previews}),
              sql::encode(sql::StoredPreviews{result.public_previews, result.hidden_previews}));
  }
  EXPECT_EQ(sql::read_rows(site(), "SELECT digest FROM pictures", {}).size(), 1U);
}

TEST_P(Storage, SaysHowLongToWaitPastTheRate) {
  const contest::Id ada = user("ada");
  const auto wait_at = [&](int second, contest::Rate rate = {2, Milliseconds(60'000)}) {
    try {
      add_submission(site(), {ada, "sum", "cpp", Instant(std::chrono::seconds(second))}, rate);
      return Milliseconds(0).count();
    } catch (const TooSoon& refusal) {
      return refusal.wait.count();
    }
  };
  EXPECT_THAT((std::vector{wait_at(100), wait_at(110), wait_at(120), wait_at(160), wait_at(161)}),
              ElementsAre(0, 0, 40'000, 0, 9'000));
  EXPECT_EQ(wait_at(161, {0, ample}), 0);
  EXPECT_EQ(queue_state(site(), 0).waiting, 4U);
}

TEST_P(Storage, HoldsTheRateAgainstSubmissionsAtTheSameTime) {
  const contest::Id ada = user("ada");
  Database elsewhere(url(), Database::IfAbsent::refuse);
  std::atomic<int> refused = 0;
  together(12, [&](int number) {
    try {
      add_submission(number % 2 == 0 ? site() : elsewhere, {ada, "sum", "cpp", now()},
                     contest::Rate{3, ample});
    } catch (const TooSoon&) {
      ++refused;
    }
  });
  EXPECT_EQ(refused, 9);
  EXPECT_EQ(list_submissions(site(), {}).size(), 3U);
}

TEST_P(Storage, CompletesASubmissionFromOneThatOvertakesIt) {
  const contest::Id ada = user("ada");
  const auto add_latest = [&](std::vector<contest::SubmittedFile>& files) {
    const contest::Id latest = list_submissions(site(), {.most = 1}).at(0).id;
    for (const contest::SubmittedFile& file : files_of(site(), latest)) files.push_back(file);
  };
  const auto made = [&](int second, const std::string& name) {
    return contest::NewSubmission{
        ada, "sum", "", Instant(std::chrono::seconds(second)), {{name, ""}}};
  };
  add_submission(site(), made(1, "first"), {});
  contest::Id rival = 0;
  const contest::Id last = add_completed_submission(site(), made(2, "slow"), {}, [&](auto& files) {
    add_latest(files);
    if (rival == 0) rival = add_completed_submission(site(), made(3, "quick"), {}, add_latest);
  });

  std::vector<std::string> names;
  for (const ListedFile& file : list_files(site(), last)) names.push_back(file.name);
  EXPECT_THAT(names, ElementsAre("slow", "quick", "first"));
  EXPECT_EQ(submission(last).time, submission(rival).time);
  EXPECT_EQ(list_submissions(site(), {}).size(), 3U);
}

TEST_P(Storage, KeepsNothingOfASubmissionThatAFullDiskRefuses) {
  const contest::Id ada = user("ada");
  const contest::Id before = submit(ada);
  fill_disk("INSERT ON jobs");  // The job is the last part of a submission to be written.
  EXPECT_THAT([&] { submit(ada); },
              testing::ThrowsMessage<DiskFull>(testing::HasSubstr("disk is full")));
  EXPECT_THAT(ids_of(list_submissions(site(), {})), ElementsAre(before));
  EXPECT_EQ(sql::read_rows(site(), "SELECT name FROM submitted_files", {}).size(), 1U);

  free_disk();
  const contest::Id after = submit(ada);
  EXPECT_THAT(grade_all(), ElementsAre(before, after));
}

TEST_P(Storage, ListsSubmissionsByEachFilter) {
  const contest::Id ada = user("ada");
  const contest::Id first = submit(ada);
  grade(Verdict::WA);
  const contest::Id second = submit(user("bob"));
  const contest::Id third = submit(ada, "cpp", "park");
  grade_all();
  const contest::Id fourth = submit(ada);
  const auto list = [&](const SubmissionFilter& filter) {
    return ids_of(list_submissions(site(), filter));
  };
  EXPECT_THAT(list({}), ElementsAre(fourth, third, second, first));
  EXPECT_THAT(list({.user = ada, .problem = "sum"}), ElementsAre(fourth, first));
  EXPECT_THAT(list({.verdict = Verdict::AC}), ElementsAre(third, second));
  EXPECT_THAT(list({.before = fourth, .most = 2}), ElementsAre(third, second));
  EXPECT_THAT(list({.problem = awkward()}), IsEmpty());

  std::vector<std::vector<contest::Id>> groups;
  visit_submissions(site(), contest::main_contest,
                    [&](auto group) { groups.push_back(ids_of(group)); });
  EXPECT_EQ(groups, (decltype(groups){{third}, {first, fourth}, {second}}));
}

TEST_P(Storage, CountsJudgeErrorsAndOutdatedResults) {
  const contest::Id ada = user("ada");
  for (const std::string tests : {"old", "new", ""}) {
    submit(ada);
    contest::Result result = result_with(tests.empty() ? Verdict::JE : Verdict::AC);
    result.report.revision = tests;
    finish_job(site(), lease().value(), result);
  }
  submit(ada);
  add_revision(site(), {.slug = "sum", .tests = "old"}, {});
  add_revision(site(), {.slug = "sum", .tests = "new"}, {});
  const SubmissionCounts counts = count_submissions(site(), "sum");
  EXPECT_EQ(std::tie(counts.all, counts.judge_errors, counts.outdated), std::tuple(4U, 1U, 1U));
}

TEST_P(Storage, NumbersRevisionsForEachProblem) {
  contest::Revision revision{
      .slug = "sum", .loaded = now(), .package = "p", .warnings = {awkward()}};
  revision.handout.title = "Sum";
  EXPECT_FALSE(current_revision(site(), "sum"));
  together(4, [&](int) { add_revision(site(), revision, {.start = "here"}); });
  EXPECT_EQ(add_revision(site(), {.slug = "park"}, {}), 1);

  const contest::Revision current = current_revision(site(), "sum").value();
  EXPECT_EQ(std::tie(current.number, current.loaded, current.package, current.warnings),
            std::tuple(4, revision.loaded, "p", revision.warnings));
  EXPECT_EQ(read_revision(site(), "sum", 2).handout.title, "Sum");
  EXPECT_EQ(read_kit(site(), "sum", 2).start, "here");
  EXPECT_THROW(read_kit(site(), "sum", 5), HostFault);
}

TEST_P(Storage, KeepsFilesInPieces) {
  for (const Bytes size : {Bytes{0}, Bytes{1}, piece_size, 2 * piece_size + 5}) {
    std::string bytes(size, '\0');
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<char>(at % 251);
    const contest::Asset asset = store(bytes);
    store(bytes);
    EXPECT_TRUE(read_asset(site(), asset) == bytes) << size;
    EXPECT_EQ(std::ssize(read_piece(site(), asset.digest, size / piece_size)), size % piece_size);
  }
  EXPECT_EQ(read_asset(site(), {}), "");
}

TEST_P(Storage, CountsAFileThatWasCutShortAsAbsent) {
  const Digest digest = digest_of("whole");
  sql::transact(site(), sql::Mode::relaxed, [&](sql::Connection& link) {
    link.run("INSERT INTO pieces VALUES ($1, 0, $1)", {digest});
  });
  EXPECT_THROW(read_piece(site(), digest, 0), HostFault);
  EXPECT_EQ(read_asset(site(), store("whole")), "whole");
}

TEST_P(Storage, ListsAContestsMessagesWithTheLatestChangeFirst) {
  const auto listed = [&] { return list_messages(site(), contest::main_contest); };
  const contest::Id question =
      add_message(site(), {.asker = user("ada"), .question = awkward(), .asked = now()});
  const contest::Id notice =
      add_message(site(), {.answer = "Lunch", .is_public = true, .answered = now()});
  EXPECT_THAT(ids_of(listed()), ElementsAre(notice, question));
  EXPECT_THAT(list_messages(site(), 2), testing::IsEmpty());
  EXPECT_FALSE(find_message(site(), question)->answered);

  EXPECT_TRUE(answer_message(site(), question, {"Yes", true}));
  EXPECT_FALSE(answer_message(site(), question, {.text = "No", .replaces = Instant()}));
  const contest::Message seen = listed().at(0);
  EXPECT_EQ(std::tie(seen.question, seen.answer), std::tuple(awkward(), "Yes"));
  EXPECT_TRUE(seen.answered);
  EXPECT_FALSE(answer_message(site(), notice + 1, {"No"}));
  withdraw_message(site(), notice, contest::command_line);
  EXPECT_THAT(ids_of(listed()), ElementsAre(question));
}

TEST_P(Storage, TellsAnEmptySettingFromNone) {
  write_setting(site(), "frozen", awkward());
  EXPECT_EQ(read_setting(site(), "frozen"), awkward());
  write_setting(site(), "frozen", "");
  EXPECT_EQ(read_setting(site(), "frozen"), "");
  write_setting(site(), "frozen", std::nullopt);
  EXPECT_FALSE(read_setting(site(), "frozen"));
}

}  // namespace
}  // namespace arbitro::db
