// HTML fragments that several pages share. Their CSS classes are defined in assets/site.css.
#pragma once

#include "report/html/parts.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

report::Html heading(const report::Html& title, const report::Html& beside = {});
report::Html link(const std::string& address, const report::Html& label);
report::Html menu_link(const std::string& address, const report::Html& label, bool is_current);
report::Html tab_row(const std::string& name, const report::Html& links);
report::Html faint(const report::Html& text);
report::Html card(const report::Html& title, const report::Html& body);

/// Returns a row of labelled values. Entries with an empty value are omitted.
report::Html facts(const std::vector<std::pair<std::string, report::Html>>& entries);

/// Returns a <time> element in UTC, which site.js converts to the reader's time zone.
report::Html moment(Instant time);

/// Wraps `body` in an element that site.js fetches again when one of `events` arrives (see
/// layout.hpp). `events` is a space-separated list of event names.
report::Html live_region(const std::string& id, const std::string& events, const report::Html& body,
                         bool is_pending = false);

/// Returns `text` as a success notice if the query has done=`name`, and empty HTML otherwise.
report::Html confirmation(const Visit& visit, const std::string& name, const std::string& text);

/// Splits a long list into pages. The query's `page` field selects the rows from `first` up to but
/// excluding `end`, and `links` holds the links to the other pages.
struct Pager {
  /// `path` is the URL of the list. The request's path cannot be used instead, because after a
  /// rejected form it is the URL that the form was posted to.
  Pager(const Visit& visit, const std::string& path, std::size_t count);

  static constexpr std::size_t rows = 100;
  std::size_t first = 0;
  std::size_t end = 0;
  report::Html links;
};

report::StatusColour status_colour_of(const contest::Cell& cell);

report::Html problem_link(const Visit& visit, const std::string& slug);

/// Returns the user's display name. For an admin, the name links to the user's admin page.
report::Html user_link(const Visit& visit, contest::Id user);

}  // namespace arbitro::web
