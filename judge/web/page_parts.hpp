// The pieces that the site's pages share. Their classes are those of assets/site.css.
#pragma once

#include "report/html_parts.hpp"
#include "web/visit.hpp"

namespace arbitro {

Html heading(const Html& title, const Html& beside = {});
Html link(const std::string& address, const Html& label);
Html menu_link(const std::string& address, const Html& label, bool is_current);
Html tab_row(const std::string& name, const Html& links);
Html faint(const Html& text);
Html card(const Html& title, const Html& body);

/// Labelled values in a row.
Html facts(const std::vector<std::pair<std::string, Html>>& entries);

/// In UTC; site.js puts it into the reader's own time zone.
Html moment(Instant time);

/// layout.hpp explains it. `events` has blanks between the names.
Html live_region(const std::string& id, const std::string& events, const Html& body,
                 bool is_pending = false);

/// What a form did, if the query says done=`name`.
Html confirmation(const Visit& visit, const std::string& name, const std::string& text);

/// Links to the other pages of a list, by the query's `page`.
struct Pager {
  /// `path` is the list's own, which that of a refused form is not.
  Pager(const Visit& visit, const std::string& path, std::size_t count);

  static constexpr std::size_t rows = 100;
  std::size_t first = 0;
  std::size_t end = 0;
  Html links;
};

Mood mood_of(const Cell& cell);

Html problem_link(const Visit& visit, const std::string& slug);

/// Only an admin gets a link.
Html user_link(const Visit& visit, Id user);

}  // namespace arbitro
