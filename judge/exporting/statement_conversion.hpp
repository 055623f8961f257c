// Turns a statement into another form. Each function throws PackageError, or HostFault, if the
// statement cannot be read or a tool is missing.
#pragma once

#include "exporting/package_folder.hpp"
#include "exporting/plan.hpp"
#include "typesetting/rendering.hpp"

namespace arbitro::exporting {

/// Replaces each SVG picture with a PNG, also where `text` names it. LaTeX and problemtools take no
/// SVG.
void rasterise_pictures(const Plan& plan, const Path& file,
                        std::map<std::string, engine::File>& pictures, std::string& text);

/// Returns the statement without its title, in the LaTeX that Kattis's tools know or in Markdown.
std::string converted_text(const Plan& plan, const Path& file,
                           const typesetting::RenderedStatement& statement,
                           typesetting::Format format);

/// Returns the bytes of the statement in `language`: the package's own PDF, or else a printed one.
std::string pdf_of(const Plan& plan, const std::string& language);

}  // namespace arbitro::exporting
