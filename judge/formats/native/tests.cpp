#include "formats/native/tests.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/native/case_files.hpp"
#include "formats/native/value_lists.hpp"

namespace arbitro::formats {
namespace {

constexpr std::array answer_extensions{".ans", ".out", ".a"};

/// Returns the input files in `folder` that match `pattern`. Only the pattern's last component may
/// have wildcards, and they never match answer files.
std::vector<Path> matching_inputs(const Path& folder, const Path& pattern) {
  if (std::error_code ignored; is_regular_file(folder / pattern, ignored)) return {pattern};
  std::vector<Path> matches;
  for (const std::string& name : file_names_in(folder / pattern.parent_path())) {
    const std::string extension = lower_case(Path(name).extension().native());
    const bool is_input =
        std::ranges::count(answer_extensions, extension) == 0 && name != "checksums.txt";
    // The extension is also tried in lower case, since files from Windows may have ".IN". The rest
    // of the name is case-sensitive.
    const std::string folded = Path(name).replace_extension(extension);
    if (is_input && (fnmatch(pattern.filename().c_str(), name.c_str(), 0) == 0 ||
                     fnmatch(pattern.filename().c_str(), folded.c_str(), 0) == 0)) {
      matches.push_back(pattern.parent_path() / name);
    }
  }
  return matches;
}

}  // namespace

std::vector<Diagnostic> unused_test_files(const Path& folder, const Problem& problem) {
  std::set<std::string> used;
  for (const Test& test : problem.tests) used.insert({test.input.native(), test.answer.native()});
  for (const SelfTest& self_test : problem.self_tests)
    used.insert({self_test.test.input.native(), self_test.output.native()});
  std::vector<std::string> unused;
  for (const std::string& name : file_names_in(folder)) {
    const std::string extension = lower_case(Path(name).extension().native());
    const bool is_data = extension == ".in" || std::ranges::count(answer_extensions, extension) > 0;
    if (is_data && !used.contains(folder / name)) unused.push_back(name);
  }
  if (unused.empty()) return {};
  return {{folder, 0, "no test uses " + join_some(unused),
           "name each input in a subtask, or remove these files"}};
}

void reject_generator_keys(const YamlNode& entry, YamlReader& reader) {
  for (const char* key : {"count", "for"}) {
    if (const YamlNode* node = entry.find(key))
      reader.add_error(*node, fmt::format("'{}' goes only with 'generate'", key), "remove it");
  }
}

std::uint32_t seed_for(const std::vector<std::string>& command, int index) {
  const Digest digest = digest_of(fmt::format("{}\n{}", join(command, " "), index));
  return static_cast<std::uint32_t>(std::stoul(digest.substr(0, 8), nullptr, 16) >> 1U);
}

std::vector<std::size_t> TestReader::read(const std::vector<const YamlNode*>& entries,
                                          const std::string& subtask) {
  std::vector<std::size_t> indices;
  int generated = 0;
  for (const YamlNode* entry : entries) {
    if (problem_.type == TaskType::unit_tests || entry->find("cases") != nullptr) {
      std::ranges::copy(read_case_entry(*entry), std::back_inserter(indices));
      continue;
    }
    const YamlNode* file = entry->find("file");
    if (!reader_.is_map(entry, {"file", "generate", "count", "for", "cases"}) &&
        entry->kind != YamlNode::Kind::null) {
      continue;
    }
    if ((file == nullptr) == (entry->find("generate") == nullptr)) {
      reader_.add_error(*entry, "a test needs exactly one of 'file' and 'generate'",
                        "write '- file: NAME.in' or '- generate: PROGRAM ARGUMENTS'");
    } else if (file == nullptr) {
      for (Test& test : read_generated(*entry)) {
        test.name = fmt::format("{}-{:02}", subtask, ++generated);
        indices.push_back(add(std::move(test), *entry));
      }
    } else if (const auto pattern = reader_.text(file)) {
      reject_generator_keys(*entry, reader_);
      std::ranges::copy(read_stored(*pattern, *file), std::back_inserter(indices));
    }
  }
  return indices;
}

std::vector<std::size_t> TestReader::read_stored(const std::string& pattern, const YamlNode& node) {
  std::vector<std::size_t> indices;
  if (!NativeLayout::stays_inside(pattern, node, reader_)) return indices;
  const Path folder = layout_.folder("testcases");
  for (const Path& file : matching_inputs(folder, Path(pattern).lexically_normal())) {
    const std::string name = replace_all(Path(file).replace_extension().native(), "/", "-");
    indices.push_back(add({.name = name,
                           .origin = Origin{folder / file},
                           .input = folder / file,
                           .answer = answer_for(folder / file, node)},
                          node));
  }
  if (indices.empty()) layout_.report_missing("testcases", pattern, node, reader_);
  return indices;
}

std::vector<std::size_t> TestReader::read_case_entry(const YamlNode& entry) {
  const YamlNode* cases = entry.find("cases");
  if (problem_.type != TaskType::unit_tests) {
    reader_.add_error(*cases, "only a unit-tests problem has 'cases'", "add 'type: unit-tests'");
  } else if (cases == nullptr) {
    reader_.add_error(entry, "the tests of a unit-tests problem are files of test functions",
                      "write '- cases: test_basics.py'");
  } else if (const auto pattern = reader_.text(cases);
             reader_.is_map(&entry, {"cases"}) && pattern) {
    return read_cases(*pattern, *cases);
  }
  return {};
}

std::vector<std::size_t> TestReader::read_cases(const std::string& pattern, const YamlNode& node) {
  std::vector<std::size_t> indices;
  if (!NativeLayout::stays_inside(pattern, node, reader_)) return indices;
  const Path folder = layout_.folder("testcases");
  const UnitTesting& testing = problem_.unit_testing;
  for (const Path& file : matching_case_files(folder, Path(pattern).lexically_normal(), testing)) {
    if (!can_hold_cases(file, testing)) {
      reader_.add_error(node, fmt::format("{} cannot test {}", file.string(), testing.submission),
                        "write the tests of Python in .py files, of Java in .java files, and of C "
                        "and C++ in .cpp files");
    }
    indices.push_back(add({.name = replace_all(Path(file).replace_extension().native(), "/", "-"),
                           .origin = Origin{folder / file},
                           .files = {{file, folder / file}},
                           .case_file = file},
                          node));
  }
  if (indices.empty())
    layout_.report_missing("testcases", pattern.empty() ? "test_*" : pattern, node, reader_);
  return indices;
}

Path TestReader::answer_for(const Path& input, const YamlNode& node) {
  Path answer;
  for (const std::string extension : answer_extensions) {
    for (const std::string& spelling : {extension, upper_case(extension)}) {
      const Path candidate = Path(input).replace_extension(spelling);
      std::error_code ignored;
      if (candidate == input || !is_regular_file(candidate, ignored)) continue;
      if (answer.empty()) {
        answer = candidate;
      } else if (!equivalent(answer, candidate, ignored)) {
        reader_.add_error(node,
                          fmt::format("both {} and {} could be the answer", display_name(answer),
                                      candidate.filename().string()),
                          "remove one of them");
      }
    }
  }
  return answer;
}

std::vector<Test> TestReader::read_generated(const YamlNode& entry) {
  const YamlNode& node = *entry.find("generate");
  const auto command = reader_.words(&node);
  const int count = reader_.integer(entry.find("count"), 1, max_tests).value_or(1);
  if (!command) return {};
  if (command->empty()) {
    reader_.add_error(node, "'generate' names no program", "write 'generate: PROGRAM ARGUMENTS'");
    return {};
  }
  std::vector<Test> tests;
  for (const auto& words :
       expand_value_lists(*command, entry.find("for"), max_tests / count, reader_)) {
    const bool is_sound = is_sound_command(words, count, node);
    const auto generator = layout_.program("generators", words.front(), node, reader_);
    for (int index = 0; index < count; ++index) {
      Test& test = tests.emplace_back();
      test.origin = {reader_.file(), node.line};
      test.generator = generator;
      const std::string seed = std::to_string(seed_for(words, index));
      for (std::size_t word = 1; word < words.size(); ++word)
        test.generator_arguments.push_back(replace_all(words[word], "{seed}", seed));
    }
    // The remaining commands would repeat the same errors.
    if (!is_sound || !generator) break;
  }
  return tests;
}

bool TestReader::is_sound_command(const std::vector<std::string>& command, int count,
                                  const YamlNode& node) {
  bool is_sound = count == 1 || contains(join(command, " "), "{seed}");
  if (!is_sound) {
    reader_.add_error(node, fmt::format("all {} of these tests would be the same", count),
                      "pass {seed} to the generator, or remove 'count'");
  }
  for (const std::string& word : command) {
    const bool misspelt =
        word.size() > 3 && word.starts_with("{s") && word.ends_with('}') && word != "{seed}";
    if (misspelt || (word == ">" && node.text.find_first_of("'\"") == std::string::npos &&
                     !node.text.empty())) {
      reader_.add_error(node, quoted_excerpt(word) + " means nothing here",
                        "there is no shell: the generator prints the input, and only {seed} and "
                        "the names under 'for' are replaced");
      is_sound = false;
    }
  }
  return is_sound;
}

std::size_t TestReader::add(Test test, const YamlNode& node) {
  const auto [named, is_new] = by_name_.emplace(test.name, tests_.size());
  if (is_new) {
    tests_.push_back(std::move(test));
  } else if (const Test& earlier = tests_[named->second];
             (test.input.empty() && test.case_file.empty()) || earlier.input != test.input ||
             earlier.case_file != test.case_file) {
    reader_.add_error(node, "two different tests are named " + quoted_excerpt(test.name),
                      "rename the stored file, or the subtask");
  }
  if (tests_.size() > max_tests) {
    reader_.add_error(node, fmt::format("over the limit of {} tests", max_tests), "use fewer");
    reader_.throw_if_any();
  }
  return named->second;
}

}  // namespace arbitro::formats
