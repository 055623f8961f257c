#include "formats/native/self_tests.hpp"

#include <fnmatch.h>

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/native/tests.hpp"

namespace arbitro::formats {
namespace {

class SelfTestReader {
 public:
  SelfTestReader(const NativeLayout& layout, YamlReader& reader, Problem& problem)
      : layout_(layout), reader_(reader), problem_(problem) {
    for (const Test& test : problem.tests) tests_.emplace(test.name, &test);
  }

  void read_invalid_input(const YamlNode& entry) {
    if (!reader_.is_map(&entry, {"file", "text", "generate", "count", "for", "subtask", "message"}))
      return;
    if (!has_one_of(entry, {"file", "text", "generate"})) return;
    std::vector<ValidatorCall> calls = problem_.validation;
    std::string where;
    if (const auto name = reader_.text(entry.find("subtask"))) {
      const auto subtask = std::ranges::find(problem_.subtasks, *name, &Subtask::name);
      if (subtask == problem_.subtasks.end()) {
        reader_.add_error(*entry.find("subtask"), "no subtask is named " + quoted_excerpt(*name),
                          suggest(*name, subtask_names(problem_)));
        return;
      }
      calls = subtask->validation;
      where = " for subtask " + *name;
    }
    const std::string message = reader_.text(entry.find("message")).value_or("");
    for (Test& test : inputs_of(entry)) {
      test.name += where;
      test.validation = calls;
      add({.test = std::move(test), .message = message}, entry);
    }
  }

  void read_output(const YamlNode& entry, bool must_pass) {
    std::vector<std::string> keys{"test", "input", "file", "text", "message"};
    if (must_pass) keys.emplace_back("score");
    if (!reader_.is_map(&entry, keys) || !has_one_of(entry, {"test", "input"}) ||
        !has_one_of(entry, {"file", "text"}))
      return;
    const std::optional<Test> test = test_of(entry);
    if (!test) return;
    SelfTest self_test{.test = *test, .must_pass = must_pass};
    assign_if(self_test.message, reader_.text(entry.find("message")));
    if (must_pass) self_test.score = read_fraction(entry.find("score")).value_or(1);
    const std::string where = entry.find("test") != nullptr ? " for test " + test->name : "";
    if (const auto text = reader_.text(entry.find("text"))) {
      self_test.output_text = text;
      self_test.test.name = "the output " + quoted_excerpt(trim(*text)) + where;
      add(self_test, entry);
    }
    for (const Path& file : output_files(entry.find("file"))) {
      self_test.output = layout_.folder("testcases") / file;
      self_test.test.name = "the output " + file.string() + where;
      add(self_test, entry);
    }
  }

 private:
  bool has_one_of(const YamlNode& entry, const std::vector<std::string>& keys) {
    const auto is_given = [&](const std::string& key) { return entry.find(key) != nullptr; };
    if (std::ranges::count_if(keys, is_given) == 1) return true;
    reader_.add_error(
        entry,
        fmt::format("an entry of '{}' needs exactly one of '{}'", entry.key, join(keys, "', '")),
        "give one, and remove the others");
    return false;
  }

  /// Reads `file` and `generate` as in a subtask's tests, without adding to the problem's tests.
  std::vector<Test> inputs_of(const YamlNode& entry) {
    if (const YamlNode* node = entry.find("text")) {
      reject_generator_keys(entry, reader_);
      const std::string text = reader_.text(node).value_or("");
      return {{.name = "the input " + quoted_excerpt(trim(text)), .text = text}};
    }
    YamlNode source = entry;
    std::erase_if(source.children, [](const YamlNode& child) {
      return child.key != "file" && child.key != "generate" && child.key != "count" &&
             child.key != "for";
    });
    Problem holder;
    TestReader(layout_, reader_, holder).read({&source}, "invalid");
    for (Test& test : holder.tests) {
      test.answer.clear();
      test.name =
          test.generator
              ? fmt::format("the input of {} {}", test.generator->name(),
                            join(test.generator_arguments, " "))
              : "the input " + test.input.lexically_relative(layout_.folder("testcases")).string();
    }
    return std::move(holder.tests);
  }

