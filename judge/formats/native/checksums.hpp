// Reads and writes checksums.txt, which has the line "<digest>  <test>.in" for each generated
// input. This is the output format of `b2sum -l 256`.
#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

Checksums read_checksums(const Path& file);

/// Writes the checksums file. Each element of `digests` is a test's name and its input's digest.
void write_checksums(const Path& file, const std::vector<std::pair<std::string, Digest>>& digests);

}  // namespace arbitro::formats
