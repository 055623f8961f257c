// Compiles C and C++ with a precompiled header and a faster linker, where that gives the same
// program and the same messages as the language's own command.
#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "languages/sources.hpp"

namespace arbitro::languages {

/// Runs a quicker form of `compilation`. Returns nullopt if there is none, or if its messages could
/// differ from those of `compilation`, which the caller must then run.
std::optional<engine::ActionResult> compile_quickly(engine::Engine& engine, const Sources& sources,
                                                    const engine::Action& compilation,
                                                    engine::Caching caching,
                                                    const std::stop_token& stop);

}  // namespace arbitro::languages
