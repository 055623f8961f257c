// The configuration that a Site is constructed with.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "contest/contest.hpp"
#include "model/lexicon.hpp"
#include "web/disk_monitor.hpp"
#include "web/login_guard.hpp"
#include "web/run_setup.hpp"

namespace arbitro::web {

struct SingleSignOn;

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
  std::vector<KnownLanguage> languages;
  Lexicons lexicons;
  Path katex;       ///< The folder with KaTeX's script, stylesheet and fonts.
  Path codemirror;  ///< The folder with CodeMirror 5's lib, addon and mode.
  bool behind_proxy = false;
  bool only_local = false;  ///< True if the site is meant to be reached only from this machine.
  LoginLimits login_limits;
  RunSetup runs;
  DataDisk data_disk;
  std::shared_ptr<SingleSignOn> single_sign_on;  ///< Null if the site has no OpenID provider.

  // The two functions below may take a long time, and throw if the package is invalid.
  /// Runs the checks of `verify` on an uploaded zip.
  std::function<contest::Findings(const Path&)> check;
  /// Stores a new revision of the problem, on behalf of a user, if its package has changed.
  std::function<void(const contest::ContestProblem&, contest::Id)> publish;
};

}  // namespace arbitro::web
