// Formats the --json output of the site commands, such as `serve` and `user`.
#pragma once

#include <string>
#include <vector>

namespace arbitro::report {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

std::string to_json(const NamedTexts& fields);
std::string to_json(const NamedTexts& fields, const std::string& name,
                    const std::vector<std::string>& list);
std::string to_json(const std::string& name, const std::vector<NamedTexts>& rows);

}  // namespace arbitro::report
