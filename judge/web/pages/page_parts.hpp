// The values for the partials in views/templates/site/parts, which several pages share.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the values for site/parts/href.
views::Values link_values(const std::string& target, bool is_current);

/// Returns a <time> element in UTC, which site.js converts to the reader's time zone.
views::Markup moment(const Visit& visit, Instant time);

/// Returns an absent value if there is no time.
inline views::Value moment(const Visit& visit, const std::optional<Instant>& time) {
  return time ? moment(visit, *time) : views::Value();
}

/// Splits a long list into pages. The query's `page` field selects the rows from `first` up to but
/// excluding `end`. `pages` is for site/parts/pages, and is empty if there is only one page.
struct Pager {
  /// `path` is the URL of the list. The request's path cannot be used instead, because after a
  /// rejected form it is the URL that the form was posted to.
  Pager(const Visit& visit, const std::string& path, std::size_t count);

  /// Returns the part of the whole list that is on the selected page.
  template <typename Row>
  std::span<const Row> shown(const std::vector<Row>& all) const {
    return std::span(all).subspan(first, end - first);
  }

  static constexpr std::size_t rows = 100;
  std::size_t first = 0;
  std::size_t end = 0;
  views::List pages;
};

/// Returns the CSS class that colours a cell of the standings.
const char* cell_colour(const contest::Cell& cell);

/// Returns the values for site/parts/link, with the title of the problem that has this
/// ContestProblem::key(). If the visitor may not see the problem, they hold only its slug, and for
/// another contest's problem its key. The value is absent if the key has no slug.
views::Value problem_link(const Visit& visit, const std::string& key);

/// Returns the values for site/parts/user, for the staff: the user's display name, and their user
/// name to tell namesakes apart.
views::Values user_link(const Visit& visit, contest::Id id);

/// Returns the page on which the visitor can manage the user, or "" if there is none.
std::string person_address(const Visit& visit, const contest::User& user);

views::Phrase role_name(contest::Role role);
views::Phrase kind_name(contest::Kind kind);

}  // namespace arbitro::web
