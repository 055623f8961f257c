// Reads the data/ folder of a Kattis package into tests and a tree of groups.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "formats/kattis/problem.hpp"
#include "model/wording.hpp"

namespace arbitro::formats {
namespace {

Path with_suffix(Path base, const char* extension) { return base += extension; }

class DataReader {
 public:
  explicit DataReader(KattisProblem& kattis) : kattis_(kattis), data_(kattis.folder / "data") {}

  KattisSettings settings_of(const std::string& name, const KattisSettings& inherited) {
    const Path modern = data_ / name / "test_group.yaml";
    const Path legacy = data_ / name / "testdata.yaml";
    if (is_file(modern) && is_file(legacy))
      kattis_.folder.add_error({legacy}, "test_group.yaml is there as well", "keep one of the two");
    return read_kattis_settings(kattis_, is_file(modern) ? modern : legacy, inherited);
  }

  /// Appends the tests under the folder `name` to `tests`, recursively, and returns the folder's
  /// node. The node has no children if the folder contains no tests.
  KattisNode read_folder(const std::string& name, const KattisSettings& inherited,
                         std::vector<Test>& tests) {
    KattisNode node{name, settings_of(name, inherited)};
    if (!is_folder(data_ / name)) return node;
    require_within_any(data_ / name, kattis_.folder.link_roots());
    if (++folders_ > max_tests || tests.size() > max_tests || std::ranges::count(name, '/') > 32) {
      throw PackageError(Diagnostic{
          data_ / name, 0,
          fmt::format("over the limit of {} tests or folders, or of 32 levels", max_tests),
          "look for a link that leads in a circle"});
    }
    for (const auto& [base, is_test] : entries_of(name)) {
      const std::string path = name + "/" + base;
      if (is_test) {
        KattisNode& child = node.children.emplace_back(KattisNode{
            path, read_kattis_settings(kattis_, with_suffix(data_ / path, ".yaml"), node.settings),
            tests.size()});
        tests.push_back(read_test(path, child.settings));
      } else if (KattisNode child = read_folder(path, node.settings, tests);
                 !child.children.empty()) {
        node.children.push_back(std::move(child));
      }
    }
    return node;
  }

 private:
  /// Returns the folder's entries sorted by base name, each paired with true for a test or false
  /// for a subfolder.
  std::set<std::pair<std::string, bool>> entries_of(const std::string& name) {
    std::set<std::pair<std::string, bool>> entries;
    for (const auto& entry : std::filesystem::directory_iterator(data_ / name)) {
      const Path& path = entry.path();
      if (is_hidden_or_junk(path.filename().native()) || !is_kattis_name(path.filename())) continue;
      if (path.extension() == ".in") {
        entries.emplace(path.stem(), true);
      } else if (is_folder(path) && path.extension() != ".files") {
        entries.emplace(path.filename(), false);
      } else if (path.extension() == ".ans" && name.starts_with("secret") &&
                 !exists(symlink_status(Path(path).replace_extension(".in")))) {
        kattis_.folder.add_error({path}, "this answer has no input, so a test is missing",
                                 "add the .in file, or remove this one");
      }
    }
    return entries;
  }

  /// Fills in what contestants and judges may be told about the test.
  void read_feedback(const Path& base, const KattisSettings& settings, Test& test) const {
    // The legacy format keeps a hint and a description in files of their own.
    const auto text_or_file = [&](const std::string& text, const char* extension) {
      const Path file = with_suffix(base, extension);
      return std::string(trim(text.empty() && is_file(file) ? kattis_.folder.text_of(file) : text));
    };
    test.full_feedback = settings.full_feedback.value_or(test.is_public);
    test.hint = text_or_file(settings.hint, ".hint");
    test.description = text_or_file(settings.description, ".desc");
    if (test.is_public || test.full_feedback)
      test.public_files = kattis_public_files(kattis_, base);
  }

