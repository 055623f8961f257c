#include "report/exported_package.hpp"

#include <fmt/core.h>

#include "report/json/parts.hpp"

namespace arbitro::report {

std::string to_json(const ExportedPackage& package) {
  const auto solution = [](const ExportedPackage::CheckedSolution& one) {
    return Json{{"name", one.name},
                {"path", one.path},
                {"score", number(one.score)},
                {"exported_score", number(one.exported_score)}};
  };
  const auto warning = [](const Diagnostic& one) {
    return Json{{"message", one.message}, {"remedy", one.remedy}};
  };
  return dump({{"format", format_version},
               {"problem", package.problem},
               {"to", package.target},
               {"out", package.path},
               {"tests", package.test_count},
               {"solutions", array_of(package.solutions, solution)},
               {"warnings", array_of(package.warnings, warning)}});
}

std::string to_text(const ExportedPackage& package, const Palette& palette) {
  Table table({"solution", "score", "on the export", "written to"}, "lrrl");
  for (const auto& [name, path, score, exported_score] : package.solutions) {
    const bool is_same = score.rounded() == exported_score.rounded();
    table.add({{name},
               {score.rounded()},
               {exported_score.rounded(), is_same ? TextStyle::good : TextStyle::bad},
               {path}});
  }
  return (package.solutions.empty() ? "" : table.render(palette) + "\n") +
         palette.paint(fmt::format("{}: exported to {} as {}, with {}", package.problem,
                                   package.target, package.path,
                                   counted(package.test_count, "test"))) +
         "\n";
}

}  // namespace arbitro::report
