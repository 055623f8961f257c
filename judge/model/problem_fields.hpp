// The one list of a Problem's fields, by which a site stores it. A test fails if a field of these
// structs is not listed.
//
// Databases hold these keys, so a key must never change its meaning. A problem that was stored
// before a field existed gets the field's default, which must therefore mean the old behaviour.
#pragma once

#include "model/problem.hpp"
#include "model/report_fields.hpp"

namespace arbitro::inline model {

/// Raise this when a field or an enumerator is added. A worker that does not know the addition then
/// leaves the problem to other workers, and does not grade without it.
constexpr int problem_fields_version = 3;

// Each overload calls `visit(key, field)` for every field.

void for_each_problem_field(Is<Diagnostic> auto& diagnostic, const auto& visit) {
  visit("file", diagnostic.file);
  visit("line", diagnostic.line);
  visit("message", diagnostic.message);
  visit("remedy", diagnostic.remedy);
}

void for_each_problem_field(Is<Origin> auto& origin, const auto& visit) {
  visit("file", origin.file);
  visit("line", origin.line);
}

void for_each_problem_field(Is<Program> auto& program, const auto& visit) {
  visit("files", program.files);
  visit("language", program.language);
  visit("origin", program.origin);
  visit("entry", program.entry);
  visit("title", program.title);
  visit("is_built_without_eval", program.is_built_without_eval);
}

void for_each_problem_field(Is<Harness> auto& harness, const auto& visit) {
  visit("language", harness.language);
  visit("files", harness.files);
  visit("entry", harness.entry);
  visit("submission_stem", harness.submission_stem);
}

void for_each_problem_field(Is<PreferredLanguage> auto& rule, const auto& visit) {
  visit("usual", rule.usual);
  visit("preferred", rule.preferred);
  visit("only_for_solutions", rule.only_for_solutions);
  visit("unless_it_uses", rule.unless_it_uses);
}

void for_each_problem_field(Is<Conventions> auto& conventions, const auto& visit) {
  visit("has_native_manifest", conventions.has_native_manifest);
  visit("validates_stored_tests", conventions.validates_stored_tests);
  visit("skips_unrunnable_validators", conventions.skips_unrunnable_validators);
  visit("answers_are_outputs", conventions.answers_are_outputs);
  visit("probe_failures_are_warnings", conventions.probe_failures_are_warnings);
  visit("expects_checksums", conventions.expects_checksums);
  visit("ignores_unknown_languages", conventions.ignores_unknown_languages);
  visit("allows_languages_without_grader", conventions.allows_languages_without_grader);
  visit("allows_dated_sources", conventions.allows_dated_sources);
  visit("uses_cms_file_names", conventions.uses_cms_file_names);
  visit("has_sample_markers", conventions.has_sample_markers);
  visit("samples_need_public_subtask", conventions.samples_need_public_subtask);
  visit("hides_interactor_input", conventions.hides_interactor_input);
}

void for_each_problem_field(Is<Comparison> auto& comparison, const auto& visit) {
  visit("kind", comparison.kind);
  visit("absolute_tolerance", comparison.absolute_tolerance);
  visit("relative_tolerance", comparison.relative_tolerance);
  visit("spacing", comparison.spacing);
  visit("ignores_case", comparison.ignores_case);
  visit("forgives_byte_order_mark", comparison.forgives_byte_order_mark);
}

void for_each_problem_field(Is<Checking> auto& checking, const auto& visit) {
  visit("comparison", checking.comparison);
  visit("arguments", checking.arguments);
}

void for_each_problem_field(Is<ValidatorCall> auto& call, const auto& visit) {
  visit("validator", call.validator);
  visit("arguments", call.arguments);
  visit("environment", call.environment);
  visit("retry_argument", call.retry_argument);
}

void for_each_problem_field(Is<PointsRule> auto& rule, const auto& visit) {
  visit("points", rule.points);
  visit("points_if_rejected", rule.points_if_rejected);
  visit("scale", rule.scale);
  visit("threshold", rule.threshold);
  visit("pass_mark", rule.pass_mark);
}

void for_each_problem_field(Is<PublicFiles> auto& files, const auto& visit) {
  visit("input", files.input);
  visit("answer", files.answer);
  visit("input_download", files.input_download);
  visit("answer_download", files.answer_download);
  visit("has_interaction", files.has_interaction);
}

void for_each_problem_field(Is<Test> auto& test, const auto& visit) {
  visit("name", test.name);
  visit("origin", test.origin);
  visit("input", test.input);
  visit("generator", test.generator);
  visit("generator_arguments", test.generator_arguments);
  visit("answer", test.answer);
  visit("text", test.text);
  visit("generated_files", test.generated_files);
  visit("is_public", test.is_public);
  visit("arguments", test.arguments);
  visit("files", test.files);
  visit("checking", test.checking);
  visit("validation", test.validation);
  visit("points_rule", test.points_rule);
  visit("duplicate_key", test.duplicate_key);
  visit("case_file", test.case_file);
  visit("case_id", test.case_id);
  visit("public_files", test.public_files);
  visit("full_feedback", test.full_feedback);
  visit("hint", test.hint);
  visit("description", test.description);
}

void for_each_problem_field(Is<SelfTest> auto& self_test, const auto& visit) {
  visit("test", self_test.test);
  visit("output", self_test.output);
  visit("must_pass", self_test.must_pass);
  visit("output_text", self_test.output_text);
  visit("message", self_test.message);
  visit("score", self_test.score);
}

void for_each_problem_field(Is<Subtask> auto& subtask, const auto& visit) {
  visit("name", subtask.name);
  visit("points", subtask.points);
  visit("is_public", subtask.is_public);
  visit("aggregation", subtask.aggregation);
  visit("tests", subtask.tests);
  visit("prerequisites", subtask.prerequisites);
  visit("validation", subtask.validation);
  visit("ignored_bounds", subtask.ignored_bounds);
  visit("omitted", subtask.omitted);
}

void for_each_problem_field(Is<Group::Member> auto& member, const auto& visit) {
  visit("is_group", member.is_group);
  visit("index", member.index);
}

void for_each_problem_field(Is<Group> auto& group, const auto& visit) {
  visit("name", group.name);
  visit("members", group.members);
  visit("stops_at_rejection", group.stops_at_rejection);
  visit("points", group.points);
  visit("verdicts", group.verdicts);
  visit("accepted_if_any_is", group.accepted_if_any_is);
  visit("only_last_counts", group.only_last_counts);
  visit("grader_arguments", group.grader_arguments);
  visit("min_points", group.min_points);
  visit("max_points", group.max_points);
}

void for_each_problem_field(Is<ResultConstraint> auto& constraint, const auto& visit) {
  visit("where", constraint.where);
  visit("tests", constraint.tests);
  visit("permitted", constraint.permitted);
  visit("required", constraint.required);
  visit("message", constraint.message);
  visit("min_score", constraint.min_score);
  visit("max_score", constraint.max_score);
}

void for_each_problem_field(Is<Expectation> auto& expected, const auto& visit) {
  visit("verdict", expected.verdict);
  visit("score", expected.score);
  visit("subtasks", expected.subtasks);
  visit("label", expected.label);
  visit("constraints", expected.constraints);
  visit("group_verdicts", expected.group_verdicts);
  visit("expects_partial_score", expected.expects_partial_score);
  visit("may_fail", expected.may_fail);
  visit("verdict_choices", expected.verdict_choices);
}

void for_each_problem_field(Is<Solution> auto& solution, const auto& visit) {
  visit("program", solution.program);
  visit("expected", solution.expected);
  visit("timed_tests", solution.timed_tests);
}

void for_each_problem_field(Is<TimeDerivation> auto& derivation, const auto& visit) {
  visit("factor", derivation.factor);
  visit("resolution", derivation.resolution);
  visit("safety_margin", derivation.safety_margin);
}

void for_each_problem_field(Is<Limits> auto& limits, const auto& visit) {
  visit("time", limits.time);
  visit("memory", limits.memory);
  visit("output", limits.output);
  visit("threads", limits.threads);
  visit("time_multipliers", limits.time_multipliers);
  visit("time_multipliers_origin", limits.time_multipliers_origin);
  visit("derivation", limits.derivation);
  visit("source", limits.source);
  visit("checker_time", limits.checker_time);
  visit("checker_memory", limits.checker_memory);
}

void for_each_problem_field(Is<InputOutput> auto& io, const auto& visit) {
  visit("input_file", io.input_file);
  visit("output_file", io.output_file);
  visit("or_stdio", io.or_stdio);
  visit("model_or_stdio", io.model_or_stdio);
}

void for_each_problem_field(Is<Processes> auto& processes, const auto& visit) {
  visit("count", processes.count);
  visit("use_fifos", processes.use_fifos);
}

void for_each_problem_field(Is<UnitTesting> auto& testing, const auto& visit) {
  visit("submission", testing.submission);
  visit("helpers", testing.helpers);
}

void for_each_problem_field(Is<Checksums> auto& checksums, const auto& visit) {
  visit("file", checksums.file);
  visit("digests", checksums.digests);
}

void for_each_problem_field(Is<GroupScoring> auto& grouping, const auto& visit) {
  visit("groups", grouping.groups);
  visit("grader", grouping.grader);
  visit("pass_fail", grouping.pass_fail);
  visit("lower_is_better", grouping.lower_is_better);
  visit("max_points", grouping.max_points);
}

void for_each_problem_field(Is<Rounding> auto& rounding, const auto& visit) {
  visit("places", rounding.places);
  visit("each_subtask", rounding.each_subtask);
}

/// Problem::whole is left out, because a site never stores a part of a problem.
void for_each_problem_field(Is<Problem> auto& problem, const auto& visit) {
  visit("name", problem.name);
  visit("title", problem.title);
  visit("format", problem.format);
  visit("conventions", problem.conventions);
  visit("manifest", problem.manifest);
  visit("boundary", problem.boundary);
  visit("link_roots", problem.link_roots);
  visit("linked_folders", problem.linked_folders);
  visit("folders", problem.folders);
  visit("statements", problem.statements);
  visit("statement_languages", problem.statement_languages);
  visit("primary_language", problem.primary_language);
  visit("attachments", problem.attachments);
  visit("sample_interactions", problem.sample_interactions);
  visit("type", problem.type);
  visit("passes", problem.passes);
  visit("processes", problem.processes);
  visit("unit_testing", problem.unit_testing);
  visit("limits", problem.limits);
  visit("io", problem.io);
  visit("ranks_by_speed", problem.ranks_by_speed);
  visit("harnesses", problem.harnesses);
  visit("languages", problem.languages);
  visit("preferred_languages", problem.preferred_languages);
  visit("compiler_flags", problem.compiler_flags);
  visit("compiler_flags_origin", problem.compiler_flags_origin);
  visit("protocol", problem.protocol);
  visit("checking", problem.checking);
  visit("checker", problem.checker);
  visit("interactor", problem.interactor);
  visit("validators", problem.validators);
  visit("validation", problem.validation);
  visit("visualizer", problem.visualizer);
  visit("preparation_files", problem.preparation_files);
  visit("constants", problem.constants);
  visit("tests", problem.tests);
  visit("subtasks", problem.subtasks);
  visit("grouping", problem.grouping);
  visit("rounding", problem.rounding);
  visit("score_mode", problem.score_mode);
  visit("keeps_outputs", problem.keeps_outputs);
  visit("checksums", problem.checksums);
  visit("solutions", problem.solutions);
  visit("self_tests", problem.self_tests);
  visit("stress_generator", problem.stress_generator);
  visit("stress_arguments", problem.stress_arguments);
  visit("warnings", problem.warnings);
  visit("setter_warnings", problem.setter_warnings);
}

/// Matches Problem and the nested structs that have a for_each_problem_field() overload above.
template <typename Type>
concept ProblemPart = requires(Type& part) { for_each_problem_field(part, nullptr); };

template <typename Type>
concept OrderedSet = std::same_as<Type, std::set<typename Type::key_type>>;

template <typename Type>
concept OrderedMap =
    std::same_as<Type, std::map<typename Type::key_type, typename Type::mapped_type>>;

}  // namespace arbitro::inline model
