#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "base/errors.hpp"
#include "engine/store.hpp"
#include "languages/language.hpp"
#include "languages/placeholders.hpp"

namespace arbitro::languages {

/// A language's tools, as this host has them.
struct Toolchain {
  Placeholders programs;  ///< Each tool's real path, by its id.
  std::vector<std::string> visible;
  std::string search_path;
  std::string identity;  ///< Changes when a tool is replaced.
};

struct MissingToolchain : HostFault {
  using HostFault::HostFault;
};

/// Finds tools in PATH, and behind the shims of pyenv, rustup and their like.
class Toolchains {
 public:
  Toolchains(const LanguageTable& table, engine::Store& store) : table_(table), store_(store) {}

  /// Throws MissingToolchain, naming the package to install. Safe from any thread.
  const Toolchain& of(const Language& language);

  /// In one line, what the language's first tool says of its version.
  std::string version_of(const Language& language);

 private:
  /// Looks in `beside` first, so that a runtime is the one that came with the compiler.
  Path find(const Language& language, const Tool& tool, const Path& beside);
  std::optional<Path> resolve(const Tool& tool, const Path& candidate);
  void check_libraries(const Language& language, const Tool& tool, const Path& program);
  std::string ask_for_path(const Path& program, const std::vector<std::string>& arguments);

  const LanguageTable& table_;
  engine::Store& store_;
  std::mutex mutex_;
  std::map<std::string, Toolchain> found_;
};

}  // namespace arbitro::languages
