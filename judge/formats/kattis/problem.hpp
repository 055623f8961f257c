// The parts of reading a Kattis package.
#pragma once

#include <optional>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {

struct KattisProblem {
  enum class Version { legacy, draft, final };

  ForeignFolder folder;
  Problem problem;
  Version version = Version::legacy;
  bool scoring = false;
  bool validator_scores = false;  ///< Legacy's "validation: custom score".
  bool lower_is_better = false;
  bool has_unread_validators = false;
  std::vector<std::string> validator_flags;  ///< They go before those of a group.
  /// Scores are by graders and their flags, as in legacy, whatever version it claims to be.
  bool by_graders = false;
};

/// What a folder of data/ or a single test sets. In legacy, all of it is inherited.
struct KattisSettings {
  std::vector<std::string> arguments;
  std::vector<std::string> output_validator_arguments;
  /// By the validator's name; under "" for all of them.
  std::map<std::string, std::vector<std::string>> input_validator_arguments;
  Origin output_validator_origin;

  bool stops_at_rejection = true;
  bool custom_grader = false;
  std::vector<std::string> grader_flags;
  Score accept_score = 1;
  Score reject_score;
  std::optional<Score> least;
  std::optional<Score> most;

  /// Of 2025-09, and never inherited.
  struct Scoring {
    enum class Aggregation { pass_fail, sum, min };

    std::optional<Aggregation> aggregation;
    std::optional<Score> most;
    bool unbounded = false;
    std::vector<std::string> required;
  };
  Scoring scoring;
  Origin origin;  ///< Has no file unless the folder or the test has settings of its own.
};

/// A folder of data/, or a test.
struct KattisNode {
  std::string name;  ///< Its path beneath data/, with no extension.
  KattisSettings settings;
  std::optional<std::size_t> test;  ///< Into Problem::tests.
  std::vector<KattisNode> children;
};

/// Applies a file to the settings that are inherited. Throws PackageError.
KattisSettings read_kattis_settings(KattisProblem& kattis, const Path& file,
                                    KattisSettings inherited);

/// How outputs are judged under these settings.
Checking kattis_checking(KattisProblem& kattis, const KattisSettings& settings);
std::vector<ValidatorCall> kattis_validation(const Problem& problem,
                                             const KattisSettings& settings);

/// Fills in the tests and self-tests, and returns the tree of those that submissions are run on.
KattisNode read_kattis_data(KattisProblem& kattis);

/// Fills in the groups, the subtasks, and what each test is worth.
void read_kattis_scoring(KattisProblem& kattis, const KattisNode& data);

void read_kattis_submissions(KattisProblem& kattis);

/// The files and folders in a folder that are programs.
std::vector<Path> kattis_programs(const Path& folder);

/// A group's name in reports: its path beneath data/, less "secret/" where that is unambiguous.
std::string kattis_group_name(const std::string& path);

}  // namespace arbitro::formats
