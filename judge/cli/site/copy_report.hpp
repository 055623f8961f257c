#pragma once

#include "base/text/encoding.hpp"
#include "cli/context.hpp"
#include "report/json/site.hpp"

namespace arbitro::cli {

/// Prints that a site has been copied, as `backup` and `migrate` both do.
inline ExitStatus report_copy(const Context& context, const std::string& from,
                              const std::string& to) {
  context.console.print(context.options.json
                            ? report::to_json(report::NamedTexts{{"from", from}, {"to", to}})
                            : printable("Copied " + from + " to " + to + "\n"));
  return ExitStatus::success;
}

}  // namespace arbitro::cli
