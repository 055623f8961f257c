// One pass of a solution over one input: alone, or in dialogue with an interactor or a manager.
#pragma once

#include "grading/jury_programs.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

struct RunSettings {
  sandbox::RunLimits limits;
  engine::Caching caching = engine::Caching::bypass;
  bool judged = true;  ///< See Action.
  bool alone = false;
  bool transcribed = false;
  std::stop_token stop;
  std::string label;  ///< For the log, in place of the solution's name.
};

struct SolutionRun {
  /// Present if the run itself decides the pass; otherwise `output` is still to be checked.
  std::optional<CheckerResult> checker_result;
  engine::File output;
  Measurement measured;  ///< The processes' CPU times added up, and the most memory of any.
  std::string errors;
  std::string transcript;
};

SolutionRun run_solution(JuryPrograms& jury, const languages::Executable& solution,
                         const TestData& test, const WorkFiles& feedback,
                         const RunSettings& settings);

}  // namespace arbitro::grading
