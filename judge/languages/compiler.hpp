#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "engine/engine.hpp"
#include "languages/executable.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

struct Compilation {
  const Language* language = nullptr;
  std::optional<Executable> executable;  ///< Empty if compilation failed.
  std::string log;                       ///< The compiler's messages, printable and size-limited.
  /// The main source without comment lines and conditional blocks, in which hints are looked for.
  std::string code;
  std::string legacy_encoded;  ///< As in Sources.
};

/// Thrown when a language's tools are installed, but cannot build even a trivial program.
struct BrokenToolchain : MissingToolchain {
  using MissingToolchain::MissingToolchain;
};

/// Compiles programs in the sandbox, and caches the results through the Engine. Thread-safe.
class Compiler {
 public:
  Compiler(const LanguageTable& table, engine::Engine& engine)
      : table_(table), engine_(engine), toolchains_(table, engine.store()) {}

  const LanguageTable& table() const { return table_; }
  engine::Engine& engine() const { return engine_; }
  Toolchains& toolchains() { return toolchains_; }

  /// Compiles the sources. A compile error is reported in the result. Throws MissingToolchain if
  /// the language's tools are not installed, or do not work. Throws JudgeError if they refuse the
  /// problem's own flags.
  Compilation compile(const Sources& sources, engine::Caching caching = engine::Caching::reuse,
                      const std::stop_token& stop = {});

 private:
  Compilation compile_unchecked(const Sources& sources, engine::Caching caching,
                                const std::stop_token& stop);
  /// Compiles the language's trivial program with `flags`, unless that succeeded within the last
  /// minute. Returns the compiler's log if it fails.
  std::optional<std::string> trial_failure(const Language& language,
                                           const std::vector<std::string>& flags,
                                           const std::stop_token& stop);

  const LanguageTable& table_;
  engine::Engine& engine_;
  Toolchains toolchains_;
  std::mutex mutex_;
  std::map<std::string, std::chrono::steady_clock::time_point> last_seen_working_;
};

}  // namespace arbitro::languages
