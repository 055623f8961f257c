// Advice for the user on how to make an isolation or accounting mechanism work on this host. The
// advice is chosen by inspecting the host's settings.
#pragma once

#include <string>

#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

std::string remedy_for(Isolation isolation);
std::string remedy_for(Accounting accounting);

}  // namespace arbitro::sandbox
