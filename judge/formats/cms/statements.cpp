// Finds a CMS task's statements. Each is named after its language, such as french.pdf, or after its
// folder, such as testo/testo.pdf or testo/testo-fr.pdf.

#include <algorithm>

#include "formats/cms/task.hpp"
#include "model/natural_language.hpp"

namespace arbitro::formats {
namespace {

/// Returns the language in a stem such as "french" or "testo-fr", or "" if it names none.
std::string language_in(const std::string& stem, const std::string& folder) {
  for (const char separator : {'-', '_', '.'}) {
    if (!stem.starts_with(folder + separator)) continue;
    const std::string code = stem.substr(folder.size() + 1);
    return code.size() == 2 && is_known_language_code(code) ? code : "";
  }
  return stem == "other" ? stem : language_code_of(stem);
}

}  // namespace

void read_cms_statements(CmsTask& task) {
  Problem& problem = task.problem;
  problem.primary_language =
      language_tag_of(task.reader.text(task.key("primary_language")).value_or(""));
  const auto add = [&](const Path& file, const std::string& language) {
    problem.statements.push_back(file);
    problem.statement_languages[file] = language;
  };
  for (const std::string name : {"statement", "testo"}) {
    const std::vector<Path> files = files_with(task.folder / name, {".pdf", ".md", ".tex"});
    for (const Path& file : files) {
      const std::string language = language_in(file.stem(), name);
      if (!language.empty()) add(file, language);
    }
    const char* usual_language = name == "testo" ? "it" : "";
    for (const Path& file : files) {
      // This file is often a link to one of those above.
      const auto is_same = [&](const Path& other) { return equivalent(file, other); };
      if (file.stem() != name || std::ranges::any_of(problem.statements, is_same)) continue;
      add(file, problem.primary_language.empty() ? usual_language : problem.primary_language);
    }
  }
}

}  // namespace arbitro::formats
