// The parsed contents of a CMS task's generation file, gen/GEN or gen/cases.gen. Both syntaxes
// produce a Plan, so the code that creates the tests handles them alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "model/score.hpp"

namespace arbitro::formats {

/// Describes how one test is produced and validated. Paths are relative to the task's root.
struct PlannedTest {
  int line = 0;
  std::string copied;     ///< The file to copy. Empty for a generated test.
  std::string generator;  ///< Empty for the task's default generator.
  std::vector<std::string> arguments;
  std::string validator;                         ///< Empty for the task's default validator.
  std::vector<std::string> validator_arguments;  ///< If empty, the test is not validated.
};

struct PlannedSubtask {
  /// The line that declares the subtask. It is 0 if the file declares no subtasks, in which case
  /// this entry holds all the tests.
  int line = 0;
  Score points;
  std::string name;
  std::vector<std::string> dependencies;  ///< Subtask names, or "*" for all subtasks.
  std::vector<PlannedTest> tests;
};

using Plan = std::vector<PlannedSubtask>;

/// The file name under which a validator receives the test's input.
constexpr const char* validator_input_name = "input.txt";

/// Parses gen/GEN. If `spaced_commands` is true, "# ST: 5" (with a space) is a command, as in CMS;
/// otherwise it is a comment, as in task-maker. Throws PackageError.
Plan read_gen(const Path& file, std::string_view text, bool spaced_commands);

/// Parses gen/cases.gen. Throws PackageError.
Plan read_cases_gen(const Path& file, std::string_view text);

}  // namespace arbitro::formats
