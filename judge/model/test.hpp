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
  /// For tokens, how much of what lies between them must be the same.
  enum class Spacing { free, line_breaks, exact };

  Kind kind = Kind::tokens;
  /// For tokens: numbers match if they are within either of these.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  Spacing spacing = Spacing::free;
  bool ignores_case = false;
  bool forgives_byte_order_mark = true;
};

/// How an output is judged.
struct Checking {
  Comparison comparison;               ///< Used when there is no checker.
  std::vector<std::string> arguments;  ///< For the checker or the interactor, after its files.
};

struct ValidatorCall {
  std::size_t validator = 0;  ///< Into Problem::validators.
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  /// Where tools disagree on whether to pass this, the input is valid if it is so either way.
  std::string further_argument;
};

/// What a test can earn, and what a number from its checker means.
struct Worth {
  enum class Scale {
    fraction,   ///< Of `points`.
    percent,    ///< Of `points`.
    absolute,   ///< Points, up to `points`.
    unbounded,  ///< Any number of points.
    required,   ///< The same, and the checker must give one.
    ignored,
    forbidden
  };

  Score points = 1;  ///< When it is accepted. Under Aggregation::sum, its weight.
  Score points_if_rejected;
  Scale scale = Scale::fraction;
  /// If present, the checker's number is a cost, and the test passes if 0 < cost <= threshold.
  std::optional<Score> threshold;
};

struct Test {
  std::string name;
  Origin origin;
  Path input;  ///< Empty if it is generated, or is `text`.
  std::optional<Program> generator;
  std::vector<std::string> generator_arguments;
  Path answer;  ///< Empty if the first solution writes it.

  std::string text;
  /// The names of which the generator writes one. None: it prints the input.
  std::vector<std::string> generated_files;
  bool is_public = false;

  std::vector<std::string> arguments;  ///< For the submission.
  NamedFiles files;                    ///< For the submission's work folder.
  std::optional<Checking> checking;    ///< Absent: the problem's.
  /// Absent: that of each subtask that holds it.
  std::optional<std::vector<ValidatorCall>> validation;
  Worth worth;
  /// Tests with the same non-empty mark are declared the same, so one run serves them all.
  std::string twin_mark;
};

/// A test of the package's own programs: of the checker if it has an output, else the validators.
struct SelfTest {
  Test test;
  Path output;
  bool must_pass = false;
};

}  // namespace arbitro::inline model
