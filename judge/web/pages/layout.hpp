// Makes a page from a template of views/templates/site, and supplies the values that every page
// shares: the addresses, the menus, the clock and the CSRF token. Every page works without
// JavaScript.
//
// Parts of a page update themselves. If an element has an id and data-live="EVENT ...", site.js
// fetches it again whenever one of the listed events arrives. If the element also has data-pending,
// it is fetched again as soon as the event stream first opens. After the stream reconnects, every
// data-live element is fetched again, even if it lists no events. The same happens when the
// contest's settings change. Within such a part, an element with an id and data-keep is never
// replaced.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

struct SitePage {
  std::string name;     ///< The template's name, such as "standings".
  std::string section;  ///< The menu entry to highlight, as a constant of addresses.hpp.
  views::Values values;
  /// The URL from which the page can be fetched again, if the request was not a GET.
  std::string address;
  std::string refreshes_from;  ///< If not empty, the live parts are fetched from this URL instead.
  bool is_one_time = false;    ///< True if even a GET cannot be repeated, so `address` is used.
};

http::Response page_response(const Visit& visit, const SitePage& page);

/// Returns the page site/admin/NAME, which has the admin tabs. `tab` is the current tab, as a
/// constant of addresses.hpp.
http::Response admin_page_response(const Visit& visit, const std::string& name,
                                   const std::string& tab, const views::Values& values);

http::Response denial_page(const Visit& visit, const Denial& denial);

}  // namespace arbitro::web
