// A revision is a snapshot of a problem, taken when a site loads its package. Later changes to the
// package do not affect the revision.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/user.hpp"
#include "model/problem.hpp"

namespace arbitro::contest {

/// A reference to a file stored in the database. An empty file has an empty digest.
struct Asset {
  std::string name;
  Digest digest;
  Bytes size = 0;
};

/// The parts of a problem that contestants may see once the contest has started.
struct Handout {
  struct Subtask {
    std::string name;
    Score points;
  };
  struct Statement {
    enum class Kind { markdown, pdf, other };
    std::string language;  ///< Such as "en" or "it"; empty if the package does not say.
    Kind kind = Kind::other;
    Asset file;  ///< A Markdown file is UTF-8 with LF line endings.
  };
  struct Sample {
    std::string test;
    Asset input;
    /// The sample's expected output. Has size 0 if the test's answer file would mean nothing to a
    /// contestant.
    Asset answer;
  };

  std::string title;
  TaskType type = TaskType::batch;
  Duration time_limit{};
  Bytes memory_limit = 0;
  std::optional<Bytes> source_limit;
  InputOutput io;
  std::vector<Subtask> subtasks;
  Score max_score;  ///< 0 if the score has no upper bound.
  bool subtasks_add_up = true;
  /// False in a handout from the first release, which knew nothing of score modes, rounding, kept
  /// outputs, preferred languages, or the files that a package shows in place of its samples.
  bool has_package_rules = false;
  ScoreMode score_mode = ScoreMode::best_of_each_subtask;
  std::optional<int> score_places;  ///< The decimal places to which a total is rounded, if any.
  /// The number of tests whose outputs are kept from a contestant's previous submission if a new
  /// one lacks them. Absent if none are kept.
  std::optional<std::size_t> kept_outputs;
  bool lower_is_better = false;
  bool ranks_by_speed = false;
  /// The ids of all languages that the problem accepts, whether installed or not. This is the only
  /// part of a stored revision that changes: it grows when the language table does.
  std::vector<std::string> languages;
  std::vector<PreferredLanguage> preferred_languages;

  // File names are unique across the five lists below: the same name means the same contents.
  std::vector<Statement> statements;  ///< One for each language, the default first.
  /// The images in the Markdown statements, under the names that the statements link to.
  std::vector<Asset> pictures;
  std::vector<Sample> samples;
  std::vector<Asset> interactions;  ///< As in Problem::sample_interactions.
  /// The attachments, a grader's headers, a zip of the samples and, for an output-only problem, a
  /// zip of all inputs.
  std::vector<Asset> downloads;
};

struct Revision {
  std::string slug;  ///< A ContestProblem::key().
  int number = 0;    ///< Each problem's revisions are numbered from 1.
  Instant loaded;
  Digest package;  ///< Changes whenever any file of the package changes.
  /// A copy of TestSet::revision, which changes only if a submission could be graded differently.
  Digest tests;
  Handout handout;
  std::vector<std::string> warnings;  ///< Warnings from loading, shown to admins.
};

/// A problem as it was read when its revision was made. Paths are relative to the kit's root.
struct StoredProblem {
  int version = 0;   ///< The problem_fields_version of the release that stored it.
  Problem settings;  ///< Left at its defaults if `version` is newer than this release knows.
};

/// The problem, package files and built tests that a worker needs to grade submissions against a
/// revision. Contestants never see the kit.
struct GradingKit {
  struct Entry {
    Asset file;  ///< The file's name is a relative path.
    bool is_executable = false;
    /// If not empty, the entry is a symbolic link, and this is its relative target.
    std::string link;
  };
  struct Test {
    Asset input;  ///< Its name is the test's name, followed by ".in".
    Asset answer;
  };

  std::vector<Entry> entries;
  std::string start;  ///< The relative path to give to open_problem().
  std::vector<Test> tests;
  /// Absent in a revision from the first release, whose package has to be read again.
  std::optional<StoredProblem> problem;
};

}  // namespace arbitro::contest
