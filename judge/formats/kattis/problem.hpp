// The state and the steps of reading a Kattis package, shared by the files in this folder. "Legacy"
// and "2025-09" are versions of the Kattis format.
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
  bool validator_scores = false;  ///< Set by the legacy "validation: custom score".
  bool lower_is_better = false;
  bool has_unread_validators = false;
  /// Flags for the output validator, from the manifest. They are passed before a group's own flags.
  std::vector<std::string> validator_flags;
  /// True if scores are computed by graders and their flags, as in the legacy format. A package
  /// that uses the legacy keys is scored this way even if it declares a later version.
  bool uses_legacy_grading = false;
};

/// The settings of one folder under data/, or of one test. In the legacy format, every setting is
/// inherited from the parent folder.
struct KattisSettings {
  std::vector<std::string> arguments;
  std::vector<std::string> output_validator_arguments;
  /// Arguments by validator name. The entry for the empty name applies to all validators.
  std::map<std::string, std::vector<std::string>> input_validator_arguments;
  Origin output_validator_origin;
  std::optional<bool> full_feedback;  ///< If absent, only samples have full feedback.
  std::string hint;                   ///< `hint` and `description` are never inherited.
  std::string description;

  bool stops_at_rejection = true;
  bool custom_grader = false;
  std::vector<std::string> grader_flags;
  Score accept_score = 1;
  Score reject_score;
  std::optional<Score> min_points;
  std::optional<Score> max_points;

  /// The scoring settings of version 2025-09. They are never inherited from the parent folder.
  struct Scoring {
    enum class Aggregation { pass_fail, sum, min };

    std::optional<Aggregation> aggregation;
    std::optional<Score> max_points;
    bool unbounded = false;
    std::vector<std::string> required;
  };
  Scoring scoring;
  /// The settings file of this folder or test. The path is empty if it has no file of its own.
  Origin origin;
};

/// A node of the tree under data/: either a folder or a test.
struct KattisNode {
  std::string name;  ///< The path relative to data/, without an extension.
  KattisSettings settings;
  std::optional<std::size_t> test;  ///< An index into Problem::tests. Empty for a folder.
  std::vector<KattisNode> children;
};

/// Returns the `inherited` settings, overridden by those in `file` if it exists. Throws
/// PackageError.
KattisSettings read_kattis_settings(KattisProblem& kattis, const Path& file,
                                    KattisSettings inherited);

/// Returns how outputs are checked under these settings.
Checking kattis_checking(KattisProblem& kattis, const KattisSettings& settings);
std::vector<ValidatorCall> kattis_validation(const Problem& problem,
                                             const KattisSettings& settings);

/// Fills in the tests and self-tests. Returns the tree of the tests that submissions are run on,
/// which are those in sample/ and secret/.
KattisNode read_kattis_data(KattisProblem& kattis);

/// Fills in the groups, the subtasks, and what each test is worth.
void read_kattis_scoring(KattisProblem& kattis, const KattisNode& data);

void read_kattis_submissions(KattisProblem& kattis);

/// Returns the files that contestants get in place of a test's own. `base` is the path of the
/// test's files without their extensions.
PublicFiles kattis_public_files(const KattisProblem& kattis, const Path& base);

/// Fills in the sample interactions. The tests must already have been read.
void read_kattis_interactions(KattisProblem& kattis);

/// Returns whether the format allows a file or folder to have this name. It says to behave as if
/// those with other names were not there.
bool is_kattis_name(const Path& name);

/// Warns about the files that are ignored because of their names, but seem meant to be used.
void warn_of_ignored_kattis_names(KattisProblem& kattis);

/// Returns Arbitro's name for a Kattis language code. A language with an added library, such as
/// python3numpy, counts as the plain language.
std::string plain_kattis_language(const std::string& code);

/// Fills in the allowed languages from the manifest's `codes`, and the preferred languages.
void set_kattis_languages(Problem& problem, const std::vector<std::string>& codes);

/// Returns the entries of `folder` that are programs. A program is a source file or a subfolder.
std::vector<Path> kattis_programs(const Path& folder);

/// Returns the name that reports use for the group at `path`, which is relative to data/. The
/// prefix "secret/" is dropped unless the result could be ambiguous: "secret/group1" becomes
/// "group1", but "secret/sample" is unchanged.
std::string kattis_group_name(const std::string& path);

}  // namespace arbitro::formats
