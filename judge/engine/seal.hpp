// Detects changes to a cached file without reading it.
//
// When a file is known to match its digest, it is sealed: the nanoseconds of its modification time
// are set to a number derived from that digest. Any later write sets the time to the present, which
// breaks the seal. Only a file with a broken seal has to be read and compared with its digest. On a
// file system with coarse timestamps every seal looks broken, which is slower but still correct.
#pragma once

#include <sys/stat.h>

#include "base/digest.hpp"

namespace arbitro::engine {

bool is_sealed(const struct stat& status, const Digest& digest);

/// Seals the open file. The whole seconds of its modification time become the present time.
void seal(int file, const Digest& digest);

/// Reads the open file, and returns whether it matches `digest`. If it does, seals it.
bool verify_and_seal(int file, const Digest& digest);

}  // namespace arbitro::engine
