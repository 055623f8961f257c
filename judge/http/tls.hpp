// Reads and checks a server's TLS certificate and key. This header hides GnuTLS from its callers.
#pragma once

#include <string>

#include "base/os/files.hpp"

namespace arbitro::http {

/// A certificate chain and its private key, both as PEM text.
struct TlsIdentity {
  std::string certificate;
  std::string key;
};

/// Reads two PEM files, which may be the same file. Throws a UsageError that names the file at
/// fault if one cannot be read, if it holds something else, or if the key is not the certificate's.
TlsIdentity read_tls_identity(const Path& certificate, const Path& key);

}  // namespace arbitro::http
