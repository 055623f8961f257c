#pragma once

#include "booklet/chapter.hpp"

namespace arbitro::booklet {

/// Returns the problem's first ten samples, without those whose inputs are blocks of code in
/// `statement`, which is sanitised HTML. No hidden test is built. A draft leaves out each sample
/// that a program would have to make.
std::vector<PrintedSample> printed_samples(grading::JuryPrograms& jury, std::string_view statement,
                                           bool is_draft, std::vector<Diagnostic>& warnings);

}  // namespace arbitro::booklet
