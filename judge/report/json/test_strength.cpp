#include "report/test_strength.hpp"

#include <array>
#include <cmath>

#include "base/text/encoding.hpp"
#include "report/json/parts.hpp"

namespace arbitro::report {
namespace {

Json excerpt_json(const Excerpt& excerpt) {
  return {{"text", printable(excerpt.text)}, {"bytes", excerpt.size}};
}

Json failure_json(const StressResult::Failure& failure) {
  return {{"command", failure.command},
          {"first_command", failure.first_command},
          {"subtasks", failure.subtasks},
          {"verdict", to_string(failure.judgement.verdict)},
          {"score", number(failure.judgement.score)},
          {"message", failure.judgement.message},
          {"input", excerpt_json(failure.input)},
          {"output", excerpt_json(failure.output)},
          {"stderr", failure.errors},
          {"model_output", failure.model_output ? excerpt_json(*failure.model_output) : Json()},
          {"model_verdict",
           failure.model_judgement ? Json(to_string(failure.model_judgement->verdict)) : Json()}};
}

Json timing_json(const Timing& timing) {
  return {{"solution", timing.solution},
          {"subtask", timing.where.empty() ? Json() : Json(timing.where)},
          {"test", timing.test},
          {"cpu_ms", milliseconds(timing.cpu)},
          {"more_than", timing.is_lower_bound},
          {"multiplier", timing.multiplier}};
}

Json margins_json(const Margins& margins) {
  const auto rounded = [](double margin) { return std::floor(margin * 100) / 100; };
  return {{"time_ms", milliseconds(margins.limit)},
          {"right_margin", rounded(margins.over_right)},
          {"slow_margin", margins.under_slow ? Json(rounded(*margins.under_slow)) : Json()}};
}

}  // namespace

std::string to_json(const StressResult& result) {
  Json json{{"format", format_version},
            {"problem", result.problem},
            {"submission", result.submission},
            {"seed", result.seed},
            {"tried", result.tried},
            {"passed_over", result.passed_over},
            {"out_of_time", result.ran_out_of_time},
            {"failure", result.failure ? failure_json(*result.failure) : Json()},
            {"saved", Json()}};
  if (const auto& saved = result.saved) {
    json["saved"] = {{"file", saved->file},
                     {"subtasks", saved->subtasks},
                     {"edited_manifest", saved->edited_manifest}};
  }
  return dump(json);
}

std::string to_json(const Calibration& calibration) {
  constexpr std::array fits{"safe", "narrow", "too-tight", "too-loose"};
  Json present = margins_json(calibration.present);
  present["fit"] = fits.at(static_cast<std::size_t>(calibration.present_fit));
  return dump({{"format", format_version},
               {"problem", calibration.problem},
               {"right", array_of(calibration.right, timing_json)},
               {"slow", array_of(calibration.slow, timing_json)},
               {"present", present},
               {"proposed", calibration.proposed ? margins_json(*calibration.proposed) : Json()}});
}

}  // namespace arbitro::report
