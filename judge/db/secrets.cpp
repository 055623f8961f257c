#include "db/secrets.hpp"

#include <array>
#include <condition_variable>
#include <mutex>

#include <sodium.h>

#include "base/errors.hpp"
#include "base/units.hpp"

namespace arbitro::db::sql {
namespace {

constexpr int hash_passes = 2;
constexpr std::size_t hash_memory = 19 * mebibyte;
constexpr int most_hashes_at_once = 4;

void start_sodium() {
  static const int outcome = sodium_init();
  if (outcome < 0) throw HostFault("cannot start libsodium");
}

const unsigned char* bytes_of(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// The prefix keeps the key apart from the secret's plain digest, which the database holds.
auto key_from(const std::string& secret) {
  start_sodium();
  const std::string seed = "encryption key of " + secret;
  std::array<unsigned char, crypto_secretbox_KEYBYTES> key{};
  crypto_generichash(key.data(), key.size(), bytes_of(seed), seed.size(), nullptr, 0);
  return key;
}

/// Holds one of a few slots for hashing a password, waiting for one if necessary. This limits the
/// memory that many simultaneous logins can use.
class HashingTurn {
 public:
  HashingTurn() {
    start_sodium();
    std::unique_lock lock(turns().mutex);
    turns().freed.wait(lock, [] { return turns().taken < most_hashes_at_once; });
    ++turns().taken;
  }
  HashingTurn(const HashingTurn&) = delete;
  HashingTurn& operator=(const HashingTurn&) = delete;
  ~HashingTurn() {
    const std::scoped_lock lock(turns().mutex);
    --turns().taken;
    turns().freed.notify_one();
  }

 private:
  struct Turns {
    std::mutex mutex;
    std::condition_variable freed;
    int taken = 0;
  };

  static Turns& turns() {
    static Turns all;
    return all;
  }
};

}  // namespace

std::string hash_password(const std::string& password) {
  const HashingTurn turn;
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), hash_passes,
                                 hash_memory) != 0) {
    throw_system_fault("hash a password");
  }
  return hash.data();
}

bool password_matches(const std::string& hash, const std::string& password) {
  if (hash.empty()) {
    hash_password(password);
    return false;
  }
  const HashingTurn turn;
  return crypto_pwhash_argon2id_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string encrypt(const std::string& text, const std::string& secret) {
  const auto key = key_from(secret);
  std::string sealed(crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + text.size(), '\0');
  auto* const nonce = reinterpret_cast<unsigned char*>(sealed.data());
  randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
  crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, bytes_of(text), text.size(), nonce,
                        key.data());
  return sealed;
}

std::string decrypt(const std::string& sealed, const std::string& secret) {
  constexpr std::size_t overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
  std::string text(std::max(sealed.size(), overhead) - overhead, '\0');
  if (sealed.size() < overhead ||
      crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(text.data()),
                                 bytes_of(sealed) + crypto_secretbox_NONCEBYTES,
                                 sealed.size() - crypto_secretbox_NONCEBYTES, bytes_of(sealed),
                                 key_from(secret).data()) != 0)
    throw HostFault("an encrypted value in the database is damaged");
  return text;
}

std::string random_text(std::string_view alphabet, std::size_t length) {
  start_sodium();
  std::string text(length, ' ');
  for (char& letter : text) {
    letter = alphabet[randombytes_uniform(static_cast<std::uint32_t>(alphabet.size()))];
  }
  return text;
}

std::int64_t random_number() {
  start_sodium();
  std::uint64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return static_cast<std::int64_t>(bits >> 2) + 1;
}

}  // namespace arbitro::db::sql
