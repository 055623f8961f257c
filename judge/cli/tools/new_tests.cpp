#include "cli/tools/new_tests.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "formats/native/addition.hpp"
#include "formats/native/manifest.hpp"
#include "grading/own_input.hpp"

namespace arbitro::cli {
namespace {

void add_new_test(grading::JuryPrograms& jury, const strengthening::NewTest& test,
                  std::vector<GapReport::SavedTest>& saved) {
  const Problem& problem = jury.problem();
  std::vector<std::string> satisfied;
  for (const Validation::Fit& fit : grading::validate_input(jury, test.input).subtasks) {
    if (fit.satisfied) satisfied.push_back(fit.subtask);
  }
  // A subtask comes before those that include it, which then need no copy of their own.
  std::vector<std::string> missing = test.subtasks;
  std::ranges::stable_sort(missing, {}, [&](const std::string& name) {
    return std::ranges::find(problem.subtasks, name, &Subtask::name)->tests.size();
  });
  while (!missing.empty()) {
    const Problem now =
        formats::read_native_package(problem.manifest.parent_path(), problem.link_roots);
    const StressResult::Saved added =
        formats::add_stored_test(now, test.input.open()->get(), satisfied, {missing[0]});
    saved.push_back({added.file, test.command, added.subtasks});
    for (const std::string& name : added.subtasks) std::erase(missing, name);
  }
}

}  // namespace

std::vector<GapReport::SavedTest> add_new_tests(grading::JuryPrograms& jury,
                                                const std::vector<strengthening::NewTest>& tests) {
  const Path manifest = canonical(jury.problem().manifest);
  const std::string original = read_file(manifest, INT32_MAX);
  std::vector<GapReport::SavedTest> saved;
  try {
    for (const strengthening::NewTest& test : tests) add_new_test(jury, test, saved);
  } catch (...) {
    if (!saved.empty()) replace_file(manifest, original);
    std::error_code ignored;
    for (const GapReport::SavedTest& test : saved) remove(Path(test.file), ignored);
    throw;
  }
  return saved;
}

std::vector<GapReport::SavedTest> write_new_tests(
    const Path& folder, const std::vector<strengthening::NewTest>& tests) {
  std::vector<GapReport::SavedTest> saved;
  for (const strengthening::NewTest& test : tests) {
    const std::string stem = "gap-" + digest_of_file(test.input.open()->get()).substr(0, 12);
    for (const std::string& subtask : test.subtasks) {
      std::string name = subtask;
      std::ranges::replace_if(name, [](char byte) { return !is_word_byte(byte); }, '-');
      const Path place = folder / name;
      make_folder(place);
      replace_file(place / (stem + ".in"), test.input.open()->get());
      replace_file(place / (stem + ".ans"), test.answer.open()->get());
      saved.push_back({place / (stem + ".in"), test.command, {subtask}});
    }
  }
  return saved;
}

}  // namespace arbitro::cli
