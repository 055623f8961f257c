// What would make a tier work on this host, judging by the host's settings.
#pragma once

#include <string>

#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

std::string remedy_for(Isolation isolation);
std::string remedy_for(Accounting accounting);

}  // namespace arbitro::sandbox
