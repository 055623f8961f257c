#include "formats/bare/package.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "base/archive/unpacker.hpp"
#include "base/text/text.hpp"
#include "formats/foreign_folder.hpp"
#include "formats/unsupported_formats.hpp"

namespace arbitro::formats {
namespace {

constexpr std::array input_words{"in", "input", "inputs"};
constexpr std::array answer_words{"ans", "answer", "answers", "out", "output",  "outputs",
                                  "a",   "ok",     "sol",     "exp", "expected"};

/// The role and the test name that a file's path implies. The name is the path without the words
/// that mark an input or an answer: `1.in` and `1.out` both give "1", and so do `input/input1.txt`
/// and `output/output1.txt`.
struct ParsedTestPath {
  enum class Role { unmarked, input, answer };

  Role role = Role::unmarked;
  std::string name;
};

ParsedTestPath::Role role_of(const std::string& word, bool is_extension) {
  if (std::ranges::count(input_words, word) > 0) return ParsedTestPath::Role::input;
  // Short words are common in test names, as in a.in, so they mark an answer only as extensions.
  const bool marks = word.size() > 2 && word != "sol" && word != "exp";
  return std::ranges::count(answer_words, word) > 0 && (marks || is_extension)
             ? ParsedTestPath::Role::answer
             : ParsedTestPath::Role::unmarked;
}

ParsedTestPath parse_test_path(const std::string& path) {
  ParsedTestPath parsed_path;
  const std::string extension = lower_case(Path(path).extension().native()).erase(0, 1);
  std::string rest = path;
  if (extension == "txt" || role_of(extension, true) != ParsedTestPath::Role::unmarked) {
    parsed_path.role = role_of(extension, true);
    rest.resize(path.size() - extension.size() - 1);
  }
  const bool by_extension = parsed_path.role != ParsedTestPath::Role::unmarked;
  for (std::size_t at = 0; at < rest.size();) {
    const std::size_t end =
        std::find_if_not(rest.begin() + static_cast<std::ptrdiff_t>(at), rest.end(), is_letter) -
        rest.begin();
    const std::string word = rest.substr(at, std::max(end - at, std::size_t{1}));
    const ParsedTestPath::Role role = role_of(lower_case(word), false);
    at += word.size();
    if (role != ParsedTestPath::Role::unmarked) {
      if (!by_extension) parsed_path.role = role;
    } else if (!contains("._-/ ", word) ||
               (!parsed_path.name.empty() &&
                !contains("._-/ ", parsed_path.name.substr(parsed_path.name.size() - 1)))) {
      parsed_path.name += word == "/" ? "-" : word;
    }
  }
  parsed_path.name.erase(parsed_path.name.find_last_not_of("._- ") + 1);
  if (parsed_path.name.empty()) parsed_path.name = "test";
  return parsed_path;
}

/// The files that belong to one test name, grouped by role.
struct FilesByRole {
  std::array<std::vector<Path>, 3> by_role;

