// The routing table: every URL that the site serves, with its access rule and its handler.
#pragma once

#include <span>

#include "web/visit.hpp"

namespace arbitro::web {

using Handler = http::Response (*)(Visit&);

/// Which contest a route is about.
enum class Scope {
  site,  ///< None.
  /// The one whose slug comes before the pattern, as in /c/SLUG/standings or
  /// /api/v1/contests/SLUG/standings, and otherwise the default contest.
  contest,
  submission  ///< That of the submission whose id is the first parameter.
};

struct Route {
  std::string_view method;
  /// The path to match. "{name}" matches one path segment, and a final "{name...}" matches the rest
  /// of the path.
  std::string_view pattern;
  Scope scope = Scope::site;
  Access access = Access::admin;
  Handler handler = nullptr;
  bool hashes_passwords = false;
  /// Returns the maximum size of the request's body. Null for routes that take only a small form.
  Bytes (*body_limit)(const Visit&) = nullptr;
};

std::span<const Route> all_routes();

/// A request's path, split into a contest's slug and a path that the patterns can match.
struct Location {
  std::optional<std::string> contest;
  std::string path;
};

Location locate(const std::string& path);

/// Returns the routes that match the location, whatever their methods.
std::vector<const Route*> routes_at(const Location& location);

/// Matches `path` against `pattern`. Returns the text of each {name} placeholder, still
/// percent-encoded, or nullopt if the path does not match.
std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path);

}  // namespace arbitro::web
