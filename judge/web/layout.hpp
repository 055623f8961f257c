// The frame of every page.
//
// An element with an id and data-live="EVENT ..." is fetched again by site.js when one of those
// events comes. One with data-pending is fetched again as soon as the page hears events at all.
// Each, even one that names no event, is fetched again when the stream has had to reconnect.
#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

struct SitePage {
  std::string title;
  std::string section;  ///< The address of the menu's entry that it belongs to.
  report::Html body;
  bool has_formulas = false;
  std::string address;  ///< Where to fetch it again, if not at the request's or the section's.
};

http::Response page_response(const Visit& visit, const SitePage& page);

/// With the admins' own menu above it.
http::Response admin_page_response(const Visit& visit, const std::string& title,
                                   const std::string& tab, const report::Html& body);

http::Response denial_page(const Visit& visit, const Denial& denial);

}  // namespace arbitro::web
