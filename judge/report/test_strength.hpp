// Formats the results of `stress` and `calibrate`, as text and as JSON.
#pragma once

#include "model/test_strength.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const StressResult& result, const Palette& palette);
std::string to_text(const Calibration& calibration, const Palette& palette);

/// These two functions return a one-line summary.
std::string summary_of(const StressResult& result, const Palette& palette);
std::string summary_of(const Calibration& calibration, const Palette& palette);

std::string to_json(const StressResult& result);
std::string to_json(const Calibration& calibration);

}  // namespace arbitro::report
