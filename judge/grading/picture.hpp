// Draws pictures with a problem's visualizer. The visualizer runs in the sandbox, and its results
// are cached.
#pragma once

#include <optional>

#include "grading/jury_programs.hpp"

namespace arbitro::grading {

/// Returns an SVG picture of the input, and of the output if one is given. The problem must have a
/// visualizer. Throws PackageError if the visualizer does not compile, and JudgeError if it fails
/// or prints no SVG.
std::string draw_picture(JuryPrograms& jury, const engine::File& input,
                         const std::optional<engine::File>& output);

/// An optional picture for a page. The page is still shown if drawing fails.
struct Illustration {
  std::string svg;    ///< Empty if there is no visualizer, or if it failed.
  std::string fault;  ///< Why the visualizer failed, if it did.
};

/// Works like draw_picture(), but with tighter limits on time and size, which suit a web page.
/// Reports a PackageError or JudgeError in Illustration::fault instead of throwing it.
Illustration illustrate(JuryPrograms& jury, const engine::File& input,
                        const std::optional<engine::File>& output,
                        const std::stop_token& stop = {});

/// Illustrates the first public test together with its expected answer. Uses the first test if none
/// is public.
Illustration illustrate_sample(JuryPrograms& jury);

}  // namespace arbitro::grading
