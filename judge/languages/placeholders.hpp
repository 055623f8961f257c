// Expands the placeholders, such as {source} and {g++}, in the language table's commands.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

namespace arbitro::languages {

inline constexpr std::array builtin_placeholders{"source",      "sources",     "class",
                                                 "heap_mib",    "garbage_mib", "stack_kib",
                                                 "stack_bytes", "processors",  "packages"};

using Placeholders = std::map<std::string, std::vector<std::string>>;

std::vector<std::string> placeholders_in(std::string_view text);

/// Replaces the placeholders in `words` with their values. A word that consists of one placeholder
/// becomes one word per value: "{sources}" may become "a.cpp", "b.cpp". Unknown placeholders are
/// left unchanged.
std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values);

}  // namespace arbitro::languages
