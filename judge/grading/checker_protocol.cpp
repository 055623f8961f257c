#include "grading/checker_protocol.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/jury_limits.hpp"

namespace arbitro::grading {
namespace {

constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;
constexpr int testlib_points = 7;
constexpr const char* feedback_folder = "feedback/";

Judgement protocol_error(std::string what) { return {Verdict::JE, 0, std::move(what)}; }

Judgement judgement_for_fraction(const Score& score, std::string message) {
  if (score >= 1) return {Verdict::AC, score, std::move(message)};
  return score > 0 ? Judgement{Verdict::PA, score, std::move(message)}
                   : Judgement{Verdict::WA, 0, std::move(message)};
}

/// Interprets the result of a testlib checker.
///
/// When this function, read_cms() or read_kattis() returns JE, the message is only a fragment.
/// read_checker_result() puts the program's name before it and the exit status after it. The
/// fragment is empty if the exit status alone explains the error.
Judgement read_testlib(const sandbox::Outcome& outcome) {
  constexpr std::string_view keyword = "points ";
  const std::string_view errors = outcome.errors;
  // testlib's _pc(n) exits with status n, so _pc(0) would be mistaken for an accepted output.
  if (errors.starts_with("partially correct ("))
    return protocol_error("used _pc(), not quitp(), and");
  if (outcome.code == 0) return {Verdict::AC, 1, stderr_message(errors)};
  if (outcome.code == 1 || outcome.code == 2) return {Verdict::WA, 0, stderr_message(errors)};
  if (outcome.code != testlib_points) return protocol_error("");
  // The checker may print debugging lines before its "points" line.
  const std::size_t at = errors.starts_with(keyword) ? 0 : errors.find("\npoints ");
  const std::string_view rest =
      at == std::string_view::npos ? "" : trim(errors.substr(at + keyword.size()));
  const std::size_t length = std::ranges::find_if(rest, is_blank) - rest.begin();
  if (rest.starts_with("points_info="))
    return protocol_error("used quitpi(), which gives no points and is not supported, and");
  const auto points = Score::parse(rest.substr(0, length));
  if (!points) return protocol_error("gave no 'points <number>' and");
  return {*points > 0 ? Verdict::PA : Verdict::WA, 0, stderr_message(rest.substr(length)), points};
}

Judgement read_cms(const engine::ActionResult& result) {
  if (result.outcome.code != 0) return protocol_error("");
  const std::string printed = result.standard_output.read(kibibyte);
  const std::string_view line = trim(std::string_view(printed).substr(0, printed.find('\n')));
  const auto score = Score::parse(line);
  if (!score)
    return protocol_error(fmt::format("printed {}, not a score, and", quoted_excerpt(line)));
  const std::string& errors = result.outcome.errors;
  std::string message = stderr_message(errors.substr(0, errors.find('\n')));
  if (message == "translate:success") message = "Output is correct";
  if (message == "translate:partial") message = "Output is partially correct";
  if (message == "translate:wrong") message = "Output isn't correct";
  return judgement_for_fraction(*score, std::move(message));
}

Judgement read_kattis(const sandbox::Outcome& outcome, const WorkFiles& feedback) {
  const auto text_of = [&](const std::string& name) -> std::optional<std::string> {
    const auto file = feedback.find(feedback_folder + name);
    if (file == feedback.end()) return std::nullopt;
    return std::string(trim(file->second.read(64 * kibibyte)));
  };
  if (outcome.code != kattis_accepted && outcome.code != kattis_rejected) {
    return protocol_error(outcome.code == 0 ? "must exit with 42 or 43, but" : "");
  }
  std::string message = stderr_message(text_of("judgemessage.txt").value_or("") + "\n" +
                                       text_of("teammessage.txt").value_or(""));
  if (message.empty()) message = stderr_message(outcome.errors);
  const auto points = text_of("score.txt");
  const auto multiplier = text_of("score_multiplier.txt");
  if (points && multiplier)
    return protocol_error("wrote both score.txt and score_multiplier.txt, and");
  if (outcome.code == kattis_rejected) {
    return points || multiplier ? protocol_error("wrote a score, yet")
                                : Judgement{Verdict::WA, 0, message};
  }
  if (!points && !multiplier) return {Verdict::AC, 1, message};
  const std::string& written = points ? *points : *multiplier;
  const auto number = Score::parse(written);
  if (!number || (multiplier && (*number < 0 || *number > 1))) {
    return protocol_error(fmt::format("wrote the score {} and", quoted_excerpt(written)));
  }
  if (points) return {Verdict::AC, 1, message, number};
  return {*number == 1 ? Verdict::AC : Verdict::PA, *number, message};
}

sandbox::RunLimits checking_limits(const Limits& limits) {
  return {limits.checker_time, limits.checker_time, limits.checker_memory, 256 * mebibyte};
}

engine::Action judging_action(const Problem& problem, const languages::Executable& program,
                              const TestData& test, const sandbox::RunLimits& limits,
                              std::vector<std::string> arguments, const WorkFiles& feedback) {
  const std::vector<std::string>& more = checking_of(problem, test).arguments;
  arguments.insert(arguments.end(), more.begin(), more.end());
  engine::Action action = program.invoke(limits, arguments);
  action.inputs[problem.protocol == Protocol::cms ? "input.txt" : "input"] = test.input;
  if (problem.protocol == Protocol::kattis || problem.passes > 1) {
    action.inputs[feedback_folder] = {};
    action.inputs.insert(feedback.begin(), feedback.end());
    action.outputs = {std::string(feedback_folder) + "*"};
  }
  return action;
}

}  // namespace

engine::Action checker_action(const Problem& problem, const languages::Executable& checker,
                              const TestData& test, const engine::File& output,
                              const WorkFiles& feedback) {
  const bool as_in_cms =
      problem.protocol == Protocol::cms && problem.conventions.uses_cms_file_names;
  const std::string answer_name = as_in_cms ? "correct_output.txt" : "answer";
  const std::string output_name = as_in_cms ? "user_output.txt" : "output";
  std::vector<std::string> arguments{"input", output_name, answer_name};
  if (problem.protocol == Protocol::cms) arguments = {"input.txt", answer_name, output_name};
  if (problem.protocol == Protocol::kattis) arguments = {"input", answer_name, feedback_folder};
  engine::Action action =
      judging_action(problem, checker, test, checking_limits(problem.limits), arguments, feedback);
  action.inputs[answer_name] = test.answer;
  (problem.protocol == Protocol::kattis ? action.standard_input : action.inputs[output_name]) =
      output;
  return action;
}

engine::Action interactor_action(const Problem& problem, const languages::Executable& interactor,
                                 const TestData& test, const sandbox::RunLimits& contestant,
                                 const WorkFiles& feedback) {
  sandbox::RunLimits limits = checking_limits(problem.limits);
  limits.cpu += 2 * problem.processes.count * contestant.cpu;
  limits.wall += 2 * problem.processes.count * contestant.wall;
  std::vector<std::string> arguments{"input", interactor_log, "answer"};
  if (problem.protocol == Protocol::kattis) arguments = {"input", "answer", feedback_folder};
  std::vector<sandbox::Fifos> fifos;
  if (problem.type == TaskType::communication) {
    arguments.clear();
    for (int index = 0; index < problem.processes.count; ++index) {
      fifos.push_back({fmt::format("from-{}", index), fmt::format("to-{}", index)});
      arguments.insert(arguments.end(), {fifos.back().incoming, fifos.back().outgoing});
    }
  }
  engine::Action action = judging_action(problem, interactor, test, limits, arguments, feedback);
  action.inputs["answer"] = test.answer;
  if (!fifos.empty()) action.standard_input = test.input;
  action.fifos = std::move(fifos);
  action.outputs.emplace_back(interactor_log);
  action.accepting_codes = {0, testlib_points};
  if (problem.protocol == Protocol::kattis) action.accepting_codes = {kattis_accepted};
  return action;
}

CheckerResult read_checker_result(const Problem& problem, std::string_view role,
                                  const languages::Executable& program,
                                  const engine::Action& action,
                                  const engine::ActionResult& result) {
  const sandbox::Outcome& outcome = result.outcome;
  CheckerResult checker_result{protocol_error("")};
  for (const auto& [name, file] : result.outputs) {
    if (file && name.starts_with(feedback_folder)) checker_result.feedback[name] = *file;
  }
  if (outcome.ending == sandbox::Ending::exited && !program.crashed(outcome)) {
    if (problem.protocol == Protocol::testlib) checker_result.judgement = read_testlib(outcome);
    if (problem.protocol == Protocol::cms) checker_result.judgement = read_cms(result);
    if (problem.protocol == Protocol::kattis)
      checker_result.judgement = read_kattis(outcome, checker_result.feedback);
  }
  if (problem.protocol == Protocol::kattis) {
    const auto team =
        checker_result.feedback.find(std::string(feedback_folder) + "teammessage.txt");
    checker_result.judgement.public_message =
        team == checker_result.feedback.end() ? ""
                                              : stderr_message(team->second.read(64 * kibibyte));
  }
  const auto next = checker_result.feedback.extract(std::string(feedback_folder) + "nextpass.in");
  if (next && problem.passes > 1 && checker_result.judgement.verdict != Verdict::JE) {
    if (is_accepted(checker_result.judgement.verdict)) {
      checker_result.next_input = next.mapped();
    } else {
      checker_result.judgement = protocol_error("wrote nextpass.in, yet");
    }
  }
  if (std::string& message = checker_result.judgement.message;
      checker_result.judgement.verdict == Verdict::JE) {
    const std::string who = fmt::format("the {} {} {}", role, printable(program.name), message);
    message = describe_failure(trim(who), action, outcome);
  }
  return checker_result;
}

engine::Action validator_action(Protocol protocol, const languages::Executable& validator,
                                const engine::File& input, const ValidatorCall& call) {
  engine::Action action = validator.invoke(preparation_limits, call.arguments);
  action.environment.insert(action.environment.end(), call.environment.begin(),
                            call.environment.end());
  action.standard_input = input;
  if (protocol == Protocol::cms) action.inputs["input.txt"] = input;
  return action;
}

bool validator_accepts(Protocol protocol, const sandbox::Outcome& outcome) {
  return outcome.ending == sandbox::Ending::exited &&
         outcome.code == (protocol == Protocol::kattis ? kattis_accepted : 0);
}

std::string stderr_message(std::string_view errors) {
  return printable(abridge(clean_text(trim(errors)), 2000));
}

std::string describe_failure(std::string_view who, const engine::Action& action,
                             const sandbox::Outcome& outcome) {
  const std::string errors = stderr_message(outcome.errors);
  return fmt::format("{} {}{}{}", who, sandbox::describe(outcome, action.limits),
                     errors.empty() ? "" : ":\n", errors);
}

}  // namespace arbitro::grading
