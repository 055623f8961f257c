// The layout that every page shares: the document head, the menus and the footer.
//
// Parts of a page update themselves. If an element has an id and data-live="EVENT ...", site.js
// fetches it again whenever one of the listed events arrives. If the element also has data-pending,
// it is fetched again as soon as the event stream first opens. After the stream reconnects, every
// data-live element is fetched again, even if it lists no events.
#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

struct SitePage {
  std::string title;
  std::string section;  ///< The URL of the menu entry to highlight for this page.
  report::Html body;
  bool has_formulas = false;
  /// The URL from which site.js fetches the page again. If empty, site.js uses the request's URL,
  /// or `section` when the request was not a GET.
  std::string address;
};

http::Response page_response(const Visit& visit, const SitePage& page);

/// Returns a page with the admin tabs above `body`. `tab` is the URL of the current tab.
http::Response admin_page_response(const Visit& visit, const std::string& title,
                                   const std::string& tab, const report::Html& body);

http::Response denial_page(const Visit& visit, const Denial& denial);

}  // namespace arbitro::web
