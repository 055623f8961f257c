#pragma once

#include "engine/file.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Judges an output by a built-in comparison: AC, or WA with the place of the first difference.
/// Takes time in proportion to the files' sizes, and constant memory.
Judgement compare(const Comparison& comparison, const engine::File& output,
                  const engine::File& answer);

}  // namespace arbitro::grading
