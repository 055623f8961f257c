#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/executable.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

struct Compilation {
  const Language* language = nullptr;
  std::optional<Executable> executable;  ///< Absent if it does not compile.
  std::string log;                       ///< Printable, and bounded in size.
};

/// Compiles in the sandbox, through the cache. Safe from any thread.
class Compiler {
 public:
  Compiler(const LanguageTable& table, engine::Engine& engine)
      : table_(table), engine_(engine), toolchains_(table, engine.store()) {}

  const LanguageTable& table() const { return table_; }
  engine::Engine& engine() const { return engine_; }
  Toolchains& toolchains() { return toolchains_; }

  /// Throws MissingToolchain.
  Compilation compile(const Sources& sources, engine::Caching caching = engine::Caching::reuse,
                      const std::stop_token& stop = {});

 private:
  const LanguageTable& table_;
  engine::Engine& engine_;
  Toolchains toolchains_;
};

}  // namespace arbitro::languages
