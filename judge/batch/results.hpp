// Formats what `arbitro batch` prints: a line of JSON for each job, and the totals.
#pragma once

#include "report/json/json.hpp"

namespace arbitro::batch {

/// `id` is JSON text. `digest` identifies the job for --resume, and is left out if it is empty.
std::string report_line(const std::string& id, const Digest& digest, const Report& report);
std::string error_line(const std::string& id, std::size_t line_number,
                       const report::Failure& failure);

struct Totals {
  std::size_t graded = 0;
  std::size_t resumed = 0;  ///< The jobs that already had a result.
  std::size_t errors = 0;
  std::size_t stale = 0;  ///< The earlier results that matched no job.
};

std::string to_json(const Totals& totals);
std::string to_text(const Totals& totals);

}  // namespace arbitro::batch
