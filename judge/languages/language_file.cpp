// Reads languages.yaml.

#include <algorithm>

#include <fmt/core.h>

#include "base/config/yaml_reader.hpp"
#include "base/text/text.hpp"
#include "languages/language.hpp"
#include "languages/placeholders.hpp"

namespace arbitro::languages {
namespace {

void read_tool(const YamlNode& node, YamlReader& reader, Tool& tool) {
  if (tool.id.empty()) tool = {.id = node.key, .programs = {node.key}, .package = node.key};
  if (!reader.is_map(&node, {"programs", "package", "locate", "version", "expose", "libraries",
                             "packages", "paths"}))
    return;
  assign_if(tool.programs, reader.texts(node.find("programs")));
  assign_if(tool.package, reader.text(node.find("package")));
  assign_if(tool.locate, reader.words(node.find("locate")));
  assign_if(tool.version, reader.words(node.find("version")));
  assign_if(tool.expose, reader.texts(node.find("expose")));
  assign_if(tool.packages, reader.text(node.find("packages")));
  for (const YamlNode& path : reader.entries(node.find("paths")))
    assign_if(tool.paths[path.key], reader.text(&path));
  if (const YamlNode* libraries = node.find("libraries")) {
    tool.libraries.clear();
    for (const YamlNode& library : reader.entries(libraries)) {
      assign_if(tool.libraries[library.key], reader.text(&library));
    }
  }
}

void read_test_framework(const YamlNode& node, YamlReader& reader, LanguageTable& table) {
  if (!reader.is_map(&node, {"name", "language", "package", "folders", "files", "time_allowance"}))
    return;
  TestFramework& framework = table.test_frameworks[node.key];
  assign_if(framework.name, reader.text(node.find("name")));
  assign_if(framework.language, reader.text(node.find("language")));
  assign_if(framework.package, reader.text(node.find("package")));
  assign_if(framework.folders, reader.texts(node.find("folders")));
  assign_if(framework.files, reader.texts(node.find("files")));
  assign_if(framework.time_allowance, reader.duration(node.find("time_allowance")));
  if (std::ranges::count(table.languages, framework.language, &Language::id) == 0) {
    reader.add_error(node, fmt::format("the test framework '{}' has no known language", node.key),
                     "change one that exists: pytest, googletest, googlemock or junit");
  }
}

Hint read_hint(const YamlNode& node, YamlReader& reader) {
  Hint hint;
  if (!reader.is_map(&node, {"verdicts", "source", "errors", "text"})) return hint;
  std::vector<std::pair<std::string, Verdict>> failures;
  for (const Verdict verdict :
       {Verdict::CE, Verdict::WA, Verdict::RTE, Verdict::TLE, Verdict::MLE, Verdict::OLE})
    failures.emplace_back(to_string(verdict), verdict);
  for (const YamlNode* verdict : YamlReader::items(node.find("verdicts")))
    assign_if(hint.verdicts.emplace_back(), reader.choice(verdict, failures));
  assign_if(hint.source, reader.texts(node.find("source")));
  assign_if(hint.errors, reader.texts(node.find("errors")));
  assign_if(hint.text, reader.text(node.find("text")));
  if (hint.text.empty()) reader.add_error(node, "this hint has no 'text'", "add one");
  return hint;
}

void read_keys(const YamlNode& node, YamlReader& reader, Language& language) {
  assign_if(language.name, reader.text(node.find("name")));
  assign_if(language.aliases, reader.texts(node.find("aliases")));
  assign_if(language.extensions, reader.texts(node.find("extensions")));
  for (std::string& extension : language.extensions) {
    extension = lower_case(extension.substr(extension.starts_with('.') ? 1 : 0));
  }
  assign_if(language.shebang, reader.text(node.find("shebang")));
  assign_if(language.source, reader.text(node.find("source")));
  assign_if(language.imports,
            reader.choice<Imports>(node.find("imports"), {{"none", Imports::none},
                                                          {"headers", Imports::headers},
                                                          {"modules", Imports::modules}}));
  assign_if(language.any_encoding, reader.flag(node.find("any_encoding")));
  assign_if(language.needs, reader.texts(node.find("needs")));
  assign_if(language.compile, reader.words(node.find("compile")));
  for (const YamlNode& file : reader.entries(node.find("files"))) {
    if (!is_plain_name(file.key))
      reader.add_error(file, "this is not a plain file name", "rename it");
    assign_if(language.files[file.key], reader.text(&file));
  }
  assign_if(language.wraps_statements, reader.flag(node.find("wrap_statements")));
  assign_if(language.trivial, reader.text(node.find("trivial")));
  assign_if(language.threads, reader.words(node.find("threads")));
  for (const YamlNode& sign : reader.entries(node.find("retry"))) {
    assign_if(language.retry[sign.key], reader.words(&sign));
  }
  if (node.find("dated") != nullptr) language.legacy_flags.clear();
  for (const YamlNode* words : YamlReader::items(node.find("dated")))
    assign_if(language.legacy_flags.emplace_back(), reader.words(words));
  assign_if(language.precompile, reader.words(node.find("precompile")));
  assign_if(language.quick_link, reader.words(node.find("quick_link")));
  assign_if(language.class_archives, reader.flag(node.find("class_archives")));
  assign_if(language.compile_time, reader.duration(node.find("compile_time")));
  assign_if(language.keep, reader.texts(node.find("keep")));
  assign_if(language.run, reader.words(node.find("run")));
  for (const YamlNode& variable : reader.entries(node.find("environment"))) {
    assign_if(language.environment[variable.key], reader.text(&variable));
  }
  assign_if(language.memory_allowance, reader.bytes(node.find("memory_allowance")));
  assign_if(language.out_of_memory, reader.texts(node.find("out_of_memory")));
  assign_if(language.crashed, reader.texts(node.find("crashed")));
  if (node.find("hints") != nullptr) language.hints.clear();
  for (const YamlNode* hint : YamlReader::items(node.find("hints")))
    language.hints.push_back(read_hint(*hint, reader));
}

/// Returns the node at which to report an error in `key`. This is the language's own node if the
/// key is inherited or has its default value.
const YamlNode& error_node_for(const YamlNode* language, const std::string& key) {
  const YamlNode* own = language->find(key);
  return own != nullptr ? *own : *language;
}

void check_names(const YamlNode& node, const Language& language, const LanguageTable& table,
                 YamlReader& reader) {
  std::vector<std::string> tools;
  tools.reserve(table.tools.size());
  for (const auto& [id, tool] : table.tools) tools.push_back(id);
  std::vector<std::string> placeholders = tools;
  placeholders.insert(placeholders.end(), builtin_placeholders.begin(), builtin_placeholders.end());
  for (const auto& [id, tool] : table.tools) {
    for (const auto& [name, pattern] : tool.paths) placeholders.push_back(name);
  }
  const auto check = [&](const std::string& key, const std::vector<std::string>& used,
                         const std::vector<std::string>& known) {
    for (const std::string& name : used) {
      if (std::ranges::count(known, name) > 0) continue;
      reader.add_error(error_node_for(&node, key),
                       fmt::format("'{}' uses the unknown name {{{}}}", node.key, name),
                       "add it under 'tools', or " + suggest(name, known));
    }
  };
  check("needs", language.needs, tools);
  check("compile", placeholders_in(join(language.compile, " ")), placeholders);
  check("run", placeholders_in(join(language.run, " ")), placeholders);
  for (const auto& [variable, value] : language.environment) {
    check("environment", placeholders_in(value), placeholders);
  }
}

void check_commands(const YamlNode& node, const Language& language, YamlReader& reader) {
  if (language.run.empty()) {
    reader.add_error(node, fmt::format("'{}' has no 'run' command", node.key), "add one");
  } else if (language.run[0].starts_with("./") && language.keep.empty()) {
    reader.add_error(error_node_for(&node, "run"),
                     "nothing of the compiler's output is kept for running",
                     fmt::format("add 'keep: [{}]'", language.run[0].substr(2)));
  }
  for (const auto& [key, command] :
       {std::pair("compile", language.compile), {"run", language.run}}) {
    if (command.empty() || command[0].starts_with('{') || contains(command[0], "/")) continue;
    reader.add_error(error_node_for(&node, key),
                     fmt::format("'{}' is neither a tool nor a path", command[0]),
                     fmt::format("add '{0}:' under 'tools', and write {{{0}}}", command[0]));
  }
  if (!is_plain_name(replace_all(language.source, "{class}", "Main"))) {
    reader.add_error(error_node_for(&node, "source"),
                     fmt::format("'{}' cannot be the name of a source", language.source),
                     "set 'source' to a plain name, such as main.c");
  }
}

void read_language(const YamlNode& node, YamlReader& reader, LanguageTable& table) {
  if (!reader.is_map(&node, {"based_on",      "name",         "aliases",        "extensions",
                             "shebang",       "source",       "imports",        "any_encoding",
                             "needs",         "compile",      "threads",        "retry",
                             "precompile",    "compile_time", "quick_link",     "class_archives",
                             "keep",          "run",          "environment",    "memory_allowance",
                             "out_of_memory", "crashed",      "dated",          "trivial",
                             "hints",         "files",        "wrap_statements"})) {
    return;
  }
  std::vector<std::pair<std::string, Language>> bases;
  bases.reserve(table.languages.size());
  for (const Language& other : table.languages) bases.emplace_back(other.id, other);
  const std::string id = lower_case(node.key);
  const auto present = std::ranges::find(table.languages, id, &Language::id);
  Language& language = present != table.languages.end() ? *present : table.languages.emplace_back();
  if (auto base = reader.choice(node.find("based_on"), bases)) {
    // Inherit how the base language is compiled and run, but not the keys that identify it.
    base->name = language.name;
    base->aliases = language.aliases;
    base->extensions = language.extensions;
    base->shebang = language.shebang;
    // A language with extensions of its own has another syntax, which these two keys depend on.
    if (node.find("extensions") != nullptr) {
      base->trivial.clear();
      base->hints.clear();
    }
    language = std::move(*base);
  }
  language.id = id;
  read_keys(node, reader, language);
  if (language.name.empty()) language.name = node.key;
  if (language.source.empty()) {
    language.source = "main." + (language.extensions.empty() ? id : language.extensions[0]);
  }
  check_names(node, language, table, reader);
  check_commands(node, language, reader);
}

}  // namespace

LanguageTable read_language_table(const std::vector<Path>& files) {
  LanguageTable table;
  if (!files.empty()) table.runners = files[0].parent_path() / "runners";
  for (const Path& file : files) {
    const YamlNode root = read_yaml(file);
    YamlReader reader(file);
    if (reader.is_map(&root,
                      {"version_selectors", "tools", "languages", "lexicons", "test_frameworks"})) {
      for (const YamlNode* selector : YamlReader::items(root.find("version_selectors"))) {
        table.version_selectors.push_back(reader.text(selector).value_or(""));
      }
      for (const YamlNode& node : reader.entries(root.find("tools"))) {
        read_tool(node, reader, table.tools[node.key]);
      }
      for (const YamlNode& node : reader.entries(root.find("languages"))) {
        read_language(node, reader, table);
      }
      for (const YamlNode& node : reader.entries(root.find("test_frameworks"))) {
        read_test_framework(node, reader, table);
      }
    }
    reader.throw_if_any();
  }
  return table;
}

}  // namespace arbitro::languages