  /// Returns the test that an output is for. An input given in the entry is still to be validated.
  std::optional<Test> test_of(const YamlNode& entry) {
    if (const auto input = reader_.text(entry.find("input")))
      return Test{.text = *input, .validation = problem_.validation};
    const auto name = reader_.text(entry.find("test"));
    if (!name) return std::nullopt;
    if (const auto found = tests_.find(*name); found != tests_.end()) return *found->second;
    std::vector<std::string> names;
    names.reserve(tests_.size());
    for (const auto& [known, test] : tests_) names.push_back(known);
    reader_.add_error(*entry.find("test"), "no test is named " + quoted_excerpt(*name),
                      suggest(*name, names));
    return std::nullopt;
  }

  /// Returns the files that `node` names or matches, as paths within testcases/.
  std::vector<Path> output_files(const YamlNode* node) {
    const auto written = reader_.text(node);
    if (!written || !NativeLayout::stays_inside(*written, *node, reader_)) return {};
    const Path folder = layout_.folder("testcases");
    const Path pattern = Path(*written).lexically_normal();
    if (std::error_code ignored; is_regular_file(folder / pattern, ignored)) return {pattern};
    std::vector<Path> matches;
    for (const std::string& name : file_names_in(folder / pattern.parent_path())) {
      if (fnmatch(pattern.filename().c_str(), name.c_str(), 0) == 0)
        matches.push_back(pattern.parent_path() / name);
    }
    if (matches.empty()) layout_.report_missing("testcases", *written, *node, reader_);
    return matches;
  }

  std::optional<Score> read_fraction(const YamlNode* node) {
    return reader_.parsed(node, "a number above 0, and at most 1", [](const std::string& text) {
      const auto score = Score::parse(text);
      return score && *score > 0 && *score <= 1 ? score : std::nullopt;
    });
  }

  void add(SelfTest self_test, const YamlNode& entry) {
    self_test.test.origin = {reader_.file(), entry.line};
    problem_.self_tests.push_back(std::move(self_test));
    if (problem_.self_tests.size() <= max_tests) return;
    reader_.add_error(entry, fmt::format("over the limit of {} inputs and outputs", max_tests),
                      "use fewer");
    reader_.throw_if_any();
  }

  const NativeLayout& layout_;
  YamlReader& reader_;
  Problem& problem_;
  std::map<std::string, const Test*> tests_;
};

}  // namespace

void read_self_tests(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                     Problem& problem) {
  const auto entries_of = [&](const std::string& key, bool can_run, const std::string& need,
                              const std::string& remedy) {
    std::vector<const YamlNode*> entries = YamlReader::items(root.find(key));
    if (!can_run && !entries.empty()) {
      reader.add_error(*root.find(key), fmt::format("'{}' needs {}", key, need), remedy);
      entries.clear();
    }
    for (const YamlNode* entry : entries) {
      if (entry->kind == YamlNode::Kind::null)
        reader.add_error(*entry, fmt::format("an entry of '{}' is empty", key), "remove it");
    }
    return entries;
  };
  SelfTestReader self_tests(layout, reader, problem);
  for (const YamlNode* entry : entries_of("invalid_inputs", root.find("validator") != nullptr,
                                          "a validator", "add 'validator', or remove this list"))
    self_tests.read_invalid_input(*entry);
  const bool has_outputs =
      !problem.interactor && problem.passes == 1 && problem.type != TaskType::unit_tests;
  for (const std::string key : {"valid_outputs", "invalid_outputs"}) {
    for (const YamlNode* entry :
         entries_of(key, has_outputs, "a problem whose outputs can be checked on their own",
                    "remove this list, and add a solution that behaves so"))
      self_tests.read_output(*entry, key == "valid_outputs");
  }
}

}  // namespace arbitro::formats
