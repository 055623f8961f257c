// The configuration that a Site is constructed with.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "contest/contest.hpp"

namespace arbitro::web {

struct KnownLanguage {
  std::string id;
  std::string name;
  /// File extensions in lower case and without the dot. The most common one comes first.
  std::vector<std::string> extensions;
  /// True if the language is installed on the web server's host.
  bool is_installed = false;
  std::string shebang;  ///< A source is in this language if its "#!" line contains this text.
};

struct SiteSetup {
  /// Each of the contest's problems must already have a revision in the database.
  contest::Contest contest;
  std::vector<KnownLanguage> languages;
  Path katex;  ///< The folder with KaTeX's script, stylesheet and fonts.
  bool behind_proxy = false;
  bool only_local = false;  ///< True if the site is meant to be reached only from this machine.

  /// Stores a new revision of the problem if its package has changed, and throws if the package is
  /// invalid. The call may take a long time.
  std::function<void(const contest::ContestProblem&)> reload;
};

}  // namespace arbitro::web
