#pragma once

#include "model/test.hpp"
#include "model/verdict.hpp"

namespace arbitro::scoring {

/// A checker's judgement, whose `points` is the number that it gave, in terms of what the test is
/// worth. A number that the test does not allow, or lacks, gives JE.
Judgement weigh(Judgement judgement, const Worth& worth);

}  // namespace arbitro::scoring
