// Reads the settings in testdata.yaml, test_group.yaml and a test's own .yaml file, and interprets
// the flags of the default output validator.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/kattis/problem.hpp"

namespace arbitro::formats {
namespace {

const YamlNode* either(const YamlNode& map, std::string_view key, std::string_view other) {
  return map.find(key) != nullptr ? map.find(key) : map.find(other);
}

std::optional<Score> read_number(const YamlNode* node, YamlReader& reader) {
  return reader.parsed(node, "a number", Score::parse);
}

/// Reads arguments given as a list or as one string. A string is split at whitespace, and quotes in
/// it have no special meaning.
std::optional<std::vector<std::string>> read_arguments(const YamlNode* node, YamlReader& reader) {
  if (node != nullptr && node->kind == YamlNode::Kind::scalar) return words_of(node->text);
  return reader.texts(node);
}

void read_input_arguments(const YamlNode* node, YamlReader& reader, KattisSettings& settings) {
  if (node == nullptr) return;
  auto& arguments = settings.input_validator_arguments = {};
  if (node->kind != YamlNode::Kind::map) {
    assign_if(arguments[""], read_arguments(node, reader));
  } else if (node->find("name") != nullptr && node->find("flags") != nullptr) {
    assign_if(arguments[node->find("name")->text], read_arguments(node->find("flags"), reader));
  } else {
    for (const YamlNode& entry : node->children)
      assign_if(arguments[entry.key], read_arguments(&entry, reader));
  }
}

void read_range(const YamlNode* node, YamlReader& reader, KattisSettings& settings) {
  const auto words = read_arguments(node, reader);
  if (!words) return;
  const auto is_bound = [](const std::string& word) {
    return Score::parse(word) || word.ends_with("inf");
  };
  if (words->size() != 2 || !std::ranges::all_of(*words, is_bound)) {
    reader.add_error(*node, "'range' must be two numbers", "write 'range: 0 100'");
    return;
  }
  settings.min_points = Score::parse((*words)[0]);
  settings.max_points = Score::parse((*words)[1]);
}

void read_grading(const YamlNode& root, YamlReader& reader, KattisSettings& settings) {
  assign_if(settings.stops_at_rejection,
            reader.choice<bool>(root.find("on_reject"), {{"break", true}, {"continue", false}}));
  assign_if(settings.custom_grader,
            reader.choice<bool>(root.find("grading"), {{"default", false}, {"custom", true}}));
  assign_if(settings.grader_flags, read_arguments(root.find("grader_flags"), reader));
  assign_if(settings.accept_score, read_number(root.find("accept_score"), reader));
  assign_if(settings.reject_score, read_number(root.find("reject_score"), reader));
  read_range(root.find("range"), reader, settings);
}

KattisSettings::Scoring read_scoring(const YamlNode& root, YamlReader& reader) {
  using Aggregation = KattisSettings::Scoring::Aggregation;
  // The 2023-07 drafts nest these keys in a `scoring` map, and give them shorter names.
  const YamlNode* draft = root.find("scoring");
  const YamlNode& keys =
      reader.is_map(draft, {"score", "aggregation", "require_pass", "require-pass"}) ? *draft
                                                                                     : root;
  KattisSettings::Scoring scoring;
  scoring.aggregation = reader.choice<Aggregation>(either(keys, "score_aggregation", "aggregation"),
                                                   {{"pass-fail", Aggregation::pass_fail},
                                                    {"sum", Aggregation::sum},
                                                    {"min", Aggregation::min}});
  const YamlNode* max_points = either(keys, "max_score", "score");
  scoring.unbounded = max_points != nullptr && max_points->text == "unbounded";
  if (!scoring.unbounded) scoring.max_points = read_number(max_points, reader);
  assign_if(scoring.required, reader.texts(either(keys, "require_pass", "require-pass")));
  return scoring;
}

}  // namespace

KattisSettings read_kattis_settings(KattisProblem& kattis, const Path& file,
                                    KattisSettings inherited) {
  KattisSettings settings = std::move(inherited);
  settings.scoring = {};
  settings.origin = {};
  settings.hint.clear();
  settings.description.clear();
  if (!is_file(file)) return settings;
  settings.origin = {file};
  const YamlNode root = kattis.folder.yaml_of(file, kattis.problem.constants);
  YamlReader reader(file);
  reader.is_map(&root, {"on_reject",
                        "grading",
                        "grader_flags",
                        "accept_score",
                        "reject_score",
                        "range",
                        "input_validator_flags",
                        "output_validator_flags",
                        "input_validator_args",
                        "output_validator_args",
                        "args",
                        "scoring",
                        "max_score",
                        "score_aggregation",
                        "require_pass",
                        "input_visualizer_args",
                        "output_visualizer_args",
                        "static_validator_args",
                        "answer_validator_args",
                        "full_feedback",
                        "hint",
                        "description"});
  assign_if(settings.arguments, read_arguments(root.find("args"), reader));
  if (const YamlNode* node = either(root, "output_validator_args", "output_validator_flags")) {
    assign_if(settings.output_validator_arguments, read_arguments(node, reader));
    settings.output_validator_origin = {file, node->line};
  }
  read_input_arguments(either(root, "input_validator_args", "input_validator_flags"), reader,
                       settings);
  if (const auto flag = reader.flag(root.find("full_feedback"))) settings.full_feedback = flag;
  if (const YamlNode* hint = root.find("hint")) settings.hint = hint->text;
  if (const YamlNode* text = root.find("description")) settings.description = text->text;
  read_grading(root, reader, settings);
  settings.scoring = read_scoring(root, reader);
  for (const char* key :
       {"grading", "grader_flags", "accept_score", "reject_score", "range", "on_reject"}) {
    const YamlNode* node = root.find(key);
    if (node == nullptr) continue;
    kattis.uses_legacy_grading = true;
    if (kattis.version == KattisProblem::Version::final) {
      reader.add_error(*node, fmt::format("'{}' is not of version 2025-09", key),
                       "use max_score and score_aggregation");
    }
  }
  reader.throw_if_any();
  return settings;
}

Checking kattis_checking(KattisProblem& kattis, const KattisSettings& settings) {
  Checking checking{{.ignores_case = true, .forgives_byte_order_mark = false},
                    kattis.validator_flags};
  std::vector<std::string>& flags = checking.arguments;
  std::ranges::copy(settings.output_validator_arguments, std::back_inserter(flags));
  if (kattis.problem.checker || kattis.problem.interactor) return checking;
  Comparison& comparison = checking.comparison;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    const auto tolerance =
        static_cast<double>(parse_decimal(flag + 1 == flags.end() ? "" : flag[1]).value_or(-1));
    if (*flag == "case_sensitive") {
      comparison.ignores_case = false;
    } else if (*flag == "space_change_sensitive") {
      comparison.spacing = Comparison::Spacing::exact;
    } else if ((absolute || relative) && tolerance >= 0) {
      if (absolute) comparison.absolute_tolerance = tolerance;
      if (relative) comparison.relative_tolerance = tolerance;
      ++flag;
    } else {
      const bool in_manifest = flag - flags.begin() < std::ssize(kattis.validator_flags);
      kattis.folder.add_error(
          in_manifest ? Origin{kattis.problem.manifest} : settings.output_validator_origin,
          "the default output validator does not understand " + quoted_excerpt(*flag),
          "use case_sensitive, space_change_sensitive, or float_tolerance and its kin with a "
          "number");
      kattis.folder.throw_if_any();
    }
  }
  return {comparison};
}

std::vector<ValidatorCall> kattis_validation(const Problem& problem,
                                             const KattisSettings& settings) {
  std::vector<ValidatorCall> calls;
  for (const Program& validator : problem.validators) {
    ValidatorCall call{calls.size()};
    for (const std::string& name :
         {std::string(), validator.files[0].stem().string(), validator.name()}) {
      const auto given = settings.input_validator_arguments.find(name);
      if (given != settings.input_validator_arguments.end()) call.arguments = given->second;
    }
    std::ranges::copy(settings.arguments, std::back_inserter(call.arguments));
    calls.push_back(std::move(call));
  }
  return calls;
}

}  // namespace arbitro::formats
