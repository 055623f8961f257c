#include "exporting/adaptation.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/literals.hpp"
#include "grading/library_protocol.hpp"
#include "model/wording.hpp"

namespace arbitro::exporting {
namespace {

constexpr std::array partial_names{"keep", "reject", "forbid"};

std::string adapter_text(const Plan& plan, const char* name) {
  return read_file(plan.options.bundle / "adapters" / name, mebibyte);
}

bool is_c_or_cpp(const ProgramText& text) { return text.language == "c" || text.language == "cpp"; }

bool can_adapt(const ProgramText& text) {
  return is_c_or_cpp(text) || text.language == "python" || text.language == "shell";
}

/// Returns the fields that both adapters' settings have, with `open` and `close` around the list.
std::string settings_of(const std::string& role, Protocol from, const Adaptation& adaptation,
                        const char* open, const char* close) {
  std::string arguments;
  for (const std::string& argument : adaptation.arguments)
    arguments += byte_literal(argument) + ", ";
  const ScoreRule& rule = adaptation.rule;
  return fmt::format(R"("{}", "{}", "{}", "{}", {}, {}, {}{}{})", role, to_string(from),
                     to_string(adaptation.protocol),
                     partial_names.at(static_cast<std::size_t>(rule.partial)), decimal(rule.full),
                     decimal(rule.worth.value_or(-1)), open, arguments, close);
}

std::string embedded_file(const std::string& name, std::string_view contents) {
  std::string text = fmt::format("    ({},\n", byte_literal(name));
  do {
    const std::size_t length = std::min(contents.find('\n'), contents.size() - 1) + 1;
    text += fmt::format("     b{}\n", byte_literal(contents.substr(0, length)));
    contents.remove_prefix(length);
  } while (!contents.empty());
  return text + "     ),\n";
}

ProgramText with_adapter(const Plan& plan, ProgramText text, const std::string& role, Protocol from,
                         const Adaptation& adaptation) {
  if (is_c_or_cpp(text)) {
    if (text.files.contains("protocol_adapter.h")) {
      plan.losses.refuse("the " + role + " already has an adapter from an earlier export",
                         "export the original problem instead");
    }
    // The adapter expects the old protocol, so Arbitro must not switch the libraries to the new
    // one.
    if (text.files.contains("judge_protocol.hpp") && from == Protocol::testlib)
      text.files.at(text.entry).insert(0, grading::library_protocol_line(from));
    text.files["protocol_adapter.h"] = adapter_text(plan, "protocol_adapter.h");
    text.files.at(text.entry)
        .insert(0,
                fmt::format("#define ADAPTER_SETTINGS {{{}}}\n#include \"protocol_adapter.h\"\n\n",
                            settings_of(role, from, adaptation, "{", "0}")));
    return text;
  }
  std::string files = embedded_file(text.entry, text.files.at(text.entry));
  for (const auto& [name, contents] : text.files) {
    if (name != text.entry) files += embedded_file(name, contents);
  }
  const std::string script = fmt::format(
      "{}\n\nmain(Settings({}), {}, [\n{}])\n", adapter_text(plan, "protocol_adapter.py"),
      settings_of(role, from, adaptation, "[", "]"),
      text.language == "shell" ? "\"bash\"" : "sys.executable", files);
  return {"python", "main.py", {{"main.py", script}}};
}

/// Switches a program that is written with the header libraries from testlib's protocol to another.
/// Returns false, and changes nothing, if the program does not leave its main() to the library.
bool switch_library_protocol(ProgramText& text, Protocol protocol) {
  std::string& source = text.files.at(text.entry);
  if (!text.files.contains("judge_protocol.hpp") || text.has_several_sources ||
      contains(source, "ARBITRO_PROTOCOL_") || protocol == Protocol::testlib ||
      !grading::returns_library_result(source))
    return false;
  source.insert(0, grading::library_protocol_line(protocol));
  return true;
}

/// The other judges agree only on programs in C and C++, and on single files of Python.
bool is_portable(const ProgramText& text, Protocol protocol) {
  if (text.language == "shell") return protocol != Protocol::kattis;
  return text.language != "python" || text.files.size() == 1;
}

ProgramText adapted(const Plan& plan, ProgramText text, const std::string& role, Protocol from,
                    const Adaptation& adaptation) {
  const ScoreRule& rule = adaptation.rule;
  const bool guards = rule.partial == ScoreRule::Partial::forbid && plan.could_give_partial() &&
                      !adaptation.judge_forbids_partial;
  const bool changes_protocol = role == "interactor" && adaptation.protocol == Protocol::cms;
  const bool is_plain = !adaptation.rescores && !guards && adaptation.arguments.empty() &&
                        !changes_protocol && is_portable(text, adaptation.protocol);
  if (is_plain && from == adaptation.protocol) return text;
  // The libraries report in score_multiplier.txt, which DOMjudge's version of the format lacks.
  if (is_plain && from == Protocol::testlib && role == "checker" &&
      plan.options.target != Target::domjudge && plan.problem.passes == 1 &&
      switch_library_protocol(text, adaptation.protocol))
    return text;
  if (!can_adapt(text)) {
    plan.losses.refuse(
        fmt::format(
            "the {} must be adapted to the target, which cannot be done in its language ({})", role,
            text.language),
        "rewrite it in C, C++ or Python 3");
  }
  return with_adapter(plan, std::move(text), role, from, adaptation);
}

ProgramText comparison_program(const Plan& plan) {
  const Comparison rules = uniform_comparison(plan);
  const bool is_exact = rules.kind == Comparison::Kind::exact;
  const char* spacing = rules.spacing == Comparison::Spacing::line_breaks ? "line_breaks" : "free";
  if (rules.kind == Comparison::Kind::lines) spacing = "lines";
  if (is_exact || rules.spacing == Comparison::Spacing::exact) spacing = "exact";
  const std::string fields =
      fmt::format("Spacing::{}, {}, {}, {}, {}", spacing, rules.ignores_case,
                  rules.forgives_byte_order_mark && !is_exact,
                  rules.absolute_tolerance.value_or(-1), rules.relative_tolerance.value_or(-1));
  const std::string source =
      replace_all(adapter_text(plan, "compare.cpp"), "COMPARISON_RULES", fields);
  return {"cpp", "main.cpp", {{"main.cpp", source}}};
}

/// Returns a Kattis program that runs the interactor, and then the checker on what it has written.
ProgramText interactor_with_checker(const Plan& plan, Adaptation adaptation) {
  const Problem& problem = plan.problem;
  if (problem.passes > 1 || problem.protocol == Protocol::kattis)
    plan.losses.refuse("this interactor and its checker cannot be joined", "merge them by hand");
  adaptation.rescores = true;
  ProgramText result{.language = "scripts", .entry = "run"};
  std::string build = "#!/bin/sh\nset -e\n";
  const auto add = [&](const Program& program, const std::string& role, const std::string& name) {
    ProgramText text =
        adapted(plan, read_program(plan, program), role, problem.protocol, adaptation);
    if (text.has_several_sources)
      plan.losses.refuse(program.name() + " has several source files", "join them into one");
    text.rename_entry(name);
    result.files.merge(text.files);
    if (!is_c_or_cpp(text)) return fmt::format("python3 \"$here/{}\"", text.entry);
    build += fmt::format("{} -O2 -o {} {} -lm\n", text.language == "c" ? "gcc" : "g++ -std=gnu++20",
                         name, text.entry);
    return fmt::format("\"$here/{}\"", name);
  };
  const std::string interactor = add(*problem.interactor, "logger", "interactor");
  const std::string checker = add(*problem.checker, "checker", "checker");
  result.files["build"] = build;
  result.files["run"] = fmt::format(R"sh(#!/bin/sh
here=$(dirname "$0")
{} "$@"
status=$?
[ $status = 42 ] && [ -f "$3/interactor_output" ] || exit $status
exec {} "$@" < "$3/interactor_output"
)sh",
                                    interactor, checker);
  return result;
}

}  // namespace

