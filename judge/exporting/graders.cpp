#include "exporting/graders.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "exporting/literals.hpp"
#include "exporting/program_text.hpp"
#include "formats/cms/grader_headers.hpp"
#include "languages/sources.hpp"

namespace arbitro::exporting {
namespace {

/// The main.py of a Kattis package, where a submission's file may have any name.
constexpr std::string_view python_launcher =
    R"py("""Runs the grader, which imports the submission under a fixed name."""

import importlib.util
import runpy
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDED = {included}
MODULE = {module}

if not (HERE / (MODULE + ".py")).exists():
    submitted = min(file for file in HERE.glob("*.py") if file.name not in INCLUDED)
    spec = importlib.util.spec_from_file_location(MODULE, submitted)
    sys.modules[MODULE] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[MODULE])
runpy.run_path(str(HERE / {grader}), run_name="__main__")
)py";

constexpr std::string_view java_launcher = R"(public class Main {{
  public static void main(String[] arguments) throws Throwable {{
    {}.main(arguments);
  }}
}}
)";

std::string contents_of(const Plan& plan, const Path& file) {
  const std::string bytes = read_file(file, languages::max_problem_program_size);
  return has_nul(bytes) ? bytes : with_constants(clean_text(bytes), plan.problem.constants);
}

/// Returns the harness's entry point or, failing that, its only source. May return "".
std::string main_file_of(const Plan& plan, const Harness& harness) {
  std::vector<std::string> sources;
  for (const auto& [name, path] : harness.files) {
    if (!formats::is_grader_header(name) && plan.jury.compiler().table().has_known_extension(name))
      sources.push_back(name);
  }
  const bool is_linked = sources.size() == 1 && !harness.language.empty() &&
                         !sources[0].ends_with(".py") && !sources[0].ends_with(".java");
  return harness.entry.empty() && is_linked ? sources[0] : harness.entry;
}

void write_launcher(const Harness& harness, const std::string& folder, PackageFolder& package) {
  const Path entry = harness.entry;
  if (harness.submission_stem.empty() || lower_case(entry.stem().native()) == "main") return;
  if (entry.extension() == ".java") {
    package.add_text(folder + "Main.java", fmt::format(java_launcher, entry.stem().native()));
  } else if (entry.extension() == ".py") {
    std::vector<std::string> included{"main.py"};
    for (const auto& [name, path] : harness.files) included.push_back(name);
    package.add_text(folder + "main.py",
                     fmt::format(python_launcher, fmt::arg("included", yaml_list(included)),
                                 fmt::arg("module", yaml_string(harness.submission_stem)),
                                 fmt::arg("grader", yaml_string(harness.entry))));
  }
}

}  // namespace

std::string kattis_language(const Plan& plan, const std::string& word) {
  const std::map<std::string, std::string> codes{{"python", "python3"}, {"shell", "bash"}};
  for (const languages::Language& language : plan.jury.compiler().table().languages) {
    if (language.is_named(word) || std::ranges::count(language.extensions, word) > 0) {
      const std::string id = usual_dialect(language.id);
      return codes.contains(id) ? codes.at(id) : id;
    }
  }
  return word;
}

void write_included_files(const Plan& plan, PackageFolder& package) {
  std::set<std::string> written;
  const auto write = [&](const Harness& harness, const std::string& code) {
    if (!written.insert(code).second) return;
    const std::string folder = "include/" + code + "/";
    for (const auto& [name, path] : harness.files) {
      const bool takes_headers = code == "c" || code == "cpp" || code == "default";
      if (takes_headers || !formats::is_grader_header(name) || name.ends_with(".pas"))
        package.add_text(folder + name, contents_of(plan, path));
    }
    write_launcher(harness, folder, package);
  };
  for (const Harness& harness : plan.problem.harnesses) {
    if (!harness.language.empty()) write(harness, kattis_language(plan, harness.language));
  }
  for (const Harness& harness : plan.problem.harnesses) {
    if (!harness.language.empty()) continue;
    if (plan.options.target == Target::kattis) {
      write(harness, "default");
    } else {
      for (const char* code : {"c", "cpp", "java", "python3"}) write(harness, code);
    }
  }
}

std::vector<std::string> write_graders(const Plan& plan, PackageFolder& package,
                                       const GraderLayout& layout) {
  std::set<std::string> names;
  for (const Harness& harness : plan.problem.harnesses) {
    const std::string main_file = main_file_of(plan, harness);
    const std::string extension = Path(main_file).extension();
    if (extension == ".java" && layout.is_for_cms && main_file != layout.stem + ".java") {
      plan.losses.warn(
          fmt::format("{} is left out, so Java cannot be used: CMS needs a class '{}' "
                      "that calls a class '{}'",
                      main_file, layout.stem, layout.module));
      continue;
    }
    for (const auto& [name, path] : harness.files) {
      const bool is_main = name == main_file;
      if (contains(name, "/") || (layout.is_for_cms && !is_main &&
                                  (main_file.empty() || !formats::is_grader_header(name)))) {
        plan.losses.change("the target cannot add the file " + name + " to a submission");
        continue;
      }
      std::string text = contents_of(plan, path);
      const std::string& stem = harness.submission_stem;
      if (is_main && extension == ".py" && !stem.empty() && stem != layout.module) {
        text.insert(0, fmt::format("import {0}\nimport sys\nsys.modules[{1}] = {0}\n",
                                   layout.module, yaml_string(stem)));
      }
      const bool keeps_name = !is_main || lower_case(name) == layout.stem + ".java";
      const std::string exported = keeps_name ? name : layout.stem + extension;
      package.add_text(layout.folder + "/" + exported, text);
      names.insert(exported);
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace arbitro::exporting
