#include "formats/kattis/package.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/archive/unpacker.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/kattis/latex_title.hpp"
#include "formats/kattis/problem.hpp"
#include "model/natural_language.hpp"

namespace arbitro::formats {
namespace {

using Version = KattisProblem::Version;

const YamlNode* find_child_key(const YamlNode* node, std::string_view key) {
  return node == nullptr ? nullptr : node->find(key);
}

void read_version(KattisProblem& kattis, const YamlNode& root, YamlReader& reader) {
  const YamlNode* node = root.find("problem_format_version");
  assign_if(kattis.version, reader.choice<Version>(node, {{"legacy", Version::legacy},
                                                          {"legacy-icpc", Version::legacy},
                                                          {"2023-07-draft", Version::draft},
                                                          {"2023-07", Version::draft},
                                                          {"draft", Version::draft},
                                                          {"2025-09-draft", Version::final},
                                                          {"2025-09", Version::final}}));
  reader.throw_if_any();
  kattis.problem.format = "Kattis " + (node == nullptr ? "legacy" : node->text);
  kattis.uses_legacy_grading = kattis.version == Version::legacy;
}

/// Reads the problem's type and validation mode. Returns true if the manifest calls for a custom
/// output validator, false if it calls for the default one, and nullopt if it does not say.
std::optional<bool> read_type(KattisProblem& kattis, const YamlNode& root, YamlReader& reader) {
  Problem& problem = kattis.problem;
  std::optional<bool> custom;
  if (kattis.version == Version::legacy) custom = false;
  for (const char* key : {"type", "validation"}) {
    const YamlNode* node = root.find(key);
    for (const std::string& word : reader.words(node).value_or(std::vector<std::string>())) {
      if (word == "scoring") {
        kattis.scoring = true;
      } else if (word == "score") {
        kattis.validator_scores = true;
      } else if (word == "custom" || word == "default") {
        custom = word == "custom";
      } else if (word == "interactive" || word == "submit-answer") {
        problem.type = word == "interactive" ? TaskType::interactive : TaskType::output_only;
      } else if (word == "multi-pass") {
        problem.passes =
            reader.integer(find_child_key(root.find("limits"), "validation_passes"), 2, max_passes)
                .value_or(2);
      } else if (word != "pass-fail") {
        reader.add_error(*node, fmt::format("'{}' cannot hold {}", key, quoted_excerpt(word)),
                         suggest(word, {"pass-fail", "scoring", "interactive", "multi-pass",
                                        "submit-answer", "default", "custom", "score"}));
      }
    }
  }
  if (problem.type == TaskType::interactive || problem.passes > 1) custom = true;
  for (const char* key : {"grading", "scoring"}) {
    assign_if(kattis.lower_is_better,
              reader.choice<bool>(find_child_key(root.find(key), "objective"),
                                  {{"min", true}, {"max", false}}));
  }
  return custom;
}

/// Reads a limit from a separate file, such as .timelimit, which is where DOMjudge and its tools
/// store limits. Returns nullopt if the file does not exist.
template <typename Parse>
auto limit_in_file(KattisProblem& kattis, const char* name, Parse parse) {
  const Path file = kattis.folder / name;
  if (!is_file(file)) return decltype(parse(""))();
  const auto limit = parse(trim(kattis.folder.text_of(file)));
  if (!limit) kattis.folder.add_error({file}, "this does not hold a limit", "write one number");
  return limit;
}

std::optional<Duration> time_limit_in_ini(KattisProblem& kattis) {
  const Path file = kattis.folder / "domjudge-problem.ini";
  if (!is_file(file)) return std::nullopt;
  for (const std::string& line : split(kattis.folder.text_of(file), '\n')) {
    const std::string value =
        replace_all(replace_all(line.substr(line.find('=') + 1), "'", ""), "\"", "");
    if (trim(line.substr(0, line.find('='))) == "timelimit") return parse_time_limit(trim(value));
  }
  return std::nullopt;
}

void read_limits(KattisProblem& kattis, const YamlNode* node, YamlReader& reader) {
  Limits& limits = kattis.problem.limits;
  limits = {.time = std::chrono::seconds(60),
            .memory = 2 * gibibyte,
            .output = 8 * mebibyte,
            .checker_time = std::chrono::seconds(60)};
  reader.is_map(node, {"time_limit", "time_multiplier", "time_safety_margin", "time_multipliers",
                       "time_resolution", "memory", "output", "code", "compilation_time",
                       "compilation_memory", "validation_time", "validation_memory",
                       "validation_output", "validation_passes"});
  assign_if(limits.memory, limit_in_file(kattis, ".memlimit", parse_bytes));
  assign_if(limits.memory, reader.bytes(find_child_key(node, "memory")));
  assign_if(limits.output, reader.bytes(find_child_key(node, "output")));
  assign_if(limits.checker_time, reader.duration(find_child_key(node, "validation_time")));
  assign_if(limits.checker_memory, reader.bytes(find_child_key(node, "validation_memory")));
  if (const auto code = reader.integer(find_child_key(node, "code"), 1, 1'000'000))
    limits.source = *code * kibibyte;

  auto time = reader.duration(find_child_key(node, "time_limit"));
  if (!time) time = limit_in_file(kattis, ".timelimit", parse_time_limit);
  if (!time) time = time_limit_in_ini(kattis);
  const bool legacy = kattis.version == Version::legacy;
  TimeDerivation rule{.factor = legacy ? 5.0 : 2.0, .safety_margin = legacy ? 2 : 1.5};
  const YamlNode* multipliers = find_child_key(node, "time_multipliers");
  reader.is_map(multipliers, {"ac_to_time_limit", "time_limit_to_tle"});
  for (const YamlNode* factor :
       {find_child_key(node, "time_multiplier"), find_child_key(multipliers, "ac_to_time_limit")}) {
    assign_if(rule.factor, reader.decimal(factor, 1, 1000));
  }
  for (const YamlNode* margin : {find_child_key(node, "time_safety_margin"),
                                 find_child_key(multipliers, "time_limit_to_tle")}) {
    assign_if(rule.safety_margin, reader.decimal(margin, 1, 1000));
  }
  assign_if(rule.resolution, reader.duration(find_child_key(node, "time_resolution")));
  assign_if(limits.time, time);
  if (!time && kattis.problem.type != TaskType::output_only) limits.derivation = rule;
}

void read_constants(const YamlNode* node, YamlReader& reader, Problem& problem) {
  for (const YamlNode& constant : reader.entries(node)) {
    const YamlNode* value =
        constant.kind == YamlNode::Kind::map ? constant.find("value") : &constant;
    problem.constants[constant.key] = problem.constants[constant.key + ".value"] =
        reader.text(value).value_or("");
    for (const YamlNode& variant : constant.children)
      problem.constants[constant.key + "." + variant.key] = variant.text;
  }
}

void read_output_validator(KattisProblem& kattis, std::optional<bool> custom) {
  ForeignFolder& folder = kattis.folder;
  std::vector<Path> found = kattis_programs(folder / "output_validators");
  if (const Path own = folder / "output_validator"; !folder.files_in(own).empty())
    found.push_back(sole_subfolder(own).value_or(own));
  if (found.size() > 1) {
    folder.add_error({found[1]},
                     "this is a second output validator, after " + found[0].filename().string(),
                     "keep one");
  } else if (custom && *custom == found.empty()) {
    folder.add_error({kattis.problem.manifest},
                     *custom ? "the problem needs an output validator, and has none"
                             : "there is an output validator, but the default one is asked for",
                     *custom ? "put it in output_validators/, or output_validator/ from 2023 on"
                             : "write 'validation: custom', or remove it");
  } else if (!found.empty()) {
    Problem& problem = kattis.problem;
    (problem.type == TaskType::interactive ? problem.interactor : problem.checker) =
        folder.program_at(found[0]);
  }
  if (!folder.files_in(folder / "static_validator").empty()) {
    folder.add_error({folder / "static_validator"},
                     "a static validator judges the source itself, and is not supported",
                     "remove it to grade without it");
  }
}

void read_input_validators(KattisProblem& kattis) {
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const Path& path : kattis_programs(kattis.folder / name)) {
      if (path.extension() != ".ctd" && path.extension() != ".viva") {
        kattis.problem.validators.push_back(kattis.folder.program_at(path));
        continue;
      }
      kattis.has_unread_validators = true;
      kattis.problem.setter_warnings.push_back(
          {path, 0, "this validator is not run: Checktestdata and VIVA are not supported"});
    }
  }
}