std::string ScoreRule::argument() const {
  return fmt::format("arbitro:{}:{}:{}", partial_names.at(static_cast<std::size_t>(partial)),
                     decimal(full), decimal(worth.value_or(-1)));
}

ProgramText adapted_checker(const Plan& plan, const Adaptation& adaptation) {
  const Problem& problem = plan.problem;
  ProgramText text = problem.checker ? adapted(plan, read_program(plan, *problem.checker),
                                               "checker", problem.protocol, adaptation)
                                     : adapted(plan, comparison_program(plan), "checker",
                                               Protocol::testlib, adaptation);
  text.rename_entry("checker");
  return text;
}

ProgramText adapted_interactor(const Plan& plan, const Adaptation& adaptation) {
  const Problem& problem = plan.problem;
  if (problem.checker && plan.options.target != Target::arbitro)
    return interactor_with_checker(plan, adaptation);
  const std::string role = interactor_role(problem);
  ProgramText text = adapted(plan, read_program(plan, *problem.interactor),
                             problem.checker && role == "interactor" ? "logger" : role,
                             problem.protocol, adaptation);
  text.rename_entry(role);
  return text;
}

std::optional<ProgramText> adapted_validator(const Plan& plan, const Program& validator,
                                             Protocol protocol) {
  const Protocol from = plan.problem.protocol;
  if (const auto obstacle = plan.jury.why_cannot_run(validator)) {
    plan.losses.warn(fmt::format("the validator {} is left out: {}", validator.name(), *obstacle));
    return std::nullopt;
  }
  ProgramText text = read_program(plan, validator);
  if ((from == protocol && is_portable(text, protocol)) ||
      (from == Protocol::testlib && switch_library_protocol(text, protocol)))
    return text;
  if (can_adapt(text))
    return with_adapter(plan, std::move(text), "validator", from, {.protocol = protocol});
  plan.losses.warn(
      fmt::format("the validator {} is left out: it cannot be adapted in its language ({})",
                  validator.name(), text.language),
      "rewrite it in C, C++ or Python 3");
  return std::nullopt;
}

