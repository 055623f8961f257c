#include "db/codec.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sodium.h>

#include "base/text/encoding.hpp"
#include "contest/run.hpp"
#include "model/problem_fields.hpp"
#include "model/report_fields.hpp"

namespace arbitro::db::sql {
namespace {

using Json = nlohmann::json;

// The functions below define the stored form of each type. Existing databases depend on them, so a
// JSON key or an enumerator's name must never change its meaning.

constexpr auto names_of(Verdict /*tag*/) { return verdict_names; }

constexpr auto names_of(TaskType /*tag*/) {
  return std::to_array<std::string_view>(
      {"batch", "interactive", "communication", "output_only", "unit_tests"});
}

constexpr auto names_of(contest::Handout::Statement::Kind /*tag*/) {
  return std::to_array<std::string_view>({"markdown", "pdf", "other"});
}

constexpr auto names_of(ScoreMode /*tag*/) {
  return std::to_array<std::string_view>(
      {"best_of_each_subtask", "best_submission", "last_submission"});
}

constexpr auto names_of(Protocol /*tag*/) {
  return std::to_array<std::string_view>({"testlib", "cms", "kattis"});
}

constexpr auto names_of(Comparison::Kind /*tag*/) {
  return std::to_array<std::string_view>({"tokens", "lines", "exact"});
}

constexpr auto names_of(Comparison::Spacing /*tag*/) {
  return std::to_array<std::string_view>({"free", "line_breaks", "exact"});
}

constexpr auto names_of(PointsRule::Scale /*tag*/) {
  return std::to_array<std::string_view>(
      {"fraction", "percent", "absolute", "unbounded", "required", "ignored", "forbidden"});
}

constexpr auto names_of(Aggregation /*tag*/) {
  return std::to_array<std::string_view>({"min", "sum", "product", "all"});
}

constexpr auto names_of(Group::Points /*tag*/) {
  return std::to_array<std::string_view>({"sum", "mean", "min", "max"});
}

constexpr auto names_of(Group::Verdicts /*tag*/) {
  return std::to_array<std::string_view>({"worst", "first", "always_accepted"});
}

constexpr auto names_of(contest::RunAnswer::Status /*tag*/) {
  return std::to_array<std::string_view>({"done", "bad_program", "no_such_sample", "needs_sample",
                                          "private_grader", "missing_file", "host_fault",
                                          "waited_too_long", "lost"});
}

/// Lists a flag that is false by default, and is written only if it is set.
template <typename Flag>
void rare_flag(const char* key, Flag& flag, const auto& member) {
  if (flag || !std::is_const_v<Flag>) member(key, flag);
}

void members(ReportPart auto& part, const auto& member) {
  for_each_field(part, [&]<typename Field>(const FieldKeys& keys, Field& field) {
    if constexpr (Is<Field, bool>) {
      if (keys.omitted_if_empty) {
        rare_flag(keys.stored_key, field, member);
        return;
      }
    }
    member(keys.stored_key, field);
  });
}

void members(ProblemPart auto& part, const auto& member) { for_each_problem_field(part, member); }

void members(Is<contest::StoredProblem> auto& problem, const auto& member) {
  member("version", problem.version);
  // A newer form may hold names that cannot be decoded here.
  if (problem.version <= problem_fields_version) member("settings", problem.settings);
}

void members(Is<contest::Summary::Subtask> auto& subtask, const auto& member) {
  member("name", subtask.name);
  member("score", subtask.score);
  member("max", subtask.max_score);
}

void members(Is<contest::Summary> auto& summary, const auto& member) {
  member("verdict", summary.verdict);
  member("score", summary.score);
  member("max", summary.max_score);
  member("subtasks", summary.subtasks);
  member("group_verdict", summary.group_verdict);
  member("ranking_time", summary.ranking_time);
  member("tests", summary.tests);
}

void members(Is<TestPreview> auto& preview, const auto& member) {
  member("test", preview.test);
  member("input", preview.input);
  member("output", preview.output);
  member("answer", preview.answer);
  member("picture", preview.picture);
  member("by_checker", preview.by_checker);
  rare_flag("dialogue", preview.is_dialogue, member);
}

void members(Is<StoredPreviews> auto& previews, const auto& member) {
  member("public", previews.of_public_tests);
  member("hidden", previews.of_hidden_tests);
}

void members(Is<contest::Asset> auto& asset, const auto& member) {
  member("name", asset.name);
  member("digest", asset.digest);
  member("size", asset.size);
}

void members(Is<contest::Handout::Subtask> auto& subtask, const auto& member) {
  member("name", subtask.name);
  member("points", subtask.points);
}

void members(Is<contest::Handout::Statement> auto& statement, const auto& member) {
  member("language", statement.language);
  member("kind", statement.kind);
  member("file", statement.file);
}

void members(Is<contest::Handout::Sample> auto& sample, const auto& member) {
  member("test", sample.test);
  member("input", sample.input);
  member("answer", sample.answer);
}

void members(Is<contest::Handout> auto& handout, const auto& member) {
  member("title", handout.title);
  member("type", handout.type);
  member("time_limit", handout.time_limit);
  member("memory_limit", handout.memory_limit);
  member("source_limit", handout.source_limit);
  member("input_file", handout.io.input_file);
  member("output_file", handout.io.output_file);
  member("or_stdio", handout.io.or_stdio);
  member("model_or_stdio", handout.io.model_or_stdio);
  member("subtasks", handout.subtasks);
  member("max", handout.max_score);
  member("subtasks_add_up", handout.subtasks_add_up);
  member("lower_is_better", handout.lower_is_better);
  member("ranks_by_speed", handout.ranks_by_speed);
  member("languages", handout.languages);
  member("statements", handout.statements);
  member("pictures", handout.pictures);
  member("samples", handout.samples);
  member("downloads", handout.downloads);
  member("interactions", handout.interactions);
  member("score_mode", handout.score_mode);
  rare_flag("has_package_rules", handout.has_package_rules, member);
  member("score_places", handout.score_places);
  member("kept_outputs", handout.kept_outputs);
  member("preferred_languages", handout.preferred_languages);
}

void members(Is<contest::GradingKit::Entry> auto& entry, const auto& member) {
  member("file", entry.file);
  member("executable", entry.is_executable);
  member("link", entry.link);
}

void members(Is<contest::GradingKit::Test> auto& test, const auto& member) {
  member("input", test.input);
  member("answer", test.answer);
}

void members(Is<contest::GradingKit> auto& kit, const auto& member) {
  member("entries", kit.entries);
  member("start", kit.start);
  member("tests", kit.tests);
  member("problem", kit.problem);
}

void members(Is<contest::Findings> auto& findings, const auto& member) {
  member("tests", findings.tests);
  member("solutions", findings.solutions);
  member("faults", findings.faults);
  member("warnings", findings.warnings);
}

void members(Is<contest::LatePenalty> auto& penalty, const auto& member) {
  member("percent", penalty.percent);
  member("step", penalty.step);
}

void members(Is<contest::ProblemRules> auto& rules, const auto& member) {
  member("assignment", rules.assignment);
  member("opens", rules.opens);
  member("due", rules.due);
  member("closes", rules.closes);
  member("late_penalty", rules.late_penalty);
  member("weight", rules.weight);
  member("attempts", rules.attempts);
}

void members(Is<contest::Adjustment> auto& adjustment, const auto& member) {
  member("score", adjustment.score);
  member("reason", adjustment.reason);
}

void members(Is<contest::ContestProblem> auto& problem, const auto& member) {
  member("slug", problem.slug);
  member("label", problem.label);
  member("package", problem.package);
  member("link_root", problem.link_root);
  member("tags", problem.tags);
  rare_flag("hidden", problem.is_hidden, member);
  member("findings", problem.findings);
  member("rules", problem.rules);
  member("color", problem.color);
}

void members(Is<contest::FileState> auto& file, const auto& member) {
  member("settings", file.settings);
  member("problems", file.problems);
  rare_flag("practice_site", file.is_practice_site, member);
}

void members(Is<contest::Organization> auto& organization, const auto& member) {
  member("id", organization.id);
  member("name", organization.name);
  member("formal_name", organization.formal_name);
  member("country", organization.country);
  member("icpc_id", organization.icpc_id);
}

void members(Is<contest::Group> auto& group, const auto& member) {
  member("id", group.id);
  member("name", group.name);
  member("type", group.type);
  member("icpc_id", group.icpc_id);
}

void members(Is<contest::Affiliations> auto& affiliations, const auto& member) {
  member("organizations", affiliations.organizations);
  member("groups", affiliations.groups);
}

void members(Is<contest::Team> auto& team, const auto& member) {
  member("label", team.label);
  member("location", team.location);
  member("organization", team.organization);
  member("groups", team.groups);
  rare_flag("unofficial", team.is_unofficial, member);
  member("icpc_id", team.icpc_id);
}

void members(Is<StoredContest> auto& state, const auto& member) {
  member("settings", state.settings);
  member("problems", state.problems);
  rare_flag("freeze_lifted", state.is_freeze_lifted, member);
  member("last_file", state.last_file);
  member("affiliations", state.affiliations);
}

void members(Is<contest::JobeOptions> auto& options, const auto& member) {
  member("compile", options.compile);
  member("interpreter", options.interpreter);
  member("link", options.link);
  member("run", options.run);
  member("main_class", options.main_class);
  member("processes", options.processes);
  member("stream_size", options.stream_size);
  member("file_owner", options.file_owner);
  member("file_ids", options.file_ids);
}

void members(Is<contest::RunOrder> auto& order, const auto& member) {
  member("language", order.language);
  member("filename", order.filename);
  member("source", order.source);
  member("files", order.files);
  member("input", order.input);
  member("problem", order.problem);
  member("revision", order.revision);
  member("sample", order.sample);
  member("time", order.time);
  member("memory", order.memory);
  member("output", order.output);
  member("jobe", order.jobe);
}

void members(Is<contest::RunAnswer> auto& answer, const auto& member) {
  member("status", answer.status);
  member("language", answer.trial.language);
  member("isolation", answer.trial.sandbox.isolation);
  member("accounting", answer.trial.sandbox.accounting);
  member("ok", answer.trial.compile.ok);
  member("log", answer.trial.compile.log);
  member("verdict", answer.trial.verdict);
  member("message", answer.trial.message);
  member("cpu", answer.trial.measured.cpu);
  member("wall", answer.trial.measured.wall);
  member("memory", answer.trial.measured.memory);
  member("runs", answer.trial.measured.runs);
  member("output", answer.trial.output);
  member("errors", answer.trial.errors);
  member("transcript", answer.trial.transcript);
  member("is_output_cut", answer.is_output_cut);
  member("is_output_judged", answer.is_output_judged);
  member("samples", answer.samples);
  member("sample_input", answer.sample_input);
  member("sample_answer", answer.sample_answer);
}

// The functions below convert values to and from JSON, using the definitions above.

[[noreturn]] void throw_damaged(std::string_view why) {
  throw HostFault(fmt::format("a value in the database is damaged: {}", why));
}

Json text_to_json(const std::string& text) {
  if (is_utf8(text)) return text;
  std::string hex(2 * text.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, reinterpret_cast<const unsigned char*>(text.data()),
                 text.size());
  return {{"hex", hex}};
}

std::string text_from_json(const Json& json) {
  if (!json.is_object()) return json.get<std::string>();
  const auto& hex = json.at("hex").get_ref<const std::string&>();
  std::string text(hex.size() / 2, '\0');
  if (sodium_hex2bin(reinterpret_cast<unsigned char*>(text.data()), text.size(), hex.data(),
                     hex.size(), nullptr, nullptr, nullptr) != 0) {
    throw_damaged("bad hexadecimal");
  }
  return text;
}

double real_from_json(const Json& json) {
  const auto& text = json.get_ref<const std::string&>();
  double number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
    throw_damaged("bad number " + json.dump());
  return number;
}

template <typename Type>
bool is_left_out(const Type& value) {
  if constexpr (Optional<Type>) {
    return !value;
  } else if constexpr (Is<Type, ScoreMode>) {
    return value == ScoreMode::best_of_each_subtask;
  } else if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else {
    return false;
  }
}

template <typename Type>
Json write(const Type& value) {
  if constexpr (std::is_integral_v<Type>) {
    return value;
  } else if constexpr (std::is_enum_v<Type>) {
    return names_of(value).at(static_cast<std::size_t>(value));
  } else if constexpr (Is<Type, double>) {
    return fmt::format("{}", value);
  } else if constexpr (Is<Type, std::string> || Is<Type, Path>) {
    return text_to_json(value);
  } else if constexpr (Is<Type, Score>) {
    return value.fraction();
  } else if constexpr (Is<Type, Duration> || Is<Type, Milliseconds>) {
    return Duration(value).count();
  } else if constexpr (Is<Type, Instant>) {
    return value.time_since_epoch().count();
  } else if constexpr (Optional<Type>) {
    return write(*value);
  } else if constexpr (requires { value.second; }) {
    return Json::array({write(value.first), write(value.second)});
  } else if constexpr (List<Type> || OrderedSet<Type> || OrderedMap<Type>) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(write(item));
    return list;
  } else {
    Json object = Json::object();
    members(value, [&](const char* key, const auto& member) {
      if (!is_left_out(member)) object[key] = write(member);
    });
    return object;
  }
}

template <typename Type>
void read(const Json& json, Type& value);

/// Adds one item to a list, a set or a map.
template <typename Container>
void read_item(const Json& json, Container& items) {
  if constexpr (List<Container>) {
    read(json, items.emplace_back());
  } else if constexpr (OrderedSet<Container>) {
    typename Container::key_type key{};
    read(json, key);
    items.insert(key);
  } else {
    typename Container::key_type key{};
    read(json.at(0), key);
    read(json.at(1), items[key]);
  }
}

template <typename Type>
void read(const Json& json, Type& value) {
  if constexpr (std::is_integral_v<Type>) {
    value = json.get<Type>();
  } else if constexpr (std::is_enum_v<Type>) {
    const auto names = names_of(value);
    const auto found = std::ranges::find(names, json.get<std::string>());
    if (found == names.end()) throw_damaged("unknown name " + json.dump());
    value = static_cast<Type>(found - names.begin());
  } else if constexpr (Is<Type, double>) {
    value = real_from_json(json);
  } else if constexpr (Is<Type, std::string> || Is<Type, Path>) {
    value = text_from_json(json);
  } else if constexpr (Is<Type, Score>) {
    const std::optional<Score> score = Score::from_fraction(json.get<std::string>());
    if (!score) throw_damaged("bad score " + json.dump());
    value = *score;
  } else if constexpr (Is<Type, Duration> || Is<Type, Milliseconds>) {
    value = std::chrono::floor<Type>(Duration(json.get<std::int64_t>()));
  } else if constexpr (Is<Type, Instant>) {
    value = Instant(Milliseconds(json.get<std::int64_t>()));
  } else if constexpr (Optional<Type>) {
    read(json, value.emplace());
  } else if constexpr (List<Type> || OrderedSet<Type> || OrderedMap<Type>) {
    for (const Json& item : json) read_item(item, value);
  } else {
    members(value, [&](const char* key, auto& member) {
      const auto found = json.find(key);
      if (found != json.end()) read(*found, member);
    });
  }
}

}  // namespace

