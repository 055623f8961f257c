// Writes values as they are spelt in the YAML files and the sources of an export.
#pragma once

#include <string>
#include <vector>

#include "base/units.hpp"
#include "model/score.hpp"

namespace arbitro::exporting {

/// Returns a YAML string in double quotes. `text` is in UTF-8.
std::string yaml_string(std::string_view text);
std::string yaml_list(const std::vector<std::string>& texts);

/// Returns a string literal that means the same bytes in C and, after a `b`, in Python.
std::string byte_literal(std::string_view bytes);

/// Returns a decimal with up to 12 places.
std::string decimal(const Score& number);
std::string in_seconds(Duration time);
/// Returns the number of MiB, rounded up.
Bytes in_mebibytes(Bytes size);

}  // namespace arbitro::exporting
