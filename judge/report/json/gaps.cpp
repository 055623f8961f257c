#include "report/gaps.hpp"

#include "report/json/parts.hpp"

namespace arbitro::report {

std::string to_json(const GapReport& report) {
  const auto gap_json = [](const Gap& gap) -> Json {
    return {{"solution", gap.solution},
            {"change", gap.change},
            {"subtask", gap.subtask},
            {"input", gap.input.text},
            {"input_bytes", gap.input.size},
            {"command", gap.command},
            {"verdict", to_string(gap.judgement.verdict)},
            {"message", gap.judgement.message}};
  };
  const auto saved_json = [](const GapReport::SavedTest& test) -> Json {
    return {{"file", test.file}, {"command", test.command}, {"subtasks", test.subtasks}};
  };
  const auto size_json = [](const UntestedSize& size) -> Json {
    return {{"subtask", size.subtask},
            {"measure", size.measure == UntestedSize::Measure::bytes ? "bytes" : "first_number"},
            {"tested", size.tested},
            {"found", size.found},
            {"command", size.command}};
  };
  return dump({{"format", format_version},
               {"problem", report.problem},
               {"seed", report.seed},
               {"suspects", report.suspects},
               {"screened", report.screened},
               {"commands", report.commands},
               {"tried", report.tried},
               {"unconfirmed", report.unconfirmed},
               {"out_of_time", report.ran_out_of_time},
               {"gaps", array_of(report.gaps, gap_json)},
               {"untested_sizes", array_of(report.untested_sizes, size_json)},
               {"saved", array_of(report.saved, saved_json)}});
}

}  // namespace arbitro::report