template <typename Stored>
std::string encode(const Stored& value) {
  return write(value).dump();
}

template <typename Stored>
Stored decode(std::string_view text) {
  try {
    Stored value;
    read(Json::parse(text), value);
    return value;
  } catch (const Json::exception& error) {
    throw_damaged(error.what());
  }
}

template std::string encode(const Report&);
template std::string encode(const contest::Summary&);
template std::string encode(const StoredPreviews&);
template std::string encode(const contest::Handout&);
template std::string encode(const contest::GradingKit&);
template std::string encode(const Texts&);
template std::string encode(const StoredContest&);
template std::string encode(const contest::ExtraTime&);
template std::string encode(const contest::Adjustments&);
template std::string encode(const contest::Team&);
template std::string encode(const Problem&);
template std::string encode(const contest::RunOrder&);
template std::string encode(const contest::RunAnswer&);
template contest::RunOrder decode(std::string_view);
template contest::RunAnswer decode(std::string_view);
template Report decode(std::string_view);
template contest::Summary decode(std::string_view);
template StoredPreviews decode(std::string_view);
template contest::Handout decode(std::string_view);
template contest::GradingKit decode(std::string_view);
template Texts decode(std::string_view);
template StoredContest decode(std::string_view);
template contest::ExtraTime decode(std::string_view);
template contest::Adjustments decode(std::string_view);
template contest::Team decode(std::string_view);

}  // namespace arbitro::db::sql
