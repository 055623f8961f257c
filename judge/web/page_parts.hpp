// The pieces that the site's pages share. Their classes are those of assets/site.css.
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

/// Labelled values in a row.
report::Html facts(const std::vector<std::pair<std::string, report::Html>>& entries);

/// In UTC; site.js puts it into the reader's own time zone.
report::Html moment(Instant time);

/// layout.hpp explains it. `events` has blanks between the names.
report::Html live_region(const std::string& id, const std::string& events, const report::Html& body,
                         bool is_pending = false);

/// What a form did, if the query says done=`name`.
report::Html confirmation(const Visit& visit, const std::string& name, const std::string& text);

/// Links to the other pages of a list, by the query's `page`.
struct Pager {
  /// `path` is the list's own, which that of a refused form is not.
  Pager(const Visit& visit, const std::string& path, std::size_t count);

  static constexpr std::size_t rows = 100;
  std::size_t first = 0;
  std::size_t end = 0;
  report::Html links;
};

report::StatusColour status_colour_of(const contest::Cell& cell);

report::Html problem_link(const Visit& visit, const std::string& slug);

/// Only an admin gets a link.
report::Html user_link(const Visit& visit, contest::Id user);

}  // namespace arbitro::web
