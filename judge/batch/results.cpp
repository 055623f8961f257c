#include "batch/results.hpp"

#include <fmt/core.h>

#include "report/json/report.hpp"

namespace arbitro::batch {
namespace {}  // namespace

std::string report_line(const std::string& id, const Digest& digest, const Report& report) {
  return fmt::format("{{\"id\":{},{}\"report\":{}}}\n", id,
                     digest.empty() ? "" : fmt::format(R"("digest":"{}",)", digest),
                     report::on_one_line(report::report_to_json(report)));
}

std::string error_line(const std::string& id, std::size_t line_number,
                       const report::Failure& failure) {
  report::Json error = report::Json::parse(report::to_json(failure)).at("error");
  error["line"] = line_number;
  return fmt::format("{{\"id\":{},\"error\":{}}}\n", id, report::on_one_line(error));
}

std::string to_json(const Totals& totals) {
  return report::dump({{"format", report::format_version},
                       {"graded", totals.graded},
                       {"resumed", totals.resumed},
                       {"errors", totals.errors},
                       {"stale", totals.stale}});
}

std::string to_text(const Totals& totals) {
  return fmt::format("{} graded, {}{}\n", counted(totals.graded, "job"),
                     totals.resumed > 0 ? fmt::format("{} done earlier, ", totals.resumed) : "",
                     counted(totals.errors, "error"));
}

}  // namespace arbitro::batch
