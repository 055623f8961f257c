#include "grading/solution_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "grading/file_spellings.hpp"
#include "languages/class_archive.hpp"
#include "model/wording.hpp"

namespace arbitro::grading {
namespace {

engine::Action solution_action(const languages::Executable& solution, const TestData& test,
                               const RunSettings& settings) {
  engine::Action action =
      solution.invoke(settings.limits, test.declared != nullptr ? test.declared->arguments
                                                                : std::vector<std::string>());
  for (const auto& [name, file] : test.files) action.inputs[name] = file;
  if (!settings.label.empty()) action.label = settings.label;
  action.judged = settings.judged;
  action.alone = settings.alone;
  action.repeats_near_miss = settings.repeats_near_miss;
  // An archive changes Java's identity hash codes, so a run that writes an answer does not use it.
  if (settings.judged && solution.class_archive)
    languages::add_class_archive(*solution.class_archive, action);
  return action;
}

/// Sets `run.output` to the output to judge: stdout or the problem's output file. If a required
/// output file is missing or is not a regular file, sets a WA result that says so.
void take_output(const InputOutput& io, const engine::ActionResult& result, PassResult& run) {
  const auto wrong = [&](std::string why) {
    run.checker_result = {Judgement{Verdict::WA, 0, std::move(why)}};
  };
  run.output = result.standard_output;
  if (io.output_file.empty()) return;
  for (const std::string& name : spellings_of(io.output_file)) {
    const auto written = result.outputs.find(name);
    if (written == result.outputs.end() || (!io.or_stdio && name != io.output_file)) continue;
    if (written->second && written->second->size() == 0 && io.or_stdio) continue;
    if (!written->second) wrong(name + " is not a regular file");
    run.output = written->second.value_or(engine::File());
    return;
  }
  if (io.or_stdio) return;
  std::string hint = result.standard_output.size() > 0 ? "; what it printed is not judged" : "";
  if (!result.outputs.empty()) hint = ", but " + result.outputs.begin()->first;
  wrong("the program did not write " + io.output_file + hint);
}

/// Returns the file's text with `mark` before each line, as in the transcript of an interaction.
std::string with_line_prefix(const std::string& mark, const engine::File& file) {
  const std::string text = file.read(16 * mebibyte);
  if (text.empty()) return "";
  return mark +
         replace_all(text.ends_with('\n') ? text.substr(0, text.size() - 1) : text, "\n",
                     "\n" + mark) +
         "\n";
}

std::vector<engine::Action> dialogue_actions(const Problem& problem, engine::Action interactor,
                                             const engine::Action& solution) {
  std::vector<engine::Action> actions{std::move(interactor)};
  const Processes& processes = problem.processes;
  for (int index = 0; index < processes.count; ++index) {
    engine::Action& action = actions.emplace_back(solution);
    if (processes.use_fifos) {
      action.fifos = {{"from-manager", "to-manager"}};
      action.command.insert(action.command.end(),
                            {action.fifos[0].incoming, action.fifos[0].outgoing});
    }
    if (processes.count > 1) action.command.push_back(std::to_string(index));
  }
  return actions;
}

/// Returns whether a contestant process's failure is its own fault. It is not if the process failed
/// only because the jury's program (the interactor or manager) rejected it and exited, or hung.
bool is_own_fault(const engine::ActionResult& contestant, const sandbox::Outcome& jury,
                  const Judgement& said) {
  const sandbox::Ending ending = contestant.outcome.ending;
  // In a deadlock, a correct interactor or manager (`jury`) exits as soon as the contestant is
  // killed. If it timed out as well, then it was the one that hung.
  const bool jury_hung = jury.timed_out() && ending == sandbox::Ending::wall_limit;
  return ending != sandbox::Ending::cancelled && !jury_hung &&
         (!contestant.outlived_jury || is_accepted(said.verdict));
}

/// Returns the index in `results` of the contestant process whose failure decides the test, if any.
/// Index 0 is the interactor or manager. A process that hit the wall time limit may only have been
/// waiting for another process, so any other failure takes priority.
std::optional<std::size_t> deciding_process(const std::vector<engine::ActionResult>& results,
                                            const Judgement& said) {
  std::optional<std::size_t> idle;
  for (std::size_t index = 1; index < results.size(); ++index) {
    const engine::ActionResult& result = results[index];
    if (result.outcome.succeeded() || !is_own_fault(result, results[0].outcome, said)) continue;
    if (result.outcome.ending != sandbox::Ending::wall_limit) return index;
    idle = idle.value_or(index);
  }
  return idle;
}

/// Says who was waiting for whom, if a lone contestant process was stopped as idle.
void explain_deadlock(const Problem& problem, const sandbox::Outcome& outcome, PassResult& run) {
  if (outcome.unread_input < 0 || problem.processes.count > 1) return;
  const std::string role = interactor_role(problem);
  std::string& message = run.checker_result->judgement.message;
  if (outcome.unread_input > 0) {
    message += fmt::format("; it had not read the {}'s replies, and the {} was waiting for it",
                           role, role);
    run.hint = fmt::format(
        "The program stopped with the {}'s replies unread. Read each reply before writing more, "
        "since neither side can write once the pipe is full.",
        role);
  } else {
    message += fmt::format("; the {} was waiting for its output, which it may have to flush", role);
    run.hint = fmt::format(
        "The {} was waiting for the program's output. Flush the output after each line, with "
        "fflush(stdout), std::endl, print(..., flush=True) or the like.",
        role);
  }
}

PassResult run_with_interactor(JuryPrograms& jury, const languages::Executable& solution,
                               const TestData& test, const WorkFiles& feedback,
                               const RunSettings& settings) {
  const Problem& problem = jury.problem();
  const languages::Executable& interactor = jury.executable(*problem.interactor);
  std::vector<engine::Action> actions = dialogue_actions(
      problem, interactor_action(problem, interactor, test, settings.limits, feedback),
      solution_action(solution, test, settings));
  actions[0].transcribed = settings.transcribed;
  const std::vector<engine::ActionResult> results =
      jury.engine().run_together(actions, settings.caching, settings.stop);

  CheckerResult said =
      read_checker_result(problem, interactor_role(problem), interactor, actions[0], results[0]);
  PassResult run{.measured = Measurement{.runs = results.back().runs},
                 .transcript = results[0].transcript.read(gibibyte)};
  for (std::size_t index = 1; index < results.size(); ++index) {
    const sandbox::Outcome& outcome = results[index].outcome;
    run.measured.cpu += outcome.cpu;
    run.measured.wall = std::max(run.measured.wall, outcome.wall);
    run.measured.memory = std::max(run.measured.memory, outcome.memory);
    run.errors += solution.with_own_name(outcome.errors);
  }
  if (const auto failed_process = deciding_process(results, said.judgement)) {
    const sandbox::Outcome& outcome = results[*failed_process].outcome;
    run.checker_result = {*judgement_of_failure(outcome, solution, settings.limits)};
    run.errors = solution.with_own_name(outcome.errors);
    explain_deadlock(problem, outcome, run);
    // Name the failing process, except after a wall timeout. When processes wait for one another,
    // it is arbitrary which of them times out first.
    if (results.size() > 2 && outcome.ending != sandbox::Ending::wall_limit)
      run.checker_result->judgement.message.insert(
          0, fmt::format("as process {}, ", *failed_process - 1));
  } else if (run.measured.cpu > settings.limits.cpu && is_accepted(said.judgement.verdict)) {
    run.checker_result = {Judgement{Verdict::TLE, 0,
                                    "the processes together used more than " +
                                        format_duration(settings.limits.cpu) + " of CPU time"}};
  } else if (said.judgement.verdict != Verdict::AC || said.next_input || !problem.checker) {
    run.checker_result = std::move(said);
  } else if (const auto log = results[0].outputs.find(interactor_log);
             log != results[0].outputs.end()) {
    run.output = log->second.value_or(engine::File());
  }
  return run;
}

}  // namespace

std::optional<Judgement> judgement_of_failure(const sandbox::Outcome& outcome,
                                              const languages::Executable& solution,
                                              const sandbox::RunLimits& limits) {
  if (outcome.succeeded()) return std::nullopt;
  const std::string how = "the program " + sandbox::describe(outcome, limits);
  if (outcome.timed_out()) return Judgement{Verdict::TLE, 0, how};
  if (outcome.ending == sandbox::Ending::memory_limit) return Judgement{Verdict::MLE, 0, how};
  if (outcome.ending == sandbox::Ending::output_limit) return Judgement{Verdict::OLE, 0, how};
  if (solution.was_refused_memory(outcome)) {
    return Judgement{Verdict::MLE, 0, "the program asked for more memory than it could have"};
  }
  const std::string cause =
      outcome.fork_refused
          ? ", after it tried to start a process, which the sandbox refuses under polling"
          : "";
  return Judgement{Verdict::RTE, 0, how + cause};
}

PassResult run_program(engine::Engine& engine, const languages::Executable& solution,
                       const TestData& test, const RunSettings& settings, const InputOutput& io) {
  engine::Action action = solution_action(solution, test, settings);
  if (io.input_file.empty() || io.or_stdio) action.standard_input = test.input;
  for (const std::string& name : spellings_of(io.input_file)) {
    if (io.or_stdio || name == io.input_file) action.inputs[name] = test.input;
  }
  action.outputs = spellings_of(io.output_file);
  const engine::ActionResult result = engine.run(action, settings.caching, settings.stop);
  const sandbox::Outcome& outcome = result.outcome;
  PassResult run{.measured = {outcome.cpu, outcome.wall, outcome.memory, result.runs},
                 .errors = solution.with_own_name(outcome.errors)};
  take_output(io, result, run);
  if (auto failure = judgement_of_failure(outcome, solution, settings.limits))
    run.checker_result = {*failure};
  if (settings.transcribed)
    run.transcript = with_line_prefix("< ", test.input) + with_line_prefix("> ", run.output);
  return run;
}

PassResult run_solution(JuryPrograms& jury, const languages::Executable& solution,
                        const TestData& test, const WorkFiles& feedback,
                        const RunSettings& settings) {
  if (jury.problem().interactor)
    return run_with_interactor(jury, solution, test, feedback, settings);
  InputOutput io = jury.problem().io;
  io.or_stdio = io.or_stdio || (io.model_or_stdio && !settings.judged);
  return run_program(jury.engine(), solution, test, settings, io);
}

}  // namespace arbitro::grading
