// Reads the files with which a Kattis package replaces what contestants see of a test.

#include <algorithm>

#include "formats/kattis/problem.hpp"

namespace arbitro::formats {

PublicFiles kattis_public_files(const KattisProblem& kattis, const Path& base) {
  const auto first_of = [&](std::initializer_list<std::string_view> extensions) {
    for (const std::string_view extension : extensions) {
      // The legacy format gives .out files no meaning.
      if (extension == ".out" && kattis.version == KattisProblem::Version::legacy) continue;
      if (Path file = Path(base).concat(extension); is_file(file)) return file;
    }
    return Path();
  };
  // The format asks for both a file to show and one to download. If a package has only one, that
  // serves for both, because the test's own file is then not meant to be seen.
  return {.input = first_of({".in.statement", ".in.download"}),
          .answer = first_of({".ans.statement", ".out", ".ans.download"}),
          .input_download = first_of({".in.download", ".in.statement"}),
          .answer_download = first_of({".ans.download", ".out", ".ans.statement"}),
          .has_interaction = !first_of({".interaction"}).empty()};
}

void read_kattis_interactions(KattisProblem& kattis) {
  Problem& problem = kattis.problem;
  const Path folder = kattis.folder / "data/sample";
  // In the legacy format, an interaction may stand alone, without a test.
  for (const Path& name :
       is_folder(folder) ? files_beneath(folder, 16 * max_tests) : std::vector<Path>()) {
    if (name.extension() == ".interaction" && is_kattis_name(name) && is_file(folder / name))
      problem.sample_interactions.push_back(folder / name);
  }
  const auto is_shown = [](const Test& test) {
    return test.is_public && !(test.public_files.input.empty() && test.public_files.answer.empty());
  };
  if (problem.interactor && problem.sample_interactions.empty() &&
      std::ranges::any_of(problem.tests, &Test::is_public) &&
      std::ranges::none_of(problem.tests, is_shown)) {
    problem.setter_warnings.push_back(
        {folder, 0, "a site shows none of these samples, since they are input for the interactor",
         "add an .interaction file for each"});
  }
}

}  // namespace arbitro::formats
