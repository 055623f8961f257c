#include "http/tls.hpp"

#include <gnutls/gnutls.h>
#include <gnutls/x509.h>

#include <array>
#include <memory>

#include <fmt/core.h>

namespace arbitro::http {
namespace {

gnutls_datum_t datum_of(std::string& text) {
  return {reinterpret_cast<unsigned char*>(text.data()), static_cast<unsigned>(text.size())};
}

/// Creates a GnuTLS object with `create`, and returns a pointer that frees it with `destroy`.
template <typename Object>
auto gnutls_object(int (*create)(Object**), void (*destroy)(Object*)) {
  Object* object = nullptr;
  if (create(&object) < 0) throw std::bad_alloc();
  return std::unique_ptr<Object, void (*)(Object*)>(object, destroy);
}

/// Returns the digest of the public key of a certificate or of a private key.
auto key_id_of(auto* object, const auto& get_key_id) {
  std::array<unsigned char, 64> id{};
  std::size_t size = id.size();
  get_key_id(object, 0, id.data(), &size);
  return id;
}

std::string read_pem(const Path& file, std::string_view what) {
  try {
    return read_file(file, mebibyte);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("cannot use the TLS {}: {}", what, error.what()));
  }
}

}  // namespace

TlsIdentity read_tls_identity(const Path& certificate, const Path& key) {
  TlsIdentity identity{read_pem(certificate, "certificate"), read_pem(key, "key")};
  const gnutls_datum_t certificate_text = datum_of(identity.certificate);
  const gnutls_datum_t key_text = datum_of(identity.key);

  const auto first = gnutls_object(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
  if (gnutls_x509_crt_import(first.get(), &certificate_text, GNUTLS_X509_FMT_PEM) < 0) {
    throw UsageError(fmt::format(
        "{} holds no valid certificate in PEM form, which starts with -----BEGIN CERTIFICATE-----",
        display_name(certificate)));
  }
  const auto secret = gnutls_object(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
  if (gnutls_x509_privkey_import2(secret.get(), &key_text, GNUTLS_X509_FMT_PEM, nullptr, 0) < 0) {
    throw UsageError(fmt::format("{} holds no private key in PEM form, or the key has a passphrase",
                                 display_name(key)));
  }
  const auto pair =
      gnutls_object(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials);
  const int code = gnutls_certificate_set_x509_key_mem(pair.get(), &certificate_text, &key_text,
                                                       GNUTLS_X509_FMT_PEM);
  // GnuTLS's own check does not catch every mismatch, so the keys' ids are compared too.
  if (key_id_of(first.get(), gnutls_x509_crt_get_key_id) !=
      key_id_of(secret.get(), gnutls_x509_privkey_get_key_id)) {
    throw UsageError(fmt::format("the key in {} does not belong to the first certificate in {}",
                                 display_name(key), display_name(certificate)));
  }
  if (code < 0) {
    throw UsageError(fmt::format("cannot use {} with the key in {}: {}", display_name(certificate),
                                 display_name(key), gnutls_strerror(code)));
  }
  return identity;
}

}  // namespace arbitro::http
