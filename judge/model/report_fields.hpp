// The one list of a Report's fields, from which it is written and read as JSON.
//
// A report has two JSON forms, and both are released. The public form (docs/commands.md) is
// rounded, and names its tests. The stored form (db/codec.hpp) is exact. Each line below gives a
// field's key in both, so a new field is added in one place. A key must never change its meaning.
#pragma once

#include <concepts>
#include <type_traits>

#include "model/report.hpp"

namespace arbitro::inline model {

struct FieldKeys {
  /// A JSON pointer such as "/compile/ok". Null if the field is not public.
  const char* public_path = nullptr;
  const char* stored_key = nullptr;
  /// The public form leaves the field out if it is empty or false.
  bool omitted_if_empty = false;
};

/// Matches `Type` and `const Type`, so that one list serves for both writing and reading.
template <typename Given, typename Type>
concept Is = std::same_as<std::remove_const_t<Given>, Type>;

// Each overload calls `visit(keys, field)` for every field, in the order in which `--json` prints
// the fields.

void for_each_field(Is<TestResult> auto& test, const auto& visit) {
  visit({"/name", "name"}, test.name);
  visit({"/verdict", "verdict"}, test.judgement.verdict);
  visit({"/score", "score"}, test.judgement.score);
  visit({"/points", "points", true}, test.judgement.points);
  visit({"/cpu_ms", "cpu"}, test.measured.cpu);
  visit({"/wall_ms", "wall"}, test.measured.wall);
  visit({"/memory_kib", "memory"}, test.measured.memory);
  visit({"/runs", "runs"}, test.measured.runs);
  visit({"/message", "message"}, test.judgement.message);
  visit({"/stderr", "errors", true}, test.errors);
  visit({nullptr, "public"}, test.is_public);
  visit({nullptr, "full_feedback", true}, test.has_full_feedback);
  visit({nullptr, "public_message"}, test.judgement.public_message);
}

void for_each_field(Is<SubtaskResult> auto& subtask, const auto& visit) {
  visit({"/name", "name"}, subtask.name);
  visit({"/verdict", "verdict"}, subtask.verdict);
  visit({"/score", "score"}, subtask.score);
  visit({"/max_score", "max"}, subtask.max_score);
  visit({"/tests", "tests"}, subtask.tests);
  visit({"/deciding_test", "deciding_test", true}, subtask.deciding_test);
  visit({"/unmet_requirement", "unmet_requirement", true}, subtask.unmet_requirement);
}

void for_each_field(Is<RankingTime> auto& ranking, const auto& visit) {
  visit({"/subtask", "subtask"}, ranking.subtask);
  visit({"/wall_ms", "wall"}, ranking.wall);
}

void for_each_field(Is<Report> auto& report, const auto& visit) {
  visit({"/problem", "problem"}, report.problem);
  visit({"/revision", "revision"}, report.revision);
  visit({"/submission", "submission"}, report.submission);
  visit({"/language", "language"}, report.language);
  visit({"/verdict", "verdict"}, report.verdict);
  visit({"/score", "score"}, report.score);
  visit({"/max_score", "max"}, report.max_score);
  visit({"/sandbox/isolation", "isolation"}, report.sandbox.isolation);
  visit({"/sandbox/accounting", "accounting"}, report.sandbox.accounting);
  visit({"/compile/ok", "compiled"}, report.compile.ok);
  visit({"/compile/log", "compile_log"}, report.compile.log);
  visit({"/subtasks", "subtasks"}, report.subtasks);
  visit({"/tests", "tests"}, report.tests);
  visit({"/time_limit_ms", "time_limit"}, report.time_limit);
  visit({"/unbounded", "unbounded", true}, report.unbounded);
  visit({"/package_verdict", "group_verdict", true}, report.group_verdict);
  visit({"/message", "fault", true}, report.fault);
  visit({"/ranking", "ranking", true}, report.ranking);
  visit({"/notes", "notes", true}, report.notes);
  visit({"/omitted_subtasks", "omitted_subtasks", true}, report.omitted_subtasks);
}

/// Matches Report and the nested structs that have a for_each_field() overload above.
template <typename Type>
concept ReportPart =
    Is<Type, Report> || Is<Type, TestResult> || Is<Type, SubtaskResult> || Is<Type, RankingTime>;

template <typename Type>
concept Optional = std::same_as<Type, std::optional<typename Type::value_type>>;

template <typename Type>
concept List = std::same_as<Type, std::vector<typename Type::value_type>>;

}  // namespace arbitro::inline model
