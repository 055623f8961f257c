#pragma once

#include "model/exported_package.hpp"
#include "report/text/table.hpp"

namespace arbitro::report {

std::string to_json(const ExportedPackage& package);
std::string to_text(const ExportedPackage& package, const Palette& palette);

}  // namespace arbitro::report