Adaptation uniform_adaptation(const Plan& plan, Protocol protocol, ScoreRule::Partial partial) {
  const std::size_t last = plan.problem.tests.size() - 1;
  Adaptation adaptation{.protocol = protocol, .rule = ScoreRule{partial}};
  if (plan.judge() == nullptr) return adaptation;
  adaptation.arguments = plan.checking_of(last).arguments;
  for (const std::size_t test : every_test(plan.problem)) {
    if (plan.checking_of(test).arguments != adaptation.arguments)
      plan.losses.change("the target cannot give the checker other arguments on some tests");
  }
  std::set<Score> marks;
  for (const Subtask& subtask : *plan.subtasks) {
    for (const std::size_t test : subtask.tests) {
      if (plan.gives_partial && subtask.points > 0) marks.insert(plan.full_marks[test]);
    }
  }
  if (marks.size() > 1) {
    plan.losses.change(
        "the checker reports points on a scale that differs between tests, and the target cannot "
        "tell it which test it is judging");
  }
  if (!marks.empty()) adaptation.rule.full = *marks.rbegin();
  adaptation.rescores = adaptation.rule.full != 1 || partial == ScoreRule::Partial::reject;
  return adaptation;
}

Comparison uniform_comparison(const Plan& plan) {
  const Comparison& last = plan.checking_of(plan.problem.tests.size() - 1).comparison;
  for (const std::size_t test : every_test(plan.problem)) {
    if (to_string(plan.checking_of(test).comparison) != to_string(last))
      plan.losses.change("the target cannot compare outputs in another way on some tests");
  }
  return last;
}

}  // namespace arbitro::exporting
