// Starts the JVM sooner with class-data archives, which hold the JDK's classes already parsed.
//
// There is one archive for javac and one for programs. Each has the classes of the JDK's own
// archive, and those that runners/ClassArchiveTraining.java needs. No submission has any part in
// them. A JVM that cannot use an archive silently starts without it.
#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/executable.hpp"

namespace arbitro::languages {

/// Makes `compilation` of `program` use javac's archive, which is built when a second compilation
/// wants it. Does nothing if the language or the JDK has no archives.
void add_compiler_archive(engine::Engine& engine, const Path& runners, const Executable& program,
                          engine::Action& compilation);

/// Returns the archive to run `program` with, or nullopt if the language or the JDK has none. It is
/// built on first use, so that a test's time does not depend on what was graded before.
std::optional<engine::File> runtime_archive(engine::Engine& engine, const Path& runners,
                                            const Executable& program);

/// Makes an action that starts the JVM use `archive`. `prefix` goes before each of the JVM's flags.
void add_class_archive(const engine::File& archive, engine::Action& action,
                       std::string_view prefix = "");

}  // namespace arbitro::languages
