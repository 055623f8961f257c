#pragma once

#include "engine/file.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Compares a submission's output with the expected answer, using a built-in comparison. Returns
/// AC, or WA with the position of the first difference. Takes time linear in the files' sizes, and
/// constant memory.
Judgement compare(const Comparison& comparison, const engine::File& output,
                  const engine::File& answer);

}  // namespace arbitro::grading
