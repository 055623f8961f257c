#include "formats/kattis/latex_title.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::formats {
namespace {

std::string problem_name_in(std::string_view latex) {
  constexpr std::string_view comment = "%% plainproblemname:";
  constexpr std::string_view command = "\\problemname{";
  std::string title;
  for (const std::string& written : split(latex, '\n')) {
    const std::string_view line = trim(written);
    if (line.starts_with(comment)) return std::string(trim(line.substr(comment.size())));
    if (!title.empty() || !line.starts_with(command) || !contains(line, "}")) continue;
    title = line.substr(command.size(), line.find('}') - command.size());
  }
  for (const std::string symbol : {"&", "_", "#", "%"})
    title = replace_all(title, "\\" + symbol, symbol);
  if (title.find_first_of("\\{") != std::string::npos) return "";
  return std::string(trim(replace_all(replace_all(title, "$", ""), "~", " ")));
}

}  // namespace

std::optional<std::string> title_in_latex(const Problem& problem) {
  std::vector<Path> files = problem.statements;
  std::ranges::stable_sort(files, {}, [](const Path& file) { return file.stem() != "problem.en"; });
  for (const Path& file : files) {
    // The statements' links have not been checked yet.
    if (file.extension() != ".tex" || is_symlink(file) || is_symlink(file.parent_path())) continue;
    const std::string start = read_start(open_regular_file(file).get(), 64 * kibibyte);
    if (std::string title = problem_name_in(document_text(start)); !title.empty()) return title;
  }
  return std::nullopt;
}

}  // namespace arbitro::formats
