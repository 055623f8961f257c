#include "report/json/json.hpp"

#include <algorithm>

#include "model/wording.hpp"
#include "report/json/parts.hpp"
#include "report/json/report.hpp"

namespace arbitro::report {
namespace {

Json name_of(const std::optional<Program>& program) {
  return program ? Json(program->name()) : Json();
}

Json json_of(const Diagnostic& diagnostic) {
  return {{"file", display_name(diagnostic.file)},
          {"line", diagnostic.line > 0 ? Json(diagnostic.line) : Json()},
          {"message", diagnostic.message},
          {"remedy", diagnostic.remedy}};
}

Json json_of(const std::vector<Diagnostic>& diagnostics) {
  return array_of(diagnostics, [](const Diagnostic& diagnostic) { return json_of(diagnostic); });
}

Json json_of(const Failure& failure) {
  Json json = Json::object();
  if (failure.is_judge_error) json["verdict"] = to_string(Verdict::JE);
  json["error"] = {{"code", failure.code},
                   {"message", failure.message},
                   {"diagnostics", json_of(failure.diagnostics)}};
  return json;
}

Json json_of(const SandboxNames& sandbox) {
  return {{"isolation", sandbox.isolation}, {"accounting", sandbox.accounting}};
}

Json json_of(const CompileResult& compile) { return {{"ok", compile.ok}, {"log", compile.log}}; }

Json json_of(const Measurement& measured) {
  return {{"cpu_ms", milliseconds(measured.cpu)},
          {"wall_ms", milliseconds(measured.wall)},
          {"memory_kib", measured.memory / kibibyte},
          {"runs", measured.runs}};
}

Json json_of(const Verification& verification) {
  const auto solution_json = [](const Verification::Solution& solution) {
    return Json{
        {"name", solution.report.submission},
        {"ok", solution.surprises.empty()},
        {"surprises",
         array_of(solution.surprises, [](const Surprise& one) { return json_of(one.diagnostic); })},
        {"report", report_to_json(solution.report)}};
  };
  return {{"problem", verification.problem},
          {"ok", verification.passed()},
          {"tests", verification.test_count},
          {"derived_time_limit_ms", verification.derived_time_limit
                                        ? Json(milliseconds(*verification.derived_time_limit))
                                        : Json()},
          {"faults", json_of(verification.faults)},
          {"warnings", json_of(verification.warnings)},
          {"solutions", array_of(verification.solutions, solution_json)}};
}

Json json_of(const Solution& solution) {
  Json expected = Json::object();
  if (solution.expected.verdict) expected["verdict"] = to_string(*solution.expected.verdict);
  if (solution.expected.score) expected["score"] = number(*solution.expected.score);
  if (!solution.expected.label.empty()) expected["label"] = solution.expected.label;
  for (const auto& [name, verdict] : solution.expected.subtasks) {
    expected["subtasks"][name] = to_string(verdict);
  }
  for (const auto& [name, verdicts] : solution.expected.verdict_choices) {
    Json& list = name.empty() ? expected["verdicts"] : expected["subtask_verdicts"][name];
    for (const Verdict verdict : verdicts) list.push_back(to_string(verdict));
  }
  return {{"name", solution.program.name()},
          {"path", display_name(solution.program.files[0])},
          {"expected", expected}};
}

Json outline_of(const Problem& problem) {
  return {
      {"name", problem.name},
      {"title", problem.title},
      {"package", problem.format},
      {"type", describe_type(problem)},
      {"max_score", number(max_score(problem))},
      {"limits",
       {{"time_ms", problem.limits.derivation ? Json() : Json(milliseconds(problem.limits.time))},
        {"memory_kib", problem.limits.memory / kibibyte},
        {"output_kib", problem.limits.output / kibibyte},
        {"threads", problem.limits.threads},
        {"time_multipliers", problem.limits.time_multipliers}}}};
}

}  // namespace

std::string to_json(const Report& report) { return dump(report_to_json(report)); }

std::string to_json(const Judgement& judgement) {
  return dump({{"format", format_version},
               {"verdict", to_string(judgement.verdict)},
               {"score", number(judgement.score)},
               {"message", judgement.message}});
}

std::string to_json(const TrialRun& trial) {
  Json json{{"format", format_version},
            {"language", trial.language},
            {"verdict", to_string(trial.verdict)},
            {"message", trial.message},
            {"sandbox", json_of(trial.sandbox)},
            {"compile", json_of(trial.compile)}};
  json.update(json_of(trial.measured));
  json["output"] = trial.output;
  json["stderr"] = trial.errors;
  if (!trial.transcript.empty()) json["transcript"] = trial.transcript;
  return dump(json);
}

std::string to_json(const Validation& validation) {
  return dump({{"format", format_version},
               {"valid", validation.valid},
               {"message", validation.message},
               {"subtasks", array_of(validation.subtasks, [](const Validation::Fit& fit) {
                  return Json{{"name", fit.subtask},
                              {"satisfied", fit.satisfied},
                              {"message", fit.message}};
                })}});
}

std::string to_json(const GeneratedTests& generated) {
  return dump({{"format", format_version},
               {"problem", generated.problem},
               {"revision", generated.revision},
               {"folder", generated.folder.empty() ? Json() : Json(generated.folder)},
               {"tests", array_of(generated.tests, [](const GeneratedTests::Entry& test) {
                  return Json{{"name", test.name},
                              {"input_digest", test.input_digest},
                              {"input_bytes", test.input_size},
                              {"answer_bytes", test.answer_size}};
                })}});
}

std::string to_json(const std::vector<Verification>& verifications,
                    const std::map<std::size_t, Failure>& failures) {
  Json json{
      {"format", format_version},
      {"ok", std::ranges::all_of(verifications, &Verification::passed)},
      {"problems", array_of(verifications, [](const Verification& one) { return json_of(one); })}};
  for (const auto& [index, failure] : failures) json["problems"][index].update(json_of(failure));
  // Like any command that fails, this one has an error at the top level.
  if (!failures.empty()) json.update(json_of(failures.begin()->second));
  return dump(json);
}

std::string to_json(const Problem& problem) {
  const auto subtask_json = [&](const Subtask& subtask) {
    return Json{
        {"name", subtask.name},
        {"points", number(subtask.points)},
        {"public", subtask.is_public},
        {"scoring", describe_scoring(problem, subtask)},
        {"requires", array_of(subtask.prerequisites,
                              [&](std::size_t other) { return problem.subtasks[other].name; })},
        {"validator_args",
         subtask.validation.empty() ? std::vector<std::string>() : subtask.validation[0].arguments},
        {"tests",
         array_of(subtask.tests, [&](std::size_t test) { return problem.tests[test].name; })}};
  };
  const auto file_name = [](const std::string& name) { return name.empty() ? Json() : Json(name); };
  Json json{{"format", format_version}};
  json.update(outline_of(problem));
  json.update(
      {{"ranking", problem.ranks_by_speed ? "fastest" : "score"},
       {"io",
        {{"input", file_name(problem.io.input_file)},
         {"output", file_name(problem.io.output_file)},
         {"or_stdio", problem.io.or_stdio}}},
       {"checker", describe_checker(problem)},
       {"interactor", name_of(problem.interactor)},
       {"validator", problem.validators.empty() ? Json() : Json(problem.validators[0].name())},
       {"validators", array_of(problem.validators, [](const Program& one) { return one.name(); })},
       {"protocol", to_string(problem.protocol)},
       {"passes", problem.passes},
       {"processes", problem.processes.count},
       {"languages", problem.languages},
       {"grader", harness_names(problem)},
       {"visualizer", name_of(problem.visualizer)},
       {"generators", generator_names(problem)},
       {"manifest", display_name(problem.manifest)},
       {"statements",
        array_of(problem.statements, [](const Path& path) { return display_name(path); })},
       {"attachments",
        array_of(problem.attachments, [](const Path& path) { return display_name(path); })},
       {"subtasks", array_of(problem.subtasks, subtask_json)},
       {"solutions", array_of(problem.solutions, [](const Solution& one) { return json_of(one); })},
       {"warnings", json_of(all_warnings(problem))}});
  if (problem.type == TaskType::unit_tests) json["submission"] = problem.unit_testing.submission;
  return dump(json);
}

std::string to_json(const std::vector<Problem>& problems) {
  return dump({{"format", format_version}, {"problems", array_of(problems, outline_of)}});
}

std::string to_json(const HostReport& host) {
  const auto tier_json = [](const HostReport::UnavailableTier& tier) {
    return Json{{"tier", tier.tier}, {"reason", tier.reason}, {"remedy", tier.remedy}};
  };
  const auto check_json = [](const HostReport::Check& check) {
    return Json{{"name", check.name}, {"ok", check.passed}, {"detail", check.detail}};
  };
  const auto language_json = [](const HostReport::Toolchain& toolchain) {
    return Json{{"id", toolchain.language},
                {"name", toolchain.name},
                {"found", toolchain.found},
                {"detail", toolchain.detail},
                {"programs", toolchain.programs}};
  };
  return dump({{"format", format_version},
               {"ok", host.healthy()},
               {"sandbox", host.sandbox ? json_of(*host.sandbox) : Json()},
               {"fault", host.fault},
               {"unavailable", array_of(host.unavailable, tier_json)},
               {"inherited_limits", host.inherited_limits},
               {"self_test", array_of(host.self_test, check_json)},
               {"languages", array_of(host.toolchains, language_json)},
               {"test_frameworks", array_of(host.test_frameworks, language_json)},
               {"statement_tools", array_of(host.statement_tools, language_json)},
               {"site_libraries", array_of(host.site_libraries, language_json)},
               {"timing_noise", host.timing_noise}});
}

std::string to_json(const CacheReport& cache) {
  return dump({{"format", format_version},
               {"folder", cache.folder},
               {"bytes", cache.size},
               {"bound_bytes", cache.bound},
               {"files", cache.entries},
               {"freed_bytes", cache.freed.value_or(0)}});
}

std::string to_json(const Failure& failure) {
  Json json{{"format", format_version}};
  json.update(json_of(failure));
  return dump(json);
}

}  // namespace arbitro::report
