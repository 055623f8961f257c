#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/executable.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

struct Compilation {
  const Language* language = nullptr;
  std::optional<Executable> executable;  ///< Empty if compilation failed.
  std::string log;                       ///< The compiler's messages, printable and size-limited.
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
  /// the language's tools are not installed.
  Compilation compile(const Sources& sources, engine::Caching caching = engine::Caching::reuse,
                      const std::stop_token& stop = {});

 private:
  const LanguageTable& table_;
  engine::Engine& engine_;
  Toolchains toolchains_;
};

}  // namespace arbitro::languages