void read_includes(KattisProblem& kattis) {
  const Path root = kattis.folder / "include";
  for (const std::string& code : folder_names_in(root)) {
    std::string language = plain_kattis_language(code);
    // The plain language's own folder wins over that of a variant.
    if (is_folder(root / language)) language = code;
    Harness harness{language == "default" ? "" : language, kattis.folder.files_in(root / code)};
    std::erase_if(harness.files, [](const auto& file) { return !is_kattis_name(file.first); });
    for (const auto& [name, path] : harness.files) {
      const std::string stem = lower_case(Path(name).replace_extension().native());
      if ((stem == "main" || stem == "__main__") && may_be_source(path)) harness.entry = name;
    }
    if (!harness.files.empty()) kattis.problem.harnesses.push_back(std::move(harness));
  }
}

void read_texts(KattisProblem& kattis, const YamlNode* name) {
  Problem& problem = kattis.problem;
  if (name != nullptr && !name->children.empty())
    name = name->find("en") != nullptr ? name->find("en") : name->children.data();
  if (name != nullptr && !name->text.empty()) problem.title = name->text;
  // The empty name is the package's root folder, where DOMjudge keeps the statement.
  for (const char* folder : {"statement", "problem_statement", ""}) {
    for (const Path& file : files_with(kattis.folder / folder, {".md", ".pdf", ".tex"})) {
      if (!file.filename().native().starts_with("problem.")) continue;
      problem.statements.push_back(file);
      const std::string tag = language_tag_of(file.stem().extension().string().erase(0, 1));
      if (!tag.empty()) problem.statement_languages[file] = tag;
    }
  }
  if (name == nullptr || name->text.empty())
    problem.title = title_in_latex(problem).value_or(problem.title);
  const Path attachments = kattis.folder / "attachments";
  problem.attachments = files_with(attachments);
  for (const std::string& language : folder_names_in(attachments / "templates")) {
    for (const auto& [relative_name, file] :
         kattis.folder.files_in(attachments / "templates" / language)) {
      if (is_file(file)) problem.attachments.push_back(file);
    }
  }
  std::erase_if(problem.attachments, [&](const Path& file) {
    return !is_kattis_name(file.lexically_relative(attachments));
  });
}

}  // namespace

