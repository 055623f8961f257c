// The optional programs that statements and booklets need.
#pragma once

#include <optional>

#include "base/os/files.hpp"
#include "engine/engine.hpp"

namespace arbitro::typesetting {

struct Tool {
  const char* name;
  const char* package;  ///< Debian's package that has the program.
  const char* purpose;
};

constexpr Tool pandoc{"pandoc", "pandoc", "statements in LaTeX"};
constexpr Tool pdftocairo{"pdftocairo", "poppler-utils",
                          "PDF pictures, and PDF statements in a booklet"};
constexpr Tool pdfinfo{"pdfinfo", "poppler-utils", "PDF statements in a booklet"};
constexpr Tool rsvg_convert{"rsvg-convert", "librsvg2-bin",
                            "SVG pictures in an exported Kattis package"};
constexpr Tool chromium{"chromium", "chromium", "a booklet in PDF"};

/// A statement cannot be rendered, because of what it holds or because a tool is missing.
struct UnreadableStatement : PackageError {
  using PackageError::PackageError;
};

std::optional<Path> find_tool(const Tool& tool);

std::string how_to_install(const Tool& tool);

/// Says that `file` cannot be shown without the tool.
Diagnostic missing_tool(const Tool& tool, const Path& file);

/// Runs the tool in the sandbox, or takes its result from the cache. `action.command` holds only
/// the arguments. Throws UnreadableStatement, which names `file`, if the tool is missing or fails.
engine::ActionResult run_tool(const Tool& tool, engine::Action action, const Path& file,
                              engine::Engine& engine);

/// Returns an output of the tool, or an empty file if the tool did not write it.
engine::File output_named(const engine::ActionResult& result, const std::string& name);

}  // namespace arbitro::typesetting
