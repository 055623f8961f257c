#pragma once

#include "engine/action.hpp"
#include "languages/toolchain.hpp"

namespace arbitro::languages {

/// A compiled program, or the sources of an interpreted one.
struct Executable {
  std::string name;
  const Language* language = nullptr;
  const Toolchain* toolchain = nullptr;
  std::map<std::string, engine::File> files;
  Digest source_digest;  ///< Of all its sources, so the same under every compiler.
  Placeholders names;    ///< Of its sources and its main class.
  bool threads = true;   ///< Whether its runtime is told of more processors than one.

  /// The action that runs it. The language's allowance is added to the memory limit.
  engine::Action invoke(const sandbox::RunLimits& limits,
                        const std::vector<std::string>& arguments = {}) const;

  /// The same for any command of the language table.
  engine::Action action_for(const std::vector<std::string>& command,
                            const sandbox::RunLimits& limits) const;

  /// Whether a run failed because the runtime or the kernel refused it memory.
  bool was_refused_memory(const sandbox::Outcome& outcome) const;

  /// Whether a run had an uncaught exception, so that its exit status is not its own choice. That
  /// may even be 0, when the exception ended a thread other than the first.
  bool crashed(const sandbox::Outcome& outcome) const;
};

}  // namespace arbitro::languages