std::vector<Path> kattis_programs(const Path& folder) {
  std::vector<Path> programs = files_with(folder);
  std::erase_if(programs, [](const Path& file) { return !may_be_source(file); });
  for (const std::string& name : folder_names_in(folder)) programs.push_back(folder / name);
  std::erase_if(programs, [](const Path& path) {
    return !is_kattis_name(path.filename()) || path.extension() == ".disabled";
  });
  std::ranges::sort(programs);
  return programs;
}

bool is_kattis_package(const Path& root) {
  const Path manifest = root / "problem.yaml";
  if (!is_file(manifest)) return is_folder(root / "data" / "secret");
  const bool has_data = is_folder(root / "data");
  try {
    const YamlNode keys = read_yaml(manifest, {.last_duplicate_wins = true});
    return keys.find("format") == nullptr &&
           (has_data || keys.find("problem_format_version") != nullptr);
  } catch (const PackageError&) {
    return has_data;
  }
}

Problem read_kattis_package(const Path& root, const std::vector<Path>& shared) {
  const ForeignFolder folder(root, shared);
  KattisProblem kattis{folder, folder.start("Kattis", root / "problem.yaml")};
  Problem& problem = kattis.problem;
  const YamlNode manifest = folder.yaml_of(problem.manifest);
  YamlReader reader(problem.manifest);
  read_version(kattis, manifest, reader);
  // Real packages mix keys from different versions of the format, so accept the keys of all
  // versions.
  reader.is_map(&manifest, {"problem_format_version",
                            "type",
                            "name",
                            "uuid",
                            "version",
                            "credits",
                            "author",
                            "source",
                            "source_url",
                            "license",
                            "rights_owner",
                            "embargo_until",
                            "embargo-until",
                            "limits",
                            "keywords",
                            "languages",
                            "allow_file_writing",
                            "constants",
                            "validation",
                            "validator_flags",
                            "grading",
                            "scoring"});
  problem.protocol = Protocol::kattis;
  const std::optional<bool> custom = read_type(kattis, manifest, reader);
  read_limits(kattis, manifest.find("limits"), reader);
  read_constants(manifest.find("constants"), reader, problem);
  assign_if(kattis.validator_flags, reader.words(manifest.find("validator_flags")));
  set_kattis_languages(
      problem, reader.words(manifest.find("languages")).value_or(std::vector<std::string>()));
  reader.throw_if_any();

  warn_of_ignored_kattis_names(kattis);
  read_texts(kattis, manifest.find("name"));
  read_output_validator(kattis, custom);
  read_input_validators(kattis);
  read_includes(kattis);
  const KattisNode data = read_kattis_data(kattis);
  kattis.folder.throw_if_any();
  read_kattis_scoring(kattis, data);
  kattis.folder.throw_if_any();
  read_kattis_submissions(kattis);
  return std::move(kattis.problem);
}

}  // namespace arbitro::formats
