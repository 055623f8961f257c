// A solution's runs on one test, in the problem's way of doing input and output.
#pragma once

#include <optional>
#include <stop_token>

#include "grading/jury_programs.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

struct Attempt {
  /// Not yet weighed. Absent only if the output was not to be checked, and nothing else was wrong.
  std::optional<Judgement> judgement;
  engine::File output;   ///< Of the last pass.
  Measurement measured;  ///< The most of any pass.
  std::string errors;
  std::string transcript;
};

struct AttemptOptions {
  Duration time_limit{};
  engine::Caching caching = engine::Caching::bypass;
  bool alone = false;
  std::stop_token stop;
  bool checked = true;  ///< If not, a checker runs only where it has to lead to the next pass.
  bool transcribed = false;
};

Attempt attempt(JuryPrograms& jury, const languages::Executable& solution, const TestData& test,
                const AttemptOptions& options);

/// The answer that the problem's first solution writes, given ample time and memory. Empty where a
/// problem can do without. `what` names the input in an error.
engine::File model_answer(JuryPrograms& jury, const TestData& test, std::string_view what);

/// By how much the problem stretches its time limit for a language.
double time_multiplier_of(const Problem& problem, const languages::LanguageTable& table,
                          const languages::Language& language);

/// Whether model_answer() runs the first solution.
bool writes_answers(const Problem& problem);

}  // namespace arbitro::grading
