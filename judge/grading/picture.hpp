// Pictures by a problem's visualizer, which runs in the sandbox and through the cache.
#pragma once

#include <optional>

#include "grading/jury_programs.hpp"

namespace arbitro::grading {

/// The SVG of an input, and of an output if one is given. The problem must have a visualizer.
/// Throws PackageError if that does not compile, and JudgeError if it fails or prints no SVG.
std::string draw_picture(JuryPrograms& jury, const engine::File& input,
                         const std::optional<engine::File>& output);

/// A picture that a page can do without.
struct Illustration {
  std::string svg;    ///< Empty if there is no visualizer, or with a fault.
  std::string fault;  ///< Why the visualizer gave none.
};

/// As draw_picture(), under limits of time and size that suit a page, and throwing neither error.
Illustration illustrate(JuryPrograms& jury, const engine::File& input,
                        const std::optional<engine::File>& output,
                        const std::stop_token& stop = {});

/// The same for the first public test, or else the first test, with its answer.
Illustration illustrate_sample(JuryPrograms& jury);

}  // namespace arbitro::grading
