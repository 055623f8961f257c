#pragma once

#include "engine/action.hpp"
#include "languages/toolchain.hpp"

namespace arbitro::languages {

struct TestProgram;

/// A program that is ready to run: the compiler's output, or the sources of an interpreted program.
struct Executable {
  std::string name;
  std::string name_in_sandbox;  ///< What the source called `name` was renamed to.
  const Language* language = nullptr;
  const Toolchain* toolchain = nullptr;
  std::map<std::string, engine::File> files;
  /// A digest of all the sources. It does not depend on which compiler was used.
  Digest source_digest;
  /// The values of the placeholders {source}, {sources} and {class}.
  Placeholders names;
  /// If false, the placeholder {processors} tells the language's runtime that there is one
  /// processor.
  bool threads = true;
  /// For a submission that unit tests call, these are run in its place: one for each test file.
  std::vector<TestProgram> test_programs;
  std::optional<engine::File> class_archive;  ///< For the JVM. See class_archive.hpp.

  /// Returns the action that runs the program. The language's memory allowance is added to the
  /// memory limit.
  engine::Action invoke(const sandbox::RunLimits& limits,
                        const std::vector<std::string>& arguments = {}) const;

  /// Returns an action that runs any `command` from the language table on this program's files,
  /// with its placeholders expanded and with exactly the given limits.
  engine::Action action_for(const std::vector<std::string>& command,
                            const sandbox::RunLimits& limits) const;

  /// Returns a compiler's log or a traceback with the user's own name for the source.
  std::string with_own_name(std::string_view messages) const;

  /// Returns whether a run failed because the runtime or the kernel refused to allocate memory.
  bool was_refused_memory(const sandbox::Outcome& outcome) const;

  /// Returns whether a run had an uncaught exception, in which case the program did not choose its
  /// exit status. The status can even be 0, if the exception ended a thread other than the main
  /// one.
  bool crashed(const sandbox::Outcome& outcome) const;
};

/// One file of unit tests, built together with a submission and the framework's runner.
struct TestProgram {
  std::string case_file;
  /// The compiler's messages if the build failed. They may quote the tests.
  std::optional<std::string> failure;
  Executable executable;
  std::vector<std::string> arguments;
  InstalledFramework framework;
};

}  // namespace arbitro::languages
