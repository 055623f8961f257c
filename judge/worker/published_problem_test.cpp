#include "db/revisions.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

/// Each test edits `revision` and `kit` into what another release might have stored.
class PublishedProblems : public WorkerFixture {
 protected:
  void publish_twice(const std::string& settings = "") {
    write_twice(settings);
    revision = published();
    kit = db::read_kit(site(), "twice", revision.number);
  }

  /// Stores the edited revision, and grades a program that is wrong on the test worth 40.
  std::string graded_as_edited() {
    const int number = db::add_revision(site(), revision, kit);
    return outcome(examined("python", {{"a.py", doubler("7001: 0")}}, number));
  }

  /// Returns the languages of the current revision, once the other host has added its own.
  std::vector<std::string> languages_after_offer() {
    offer_new_languages(away().workshop, site(), db::current_revision(site(), "twice").value());
    return db::current_revision(site(), "twice")->handout.languages;
  }

  contest::Revision revision;
  contest::GradingKit kit;
};
ON_BACKENDS(PublishedProblems, "sqlite");

TEST_P(PublishedProblems, AreGradedAsStoredWithoutReadingThePackage) {
  publish_twice();
  const auto is_manifest = [](const auto& entry) { return entry.file.name == "p/problem.yaml"; };
  ASSERT_EQ(std::erase_if(kit.entries, is_manifest), 1);
  kit.problem.value().settings.subtasks.at(2).points = 75;
  std::ranges::reverse(kit.tests);
  EXPECT_EQ(graded_as_edited(), "WA 75");

  // This release reads the same package differently, so loading it again makes a new revision.
  EXPECT_EQ(published().number, 3);
  EXPECT_EQ(published().number, 3);
}

TEST_P(PublishedProblems, OfANewerReleaseAreLeftToOtherWorkers) {
  publish_twice();
  ++kit.problem.value().version;
  EXPECT_THAT([&] { graded_as_edited(); }, ThrowsMessage<UnfitHost>(HasSubstr("upgraded")));
}

TEST_P(PublishedProblems, OfTheFirstReleaseArePairedWithTheirTestsByName) {
  publish_twice();
  kit.problem.reset();
  std::ranges::reverse(kit.tests);
  EXPECT_EQ(graded_as_edited(), "WA 60");
  EXPECT_EQ(published().number, 2);
}

TEST_P(PublishedProblems, OfTheFirstReleaseAreRefusedUntilReloadedIfTheyNowReadDifferently) {
  publish_twice();
  kit.problem.reset();
  const auto is_refused_for = [](const std::string& cause) {
    return ThrowsMessage<HostFault>(AllOf(HasSubstr(cause), HasSubstr("reload the problem")));
  };
  revision.handout.subtasks.at(1).points = 30;
  EXPECT_THAT([&] { graded_as_edited(); }, is_refused_for("other subtasks or points"));
  kit.tests.at(1).input.name = "renamed.in";
  EXPECT_THAT([&] { graded_as_edited(); }, is_refused_for("another test, 7001"));

  const int stuck = db::current_revision(site(), "twice")->number;
  ASSERT_EQ(published().number, stuck + 1);
  EXPECT_EQ(outcome(examined("python", {{"a.py", doubler()}}, stuck + 1)), "AC 100");
}

TEST_P(PublishedProblems, GainTheLanguagesThatAreAddedLater) {
  std::erase_if(home.table.languages, [](const auto& one) { return one.id == "python"; });
  publish_twice();
  std::filesystem::remove_all(scratch / "p");
  ASSERT_THAT(revision.handout.languages, ElementsAre("c", "cpp", "shell"));
  const auto all = UnorderedElementsAre("c", "cpp", "python", "shell");
  EXPECT_THAT(languages_after_offer(), all);
  EXPECT_THAT(languages_after_offer(), all);
  EXPECT_EQ(outcome(examined(doubler())), "AC 100");

  kit.problem.reset();
  ASSERT_EQ(db::add_revision(site(), revision, kit), 2);
  EXPECT_THAT(languages_after_offer(), all);
}

TEST_P(PublishedProblems, GainNoLanguageThatTheyForbid) {
  publish_twice("languages: [c]");
  EXPECT_THAT(languages_after_offer(), ElementsAre("c"));
}

}  // namespace
}  // namespace arbitro::worker