  Test read_test(const std::string& name, const KattisSettings& settings) {
    const Problem& problem = kattis_.problem;
    const Path base = data_ / name;
    Test test{.name = name,
              .origin = Origin{with_suffix(base, ".in")},
              .input = with_suffix(base, ".in"),
              .answer = with_suffix(base, ".ans"),
              .is_public = name.starts_with("sample/"),
              .arguments = settings.arguments,
              .files = kattis_.folder.files_in(with_suffix(base, ".files")),
              .checking = kattis_checking(kattis_, settings),
              .validation = kattis_validation(problem, settings)};
    std::erase_if(test.files, [](const auto& file) { return !is_kattis_name(file.first); });
    read_feedback(base, settings, test);
    if (!is_file(test.answer) && (problem.interactor || name.starts_with("invalid_input")))
      test.answer.clear();
    for (const Path& file : {test.input, test.answer}) {
      if (file.empty() || is_file(file)) continue;
      kattis_.folder.add_error(
          {file},
          is_symlink(file) ? "this is a link to a file that is missing" : "this file is missing",
          "a Kattis package must hold all its tests; run its generators");
      return test;
    }
    // Groups share a test through symbolic links. Tests with the same real files and settings get
    // the same key, so that they are run only once.
    if (test.files.empty()) {
      test.duplicate_key =
          join({canonical(test.input), test.answer.empty() ? "" : canonical(test.answer),
                join(test.arguments, "\n"), join(test.checking->arguments, "\n"),
                to_string(test.checking->comparison)},
               "\n\n");
    }
    return test;
  }

  KattisProblem& kattis_;
  Path data_;
  std::size_t folders_ = 0;
};

void read_self_tests(KattisProblem& kattis, DataReader& reader, const KattisSettings& settings) {
  for (const std::string& name : folder_names_in(kattis.folder / "data")) {
    if (name == "sample" || name == "secret") continue;
    const bool of_inputs = name.starts_with("invalid_input");
    const bool of_outputs = name.starts_with("invalid_output") || name.starts_with("valid_output");
    const bool can_run =
        of_inputs ? !kattis.has_unread_validators : of_outputs && !kattis.problem.interactor;
    if (!can_run) {
      kattis.problem.setter_warnings.push_back(
          {kattis.folder / "data" / name, 0, "this folder is not used"});
      continue;
    }
    std::vector<Test> tests;
    reader.read_folder(name, settings, tests);
    for (Test& test : tests) {
      const Path output = of_inputs ? "" : Path(test.input).replace_extension(".out");
      test.points_rule.scale = PointsRule::Scale::ignored;
      if (of_inputs || is_file(output))
        kattis.problem.self_tests.push_back({std::move(test), output, name.starts_with("valid")});
    }
  }
}

}  // namespace

KattisNode read_kattis_data(KattisProblem& kattis) {
  Problem& problem = kattis.problem;
  DataReader reader(kattis);
  KattisNode root{"", reader.settings_of("", {})};
  for (const char* name : {"sample", "secret"}) {
    KattisNode node = reader.read_folder(name, root.settings, problem.tests);
    if (!node.children.empty()) root.children.push_back(std::move(node));
  }
  if (root.children.empty() || root.children.back().name != "secret") {
    kattis.folder.add_error({kattis.folder / "data" / "secret"}, "there are no tests here",
                            "a Kattis package must hold all its tests; run its generators");
    return root;
  }
  read_kattis_interactions(kattis);
  problem.checking = *problem.tests.back().checking;
  problem.validation = kattis_validation(problem, root.children.back().settings);
  if (kattis.version != KattisProblem::Version::legacy) {
    read_self_tests(kattis, reader, root.settings);
    return root;
  }
  for (const std::string& name : folder_names_in(kattis.folder / "data")) {
    if (name == "sample" || name == "secret") continue;
    problem.warnings.push_back({kattis.folder / "data" / name, 0, "this folder is not used",
                                "tests belong in sample/ and secret/"});
  }
  return root;
}

}  // namespace arbitro::formats
