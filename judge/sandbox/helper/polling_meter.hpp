#pragma once

#include "sandbox/helper/meter.hpp"

namespace arbitro::sandbox {

/// Returns a meter that samples /proc while the program runs, and uses rusage once it has ended.
std::unique_ptr<Meter> make_polling_meter(const Job& job);

}  // namespace arbitro::sandbox
