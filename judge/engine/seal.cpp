#include "engine/seal.hpp"

#include <array>
#include <ctime>
#include <string>

namespace arbitro::engine {
namespace {

/// Returns a whole number of microseconds above 0, since some file systems keep no finer time.
long nanoseconds_for(const Digest& digest) {
  return (std::stol(digest.substr(0, 7), nullptr, 16) % 999'999 + 1) * 1000;
}

}  // namespace

bool is_sealed(const struct stat& status, const Digest& digest) {
  return status.st_mtim.tv_nsec == nanoseconds_for(digest);
}

void seal(int file, const Digest& digest) {
  const std::array<timespec, 2> times{
      {{0, UTIME_OMIT}, {std::time(nullptr), nanoseconds_for(digest)}}};
  futimens(file, times.data());
}

bool verify_and_seal(int file, const Digest& digest) {
  if (digest_of_file(file) != digest) return false;
  seal(file, digest);
  return true;
}

}  // namespace arbitro::engine
