#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// The Italian format, as CMS imports it and task-maker builds it. docs/packages.md has the rules.
bool is_cms_package(const Path& root);
Problem read_cms_package(const Path& root);

}  // namespace arbitro::formats
