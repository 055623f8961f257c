// Renders LaTeX with pandoc in the sandbox, which runs latex/main.lua.
//
// The sandbox gets none of the package's files but the statement. A run lists the further texts and
// pictures that the statement asks for, StatementFolder decides on each, and the run is repeated
// with the answers until it asks for nothing new. So no macro can reach a file that was not
// allowed.
#pragma once

#include "typesetting/rendering.hpp"

namespace arbitro::typesetting {

/// Throws UnreadableStatement.
RenderedStatement render_latex(const Problem& problem, const StatementFile& file,
                               engine::Engine& engine);

}  // namespace arbitro::typesetting
