#include "report/text/problem.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "model/expected_verdicts.hpp"
#include "model/subtask_sum.hpp"
#include "model/wording.hpp"

namespace arbitro::report {
namespace {

std::string describe_time(const Limits& limits) {
  if (!limits.derivation) return format_duration(limits.time) + " of CPU time";
  return fmt::format("{} times the slowest accepted solution's CPU time (rounded up to {})",
                     limits.derivation->factor, format_duration(limits.derivation->resolution));
}

std::string describe_run(const Problem& problem) {
  std::string text = describe_type(problem);
  if (problem.passes > 1) text += fmt::format(", up to {} passes", problem.passes);
  if (problem.type == TaskType::communication) {
    text += fmt::format(", {} {} on {}", problem.processes.count,
                        problem.processes.count == 1 ? "process" : "processes",
                        problem.processes.use_fifos ? "FIFOs" : "stdin and stdout");
  }
  return text + (problem.ranks_by_speed ? ", the fastest wins" : "");
}

std::string describe_total(const Problem& problem) {
  const GroupScoring& grouping = *problem.grouping;
  std::string text = grouping.max_points ? "out of " + grouping.max_points->rounded() : "unbounded";
  if (grouping.lower_is_better) text += ", lower is better";
  if (grouping.pass_fail) text += ", all or nothing";
  for (const Group& group : grouping.groups) {
    if (is_above_subtasks(problem, group) && !grouping.pass_fail)
      text += fmt::format("; {}: {}", group.name.empty() ? "whole" : group.name, to_string(group));
  }
  return text;
}

/// Describes how scores are rounded, and which of a contestant's submissions count on a site.
std::string describe_score_rules(const Problem& problem) {
  std::vector<std::string> rules;
  if (const auto& rounding = problem.rounding) {
    rules.push_back(fmt::format("{} is rounded to {}",
                                rounding->each_subtask ? "each subtask" : "the total",
                                counted(rounding->places, "decimal place")));
  }
  if (problem.score_mode == ScoreMode::best_submission)
    rules.emplace_back("on a site, the best submission counts");
  if (problem.score_mode == ScoreMode::last_submission)
    rules.emplace_back("on a site, the last submission counts");
  return join(rules, "; ");
}

std::string describe_limits(const Limits& limits) {
  std::string text = fmt::format("{}, {} of memory, {} of output", describe_time(limits),
                                 format_bytes(limits.memory), format_bytes(limits.output));
  if (limits.source) text += ", " + format_bytes(*limits.source) + " of source";
  if (limits.threads) text += "; threads";
  for (const auto& [language, multiplier] : limits.time_multipliers) {
    text += fmt::format("; time x{} for {}", multiplier, language);
  }
  return text;
}

std::string describe_stream(const std::string& file, const std::string& stream, bool either) {
  if (file.empty()) return stream;
  return either ? file + " or " + stream : file;
}

std::string describe_expectation(const Expectation& expected) {
  std::vector<std::string> parts;
  if (const auto overall = expected_verdicts(expected, ""); !overall.empty())
    parts.push_back(describe_choice(overall));
  if (expected.score) parts.push_back(expected.score->rounded() + " points");
  if (!expected.label.empty()) parts.push_back(expected.label);
  if (parts.empty()) {
    for (const auto& [name, verdict] : expected.subtasks) {
      parts.push_back(name + " " + to_string(verdict));
    }
    for (const auto& [name, verdicts] : expected.verdict_choices) {
      parts.push_back(name + " " + describe_choice(verdicts));
    }
  }
  return join(parts, ", ");
}

Table settings_of(const Problem& problem) {
  Table table({}, "ll");
  const auto add = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) table.add({{key, TextStyle::faint}, {value}});
  };
  if (!problem.conventions.has_native_manifest) add("package", problem.format);
  add("type", describe_run(problem));
  add("limits", describe_limits(problem.limits));
  if (problem.type == TaskType::unit_tests) {
    add("submission", problem.unit_testing.submission);
  } else {
    add("input", describe_stream(problem.io.input_file, "stdin", problem.io.or_stdio));
    add("output", describe_stream(problem.io.output_file, "stdout", problem.io.or_stdio));
    add("checker", describe_checker(problem));
  }
  if (problem.interactor) add(interactor_role(problem), problem.interactor->name());
  if (problem.checker || problem.interactor)
    add("arguments", join(problem.checking.arguments, " "));
  if (problem.protocol != Protocol::testlib) add("protocol", to_string(problem.protocol));
  for (const Program& validator : problem.validators) add("validator", validator.name());
  add("grader", join(harness_names(problem), ", "));
  add("languages", join(problem.languages, ", "));
  for (const PreferredLanguage& rule : problem.preferred_languages)
    add("language", fmt::format("{} runs as {}, if that is installed", rule.usual, rule.preferred));
  add("score", problem.grouping ? describe_total(problem) : describe_score_rules(problem));
  if (problem.grouping && problem.grouping->grader)
    add("group grader", problem.grouping->grader->name());
  if (problem.visualizer) add("visualizer", problem.visualizer->name());
  add("generators", join(generator_names(problem), ", "));
  add("manifest", display_name(problem.manifest));
  for (const Path& statement : problem.statements) add("statement", display_name(statement));
  for (const Path& attachment : problem.attachments) add("attachment", display_name(attachment));
  return table;
}

