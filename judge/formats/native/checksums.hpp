// checksums.txt: a line of "<digest>  <test>.in" for each generated input, as `b2sum -l 256`
// writes.
#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

Checksums read_checksums(const Path& file);

/// `digests` are pairs of a test's name and its input's digest.
void write_checksums(const Path& file, const std::vector<std::pair<std::string, Digest>>& digests);

}  // namespace arbitro::formats
