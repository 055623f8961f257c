// Decides how much of a public test contestants may see, on a site and on paper alike.
#pragma once

#include "model/problem.hpp"

namespace arbitro::typesetting {

/// In an output-only problem, where a shown answer could be handed in, makes each test hidden
/// unless it is in a subtask that is worth no points.
void withhold_scored_answers(Problem& problem);

/// An interactive problem's test is input for the interactor, so it is no use as a sample.
bool shows_own_input(const Problem& problem);

/// In an interactive or multi-pass problem, the answer file is only a note for the checker.
bool shows_own_answer(const Problem& problem, const Test& test);

}  // namespace arbitro::typesetting
