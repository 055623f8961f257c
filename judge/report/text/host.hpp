#pragma once

#include "model/host_report.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_text(const HostReport& host, const Palette& palette);
std::string to_text(const CacheReport& cache, const Palette& palette);

}  // namespace arbitro::report
