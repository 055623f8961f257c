// Every address that the site answers, and who may use it.
#pragma once

#include <span>

#include "web/visit.hpp"

namespace arbitro::web {

using Handler = http::Response (*)(Visit&);

struct Route {
  std::string_view method;
  std::string_view
      pattern;  ///< "{name}" is one part of a path; a last "{name...}" is all the rest.
  Access access = Access::admin;
  Handler handler = nullptr;
  bool hashes_passwords = false;
  /// For a route that takes more than a small form: the largest body.
  Bytes (*body_limit)(const Visit&) = nullptr;
};

std::span<const Route> all_routes();

/// The text for each of the pattern's names, still percent-encoded; nothing if the path is another.
std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path);

}  // namespace arbitro::web
