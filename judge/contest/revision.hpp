// A problem as a site has it: fixed when it was loaded, whatever becomes of its package.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/user.hpp"
#include "model/problem.hpp"

namespace arbitro::contest {

/// A file in the database. An empty one has an empty digest.
struct Asset {
  std::string name;
  Digest digest;
  Bytes size = 0;
};

/// What contestants may know of a problem, once the contest has started.
struct Handout {
  struct Subtask {
    std::string name;
    Score points;
  };
  struct Statement {
    enum class Kind { markdown, pdf, other };
    std::string language;  ///< Such as "en" or "it"; empty if the package does not say.
    Kind kind = Kind::other;
    Asset file;  ///< Markdown is UTF-8 with LF.
  };
  struct Sample {
    std::string test;
    Asset input;
    Asset answer;  ///< Of size 0 where it would mean nothing to a contestant.
  };

  std::string title;
  TaskType type = TaskType::batch;
  Duration time_limit{};
  Bytes memory_limit = 0;
  std::optional<Bytes> source_limit;
  InputOutput io;
  std::vector<Subtask> subtasks;
  Score max_score;  ///< 0 if there is no bound.
  bool subtasks_add_up = true;
  bool lower_is_better = false;
  bool ranks_by_speed = false;
  std::vector<std::string> languages;  ///< The ids of all that it takes, installed or not.

  // No two different files among all these have the same name.
  std::vector<Statement> statements;  ///< One for each language, the default first.
  std::vector<Asset> pictures;        ///< Named as the Markdown statements name them.
  std::vector<Sample> samples;
  /// Attachments, a zip of the samples, and for an output-only problem a zip of all the inputs.
  std::vector<Asset> downloads;
};

struct Revision {
  std::string slug;
  int number = 0;  ///< From 1, for each problem.
  Instant loaded;
  Digest package;  ///< Changes with any file of the package.
  Digest tests;    ///< TestSet::revision: changes only if a submission could be graded differently.
  Handout handout;
  std::vector<std::string> warnings;  ///< For admins.
};

/// All that a worker needs to grade on a revision. Contestants see none of it.
struct GradingKit {
  struct Entry {
    Asset file;  ///< Its name is a relative path.
    bool is_executable = false;
    std::string link;  ///< If not empty, it is a symbolic link with this relative target.
  };
  struct Test {
    Asset input;
    Asset answer;
  };

  std::vector<Entry> entries;
  std::string start;  ///< The relative path to give to open_problem().
  std::vector<Test> tests;
};

}  // namespace arbitro::contest
