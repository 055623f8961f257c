#include "base/digest.hpp"

#include <array>

#include <sodium.h>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::inline base {
namespace {

class Hasher {
 public:
  Hasher() {
    // sodium_init() selects the fastest hash implementation for this processor.
    static const int initialised = sodium_init();
    checked(initialised, "start libsodium");
    crypto_generichash_init(&state_, nullptr, 0, digest_length / 2);
  }

  void add(std::string_view bytes) {
    crypto_generichash_update(&state_, reinterpret_cast<const unsigned char*>(bytes.data()),
                              bytes.size());
  }

  Digest finish() {
    std::array<unsigned char, digest_length / 2> raw{};
    crypto_generichash_final(&state_, raw.data(), raw.size());
    std::array<char, digest_length + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), raw.data(), raw.size());
  }

 private:
  crypto_generichash_state state_{};
};

}  // namespace

Digest digest_of(std::string_view bytes) {
  Hasher hasher;
  hasher.add(bytes);
  return hasher.finish();
}

Digest digest_of_file(int file) {
  Hasher hasher;
  std::string buffer(64 * kibibyte, '\0');
  for (Bytes offset = 0;;) {
    const std::string_view part = read_at(file, offset, buffer);
    hasher.add(part);
    if (part.size() < buffer.size()) return hasher.finish();
    offset += static_cast<Bytes>(part.size());
  }
}

}  // namespace arbitro::inline base
