// What a CMS task's gen/GEN or gen/cases.gen says, as plain values.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "model/score.hpp"

namespace arbitro::formats {

/// Paths are from the task's root.
struct PlannedTest {
  int line = 0;
  std::string copied;     ///< Empty if it is generated.
  std::string generator;  ///< Empty: the task's usual one.
  std::vector<std::string> arguments;
  std::string validator;  ///< Empty: the task's usual one.
  std::vector<std::string> validator_arguments;
};

struct PlannedSubtask {
  int line = 0;  ///< 0 for the tests of a file that has no subtasks.
  Score points;
  std::string name;
  std::vector<std::string> dependencies;  ///< Names, or "*" for all.
  std::vector<PlannedTest> tests;
};

using Plan = std::vector<PlannedSubtask>;

/// The name under which a validator finds the input.
constexpr const char* validated_file = "input.txt";

/// CMS takes "# ST: 5" for a command, and task-maker for a comment. Throws PackageError.
Plan read_gen(const Path& file, std::string_view text, bool spaced_commands);

/// Throws PackageError.
Plan read_cases_gen(const Path& file, std::string_view text);

}  // namespace arbitro::formats
