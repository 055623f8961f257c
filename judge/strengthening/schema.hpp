// A mutant schema is one program that holds many mutants, so that they are compiled only once. It
// reads the number of the mutant to run from a file in its work folder.
#pragma once

#include <set>

#include "strengthening/mutations.hpp"

namespace arbitro::strengthening {

/// The file with the index of the chosen mutation. Any other number runs the original program.
constexpr const char* mutant_file = "arbitro-mutant";

/// Returns the schema of a C, C++ or Java source with the mutations at the indices `chosen`. Every
/// line keeps its number. A mutation that partly overlaps another is removed from `chosen`.
std::string schema_of(std::string_view source, Dialect dialect,
                      const std::vector<Mutation>& mutations, std::set<std::size_t>& chosen);

/// Returns the lines of `file` at which a compiler's log reports errors.
std::set<std::uint32_t> error_lines(std::string_view log, const std::string& file);

}  // namespace arbitro::strengthening
