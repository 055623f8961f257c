#pragma once

#include "sandbox/helper/meter.hpp"

namespace arbitro::sandbox {

/// Measures through /proc while the program runs, and through rusage at its end.
std::unique_ptr<Meter> make_polling_meter(const Job& job);

}  // namespace arbitro::sandbox
