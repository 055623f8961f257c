#include "cli/recipe_option.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::cli {
namespace {

/// Finds a generator by name. Looks first among the generators that the problem's tests use, where
/// the extension is optional, and then for a file in the problem's program folders.
Program generator_named(const Problem& problem, const std::string& name) {
  for (const Test& test : problem.tests) {
    if (test.generator &&
        (test.generator->name() == name || test.generator->files[0].stem() == name))
      return *test.generator;
  }
  std::vector<Path> folders = problem.folders;
  folders.push_back(problem.boundary / "generators");
  for (const Path& folder : folders) {
    if (std::error_code ignored; !name.empty() && exists(folder / name, ignored))
      return {.files = {folder / name}, .origin = {problem.manifest}};
  }
  std::vector<std::string> known = generator_names(problem);
  if (known.empty()) known = file_names_in(folders.back());
  throw UsageError(fmt::format("{} has no generator {}{}", problem.name, quoted_excerpt(name),
                               known.empty() ? "" : "; " + suggest(name, known)));
}

}  // namespace

std::pair<Program, authoring::Recipe> recipe_of(const Problem& problem, const std::string& given) {
  if (!given.empty()) {
    const auto words = split_words(given);
    if (!words || words->empty()) throw UsageError("--recipe is blank, or leaves a quote open");
    return {generator_named(problem, words->front()),
            authoring::Recipe({words->begin() + 1, words->end()})};
  }
  if (!problem.stress_generator) {
    throw UsageError(fmt::format(
        "{} has no stress recipe; give one such as --recipe 'GENERATOR {{1..50}} "
        "{{seed}}'{}",
        problem.name,
        !problem.conventions.has_native_manifest ? "" : ", or under 'stress' in its manifest"));
  }
  try {
    return {*problem.stress_generator, authoring::Recipe(problem.stress_arguments)};
  } catch (const UsageError& error) {
    throw PackageError(problem.stress_generator->origin.diagnose(error.what(), ""));
  }
}

}  // namespace arbitro::cli