  const std::vector<Path>& with(ParsedTestPath::Role role) const {
    return by_role[static_cast<std::size_t>(role)];
  }
};

void add_test(ForeignFolder& folder, const std::string& name, const FilesByRole& files,
              Problem& problem) {
  const std::vector<Path>& answers = files.with(ParsedTestPath::Role::answer);
  const std::vector<Path>& marked = files.with(ParsedTestPath::Role::input);
  const std::vector<Path>& inputs =
      marked.empty() && !answers.empty() ? files.with(ParsedTestPath::Role::unmarked) : marked;
  if (inputs.size() == 1 && answers.size() == 1) {
    problem.tests.push_back(
        {.name = name, .origin = {inputs[0]}, .input = inputs[0], .answer = answers[0]});
  } else if (inputs.size() > 1 || answers.size() > 1) {
    const std::vector<Path>& both = inputs.size() > 1 ? inputs : answers;
    folder.add_error({both[0]}, fmt::format("{} is for the same test", display_name(both[1])),
                     "remove or rename one of them");
  } else if (!inputs.empty()) {
    folder.add_error({inputs[0]}, "this input has no answer", "add one, or remove the input");
  } else if (!answers.empty()) {
    folder.add_error({answers[0]}, "this answer has no input", "add one, or remove the answer");
  }
}

bool is_judging_program(const Path& file) {
  const std::string stem = lower_case(file.stem().native());
  constexpr std::array stems{"check", "chk", "correttore", "grader", "interactor", "scorer", "spj"};
  if (contains(stem, "checker") || std::ranges::count(stems, stem) > 0) return may_be_source(file);
  if ((file.extension() != ".cpp" && file.extension() != ".cc") || !is_file(file)) return false;
  // A checker or an interactor that uses testlib may have any name.
  const std::string text = read_start(open_regular_file(file).get(), mebibyte);
  return contains(text, "registerTestlibCmd(") || contains(text, "registerInteraction(");
}

/// Warns about the files that are part of no test and look like another judge's settings.
void warn_of_descriptors(std::set<Path> candidates, Problem& problem) {
  for (const Test& test : problem.tests) {
    candidates.erase(test.input);
    candidates.erase(test.answer);
  }
  if (candidates.empty()) return;
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const Path& file : candidates) names.push_back(file.lexically_relative(problem.boundary));
  problem.warnings.push_back(
      {problem.boundary, 0,
       fmt::format("this is read as bare tests, with equal points and compared by tokens, so any "
                   "limits, points or checker in {} are ignored",
                   join_some(names)),
       "if they matter, make it a problem with 'arbitro new'"});
}

/// Returns whether the file is a compiled a.out, rather than the answer to a test named "a".
bool is_built_program(const Path& file) {
  if (file.filename() != "a.out" || !is_file(file)) return false;
  const std::string start = read_start(open_regular_file(file).get(), 4);
  return start == "\177ELF" || start == "\xCF\xFA\xED\xFE";
}

/// Returns the path with the digits removed from the file name. Inputs of one numbered series, such
/// as 1.txt and 12.txt, give the same result.
std::string series_of(const Path& file) {
  std::string name = file.filename();
  std::erase_if(name, is_digit);
  return file.parent_path() / name;
}

/// Records an error for each unmarked file that looks like an input without an answer. The only
/// evidence is that the file is in the same numbered series as an unmarked input of some test.
void report_missing_answers(ForeignFolder& folder, std::set<Path> unmarked,
                            const Problem& problem) {
  std::set<std::string> series;
  for (const Test& test : problem.tests) {
    if (unmarked.erase(test.input) > 0) series.insert(series_of(test.input));
  }
  for (const Path& file : unmarked) {
    if (series.contains(series_of(file)))
      folder.add_error({file}, "this input has no answer", "add one, or remove the input");
  }
}

}  // namespace

std::optional<Problem> read_bare_package(const Path& root, const std::vector<Path>& shared,
                                         bool refuses_descriptors) {
  ForeignFolder folder(root, shared);
  Problem problem = folder.start("bare tests", root);
  problem.checking = {};
  Path inner = root;
  while (const auto wrapped = sole_subfolder(inner)) inner = *wrapped;

  std::map<std::string, FilesByRole, decltype(&naturally_before)> files(naturally_before);
  std::set<Path> unmarked;
  std::set<Path> descriptors;
  for (const Path& name : files_beneath(inner, 4 * max_tests)) {
    if (refuses_descriptors) refuse_known_descriptor(inner / name);
    if (looks_like_descriptor(name)) descriptors.insert(inner / name);
    const ParsedTestPath parsed_path = parse_test_path(name);
    if (is_built_program(inner / name)) continue;
    if (is_folder(inner / name)) {
      problem.warnings.push_back({inner / name, 0, "this link to a folder is not followed",
                                  "if it holds tests, put a copy in its place"});
      continue;
    }
    if (parsed_path.role == ParsedTestPath::Role::unmarked) unmarked.insert(inner / name);
    files[parsed_path.name].by_role[static_cast<std::size_t>(parsed_path.role)].push_back(inner /
                                                                                          name);
  }
  const auto is_pair = [](const auto& named) {
    const FilesByRole& found = named.second;
    return !found.with(ParsedTestPath::Role::answer).empty() &&
           !(found.with(ParsedTestPath::Role::input).empty() &&
             found.with(ParsedTestPath::Role::unmarked).empty());
  };
  if (std::ranges::none_of(files, is_pair)) return std::nullopt;
  for (const auto& [name, candidates] : files) add_test(folder, name, candidates, problem);
  report_missing_answers(folder, unmarked, problem);
  warn_of_descriptors(descriptors, problem);
  for (const Path& program : unmarked) {
    if (!is_judging_program(program)) continue;
    folder.add_error(
        {program}, "a folder of bare tests is judged by comparing tokens, so this would be ignored",
        "make it a problem with 'arbitro new' and name it in problem.yaml, or remove it");
  }
  if (problem.tests.size() > max_tests)
    folder.add_error({root}, fmt::format("over the limit of {} tests", max_tests), "use fewer");
  folder.throw_if_any();
  problem.subtasks = {{.name = "all",
                       .points = 100,
                       .aggregation = Aggregation::sum,
                       .tests = every_test(problem)}};
  return problem;
}

}  // namespace arbitro::formats
