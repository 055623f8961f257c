#include "cli/statement_check.hpp"

#include "typesetting/rendering.hpp"

namespace arbitro::cli {

std::vector<Diagnostic> statement_warnings(const Context& context, const Problem& problem,
                                           std::optional<GradingEnvironment>& environment) {
  std::vector<Diagnostic> warnings;
  for (const auto& file : typesetting::choose_statements(problem, warnings)) {
    if (file.format != typesetting::Format::latex) continue;
    try {
      if (!environment) environment.emplace(context);
      std::ranges::copy(
          typesetting::render_statement(problem, file, environment->engine()).warnings,
          std::back_inserter(warnings));
    } catch (const typesetting::UnreadableStatement& error) {
      std::ranges::copy(error.diagnostics(), std::back_inserter(warnings));
    } catch (const HostFault& fault) {
      warnings.push_back({file.path, 0, std::string("this was not checked: ") + fault.what()});
    }
  }
  return warnings;
}

}  // namespace arbitro::cli
