// What a site is started with.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "contest/contest.hpp"

namespace arbitro::web {

struct KnownLanguage {
  std::string id;
  std::string name;
  std::vector<std::string> extensions;  ///< In lower case, with no dot; the usual one first.
  bool is_installed = false;            ///< On the host that serves.
};

struct SiteSetup {
  contest::Contest contest;  ///< Each of its problems must have a revision.
  std::vector<KnownLanguage> languages;
  Path katex;  ///< The folder with KaTeX's script, stylesheet and fonts.
  bool behind_proxy = false;
  bool only_local = false;  ///< It is meant for this machine alone.

  /// Makes a new revision if the package has changed; throws if it is not sound. It may take long.
  std::function<void(const contest::ContestProblem&)> reload;
};

}  // namespace arbitro::web
