#pragma once

#include "db/rejudges.hpp"
#include "web/addresses.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/submission_parts.hpp"

namespace arbitro::web {

/// Returns the values that describe a rejudge, in a list or on its own page.
inline views::Values rejudge_values(const Visit& visit, const db::Rejudge& rejudge) {
  return {{"address", rejudge_address(visit, rejudge.id)},
          {"started", moment(visit, rejudge.time)},
          {"problem", problem_link(visit, rejudge.problem)},
          {"only", rejudge.submission ? submission_link(*rejudge.submission) : views::Value()},
          {"count", rejudge.finished},
          {"total", rejudge.total},
          {"changed", rejudge.changed},
          {"judge_error_count", rejudge.judge_errors}};
}

}  // namespace arbitro::web
