// Writes a problem's statements and attachments. A statement that cannot be put in the form that
// the target needs is left out with a warning, since it changes no score.
#pragma once

#include <map>
#include <string>

#include "exporting/package_folder.hpp"
#include "exporting/plan.hpp"

namespace arbitro::exporting {

/// Returns the problem's title by language. There is always at least one.
std::map<std::string, std::string> write_kattis_statements(const Plan& plan,
                                                           PackageFolder& package);

/// Returns the code of the primary language.
std::string write_cms_statements(const Plan& plan, PackageFolder& package);

void write_native_statements(const Plan& plan, PackageFolder& package);

void copy_attachments(const Plan& plan, PackageFolder& package, const std::string& folder);

}  // namespace arbitro::exporting