Table subtasks_of(const Problem& problem) {
  Table table({"subtask", "points", "tests", "scoring", ""}, "lrrll");
  for (const Subtask& subtask : problem.subtasks) {
    std::vector<std::string> notes;
    if (subtask.is_public) notes.emplace_back("public");
    for (const std::size_t other : subtask.prerequisites) {
      notes.push_back("requires " + problem.subtasks[other].name);
    }
    if (!subtask.validation.empty() && !subtask.validation[0].arguments.empty() &&
        problem.conventions.has_native_manifest) {
      notes.push_back(join(subtask.validation[0].arguments, " "));
    }
    if (const Test& last = problem.tests[subtask.tests.back()]; last.points_rule.threshold) {
      notes.push_back("threshold " + last.points_rule.threshold->rounded(6));
    } else if (last.checking && !problem.checker &&
               to_string(last.checking->comparison) != to_string(problem.checking.comparison)) {
      notes.push_back(to_string(last.checking->comparison));
    }
    table.add({{subtask.name},
               {subtask.points.rounded()},
               {std::to_string(subtask.tests.size())},
               {describe_scoring(problem, subtask)},
               {join(notes, "; ")}});
  }
  return table;
}

Table cases_of(const Problem& problem) {
  Table table({"test", ""}, "ll");
  for (const Test& test : problem.tests) table.add({{test.name}, {test.is_public ? "public" : ""}});
  return table;
}

}  // namespace

std::string to_text(const std::vector<Problem>& problems, const Palette& palette) {
  Table table({"problem", "title", "subtasks", "tests", "time", "memory"}, "llrrrr");
  for (const Problem& problem : problems) {
    table.add({{problem.name, TextStyle::strong},
               {problem.title},
               {std::to_string(problem.subtasks.size())},
               {std::to_string(problem.tests.size())},
               {format_duration(problem.limits.time)},
               {format_bytes(problem.limits.memory)}});
  }
  return table.render(palette);
}

std::string to_text(const Problem& problem, const Palette& palette) {
  std::string text = fmt::format("{}: {}\n\n{}\n{}", palette.paint(problem.name, TextStyle::strong),
                                 palette.paint(problem.title), settings_of(problem).render(palette),
                                 subtasks_of(problem).render(palette));
  if (problem.type == TaskType::unit_tests) text += "\n" + cases_of(problem).render(palette);
  if (problem.solutions.empty()) return text;
  Table solutions({"solution", "expected"}, "ll");
  for (const Solution& solution : problem.solutions) {
    solutions.add({{solution.program.name()}, {describe_expectation(solution.expected)}});
  }
  return text + "\n" + solutions.render(palette);
}

std::string to_text(const Validation& validation, const Palette& palette) {
  if (!validation.valid) {
    return palette.paint("invalid", TextStyle::bad) + ": " + palette.paint(validation.message) +
           "\n";
  }
  Table table({"subtask", "satisfied", ""}, "lll");
  for (const auto& [subtask, satisfied, message] : validation.subtasks) {
    table.add({{subtask},
               {satisfied ? "yes" : "no", satisfied ? TextStyle::good : TextStyle::doubtful},
               {message.substr(message.rfind('\n') + 1)}});
  }
  return palette.paint("valid", TextStyle::good) + "\n\n" + table.render(palette);
}

std::string to_text(const GeneratedTests& generated, const Palette& palette) {
  Bytes size = 0;
  for (const auto& test : generated.tests) size += test.input_size + test.answer_size;
  const std::string place = generated.folder.empty() ? "ready in the cache (--out DIR writes them)"
                                                     : "written to " + generated.folder;
  return fmt::format("{}: {}, {}, {}\n", palette.paint(generated.problem, TextStyle::strong),
                     counted(generated.tests.size(), "test"), format_bytes(size),
                     palette.paint(place));
}

}  // namespace arbitro::report
