#include "contest/file_merge.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "contest/rules_reader.hpp"
#include "contest/setting_texts.hpp"

namespace arbitro::contest {
namespace {

using Problems = std::vector<ContestProblem>;

ContestProblem merged_problem(ContestProblem stored, const ContestProblem& base,
                              const ContestProblem& file) {
  if (file.label != base.label) stored.label = file.label;
  if (file.tags != base.tags) stored.tags = file.tags;
  if (file.color != base.color) stored.color = file.color;
  stored.rules =
      rules_from(merged(texts_of(stored.rules), texts_of(base.rules), texts_of(file.rules)));
  // An upload has emptied `package`, and stays in use until the file names another package.
  if (file.package != base.package || !stored.package.empty()) {
    stored.package = file.package;
    stored.is_missing = file.is_missing;
    stored.findings.reset();
  }
  stored.link_root = file.link_root;
  return stored;
}

/// Appends the problem, under another label if its own is taken.
void append_problem(Problems& problems, ContestProblem problem) {
  const auto has_label = [&](const ContestProblem& other) {
    return lower_case(other.label) == lower_case(problem.label);
  };
  if (std::ranges::any_of(problems, has_label)) problem.label = free_label(problems);
  problems.push_back(std::move(problem));
}

/// Returns the file's problems followed by those that were added in the browser. If the file lists
/// the same problems as before, the stored order is kept instead.
Problems merged_problems(const Problems& stored, const Problems& base, const Problems& file) {
  Problems problems;
  for (const ContestProblem& listed : file) {
    const ContestProblem* kept = find_problem(stored, listed.slug);
    const ContestProblem* earlier = find_problem(base, listed.slug);
    append_problem(problems, kept != nullptr && earlier != nullptr
                                 ? merged_problem(*kept, *earlier, listed)
                                 : listed);
  }
  for (const ContestProblem& kept : stored) {
    if (find_problem(file, kept.slug) == nullptr && find_problem(base, kept.slug) == nullptr)
      append_problem(problems, kept);
  }
  if (std::ranges::equal(base, file, {}, &ContestProblem::slug, &ContestProblem::slug)) {
    std::ranges::stable_sort(problems, {}, [&](const ContestProblem& problem) {
      return std::ranges::find(stored, problem.slug, &ContestProblem::slug);
    });
  }
  return problems;
}

}  // namespace

void merge_file(Contest& stored, const Contest& file) {
  const FileState base = stored.last_file.value_or(FileState{texts_of(stored)});
  const SettingTexts wanted = texts_of(file);
  stored.set(settings_from(merged(texts_of(stored), base.settings, wanted)));
  stored.problems = merged_problems(stored.problems, base.problems, file.problems);
  require_consistent_rules(stored);
  stored.last_file = FileState{wanted, file.problems};
}

}  // namespace arbitro::contest
