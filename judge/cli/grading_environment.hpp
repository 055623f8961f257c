#pragma once

#include "cli/context.hpp"
#include "grading/test_set.hpp"

namespace arbitro::cli {

inline bool is_stdin(const std::string& argument) {
  return argument == "-" || argument == "/dev/stdin";
}

/// The cache, the sandbox, the engine and the compilers, wired up for one command.
class GradingEnvironment {
 public:
  /// With `fresh`, cached results are not used.
  explicit GradingEnvironment(const Context& context, bool fresh = false);

  sandbox::Sandbox& sandbox() { return sandbox_; }
  engine::Engine& engine() { return engine_; }
  languages::Compiler& compiler() { return compiler_; }
  grading::JuryPrograms jury_for(const Problem& problem);

  /// Builds the tests, and warns if they are not those that the checksums record.
  grading::TestSet tests_of(grading::JuryPrograms& jury) const;

  /// Grades the outputs in these files, folders and zips, and warns of those that are of no test.
  Report grade_outputs(const Problem& problem, const std::vector<std::string>& places,
                       bool all_tests);

  /// A file as it is, or stdin for "-".
  engine::File read_input(const std::string& argument);

 private:
  const Context& context_;
  languages::LanguageTable languages_;
  engine::Store store_;
  sandbox::Sandbox sandbox_;
  engine::Engine engine_;
  languages::Compiler compiler_;
  Interruption::CleanUp on_interruption_;
};

}  // namespace arbitro::cli
