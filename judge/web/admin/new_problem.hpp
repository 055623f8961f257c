#pragma once

#include "base/text/text.hpp"
#include "contest/names.hpp"
#include "db/submissions.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the slug in `text`. Throws a Denial that gives the rule if it is none.
inline std::string slug_typed(const std::string& text) {
  if (auto slug = contest::parse_slug(lower_case(trim(text)))) return std::move(*slug);
  throw bad_request("A short name has up to 64 of a-z, 0-9, _ and -, and does not start with -.");
}

/// Throws a Denial unless the contest has room for a problem with this slug. A problem that has
/// left the contest keeps its slug if it has submissions, or they would pass to the new one.
inline void require_room_for(const Visit& visit, const std::string& slug) {
  if (visit.contest().problems.size() >= contest::most_problems) {
    throw bad_request(views::phrase("A contest can have at most {{limit}} problems.",
                                    {{"limit", contest::most_problems}}));
  }
  if (visit.snapshot->problem(slug) != nullptr ||
      db::count_submissions(visit.database(), visit.key_of(slug)).all > 0) {
    throw bad_request(views::phrase(
        "This contest has, or has had, a problem {{name}}. Choose another short name.",
        {{"name", slug}}));
  }
}

}  // namespace arbitro::web
