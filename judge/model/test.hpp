// One test: where its data comes from, and how it is judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/score.hpp"

namespace arbitro::inline model {

struct Comparison {
  enum class Kind { tokens, lines, exact };
  /// With Kind::tokens, how closely the whitespace between the tokens must match.
  enum class Spacing { free, line_breaks, exact };

  Kind kind = Kind::tokens;
  /// With Kind::tokens, two numbers match if they are within either tolerance.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  Spacing spacing = Spacing::free;
  bool ignores_case = false;
  bool forgives_byte_order_mark = true;
};

/// How an output is judged.
struct Checking {
  Comparison comparison;  ///< Used when there is no checker.
  /// Extra arguments for the checker or the interactor, passed after the file names.
  std::vector<std::string> arguments;
};

struct ValidatorCall {
  std::size_t validator = 0;  ///< An index into Problem::validators.
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  /// If the validator rejects the input, it is run again with this argument appended, and the input
  /// is valid if either run accepts it. Other judges' tools disagree on whether to pass it.
  std::string retry_argument;
};

/// The points that a test can earn, and how to interpret a number that its checker reports.
struct PointsRule {
  enum class Scale {
    fraction,   ///< The number is a fraction of `points`, from 0 to 1.
    percent,    ///< The number is a percentage of `points`.
    absolute,   ///< The number is the points earned, up to `points`.
    unbounded,  ///< The number is the points earned, with no upper bound.
    required,   ///< Like `unbounded`, but the checker must report a number.
    ignored,    ///< An accepted output gets full marks, whatever the number.
    forbidden   ///< Reporting a number is a judge error.
  };

  /// The points for an accepted output. Under Aggregation::sum, this is the test's weight.
  Score points = 1;
  Score points_if_rejected;
  Scale scale = Scale::fraction;
  /// If present, the checker's number is a cost, and the test passes if 0 < cost <= threshold.
  std::optional<Score> threshold;
  /// With Scale::ignored, a number below this one is not ignored, and the output is only partly
  /// correct. It is for a test that is worth nothing itself, but that its subtask needs.
  std::optional<Score> pass_mark;
};

/// The files that contestants get in place of a test's own, which may hold private data for the
/// checker. An empty path means the test's own file.
struct PublicFiles {
  Path input;  ///< `input` and `answer` are shown on pages.
  Path answer;
  Path input_download;
  Path answer_download;
  /// The test is shown as one of Problem::sample_interactions, and not as an input and an answer.
  bool has_interaction = false;
};

struct Test {
  std::string name;
  Origin origin;
  Path input;  ///< Empty if the input is generated, or is given in `text`.
  std::optional<Program> generator;
  std::vector<std::string> generator_arguments;
  /// The file with the expected output. Empty if that is produced by running the first solution.
  Path answer;

  std::string text;
  /// The possible names of the file to which the generator writes the input. If the list is empty,
  /// the generator prints the input to stdout.
  std::vector<std::string> generated_files;
  bool is_public = false;

  std::vector<std::string> arguments;  ///< Command-line arguments for the submission.
  NamedFiles files;                    ///< Extra files for the submission's work folder.
  std::optional<Checking> checking;    ///< If absent, Problem::checking applies.
  /// If absent, the input is validated as specified by each subtask that contains the test.
  std::optional<std::vector<ValidatorCall>> validation;
  PointsRule points_rule;
  /// Tests with the same non-empty key are declared identical, so only one of them needs to be run.
  std::string duplicate_key;

  /// For a unit test, the name in `files` of the source that defines it.
  std::string case_file;
  /// What selects a unit test within its file. A package's reader leaves it empty, and the test
  /// then stands for the whole file until grading::with_listed_cases() replaces it.
  std::string case_id;

  PublicFiles public_files;
  /// The package lets a contestant who fails this test see it, with the checker's message and
  /// `hint`.
  bool full_feedback = false;
  std::string hint;         ///< Advice for a contestant who fails the test.
  std::string description;  ///< What the test is for. Only judges may see it.
};

/// A test of the package's own programs. It tests the checker if it has an output, and otherwise
/// the validators.
struct SelfTest {
  Test test;
  Path output;
  bool must_pass = false;
  std::optional<std::string> output_text;  ///< The output, if it is not in a file.
  std::string message;                     ///< The program's message must contain this text.
  /// The fraction of the points that an accepted output must earn. If absent, any will do.
  std::optional<Score> score;

  bool has_output() const { return !output.empty() || output_text; }
};

}  // namespace arbitro::inline model
