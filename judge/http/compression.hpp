// Compresses response bodies with gzip. This header hides zlib from its callers.
#pragma once

#include <mutex>
#include <string_view>

#include "http/message.hpp"

namespace arbitro::http {

/// Returns true if an Accept-Encoding header allows gzip, and does not rank `identity` above it.
bool prefers_gzip(std::string_view accept_encoding);

/// Compresses a body that is sent once, and so favours speed. Each occurrence of `secret` is
/// compressed on its own, so that the size does not depend on whether other text resembles it.
std::string gzip(std::string_view text, std::string_view secret);

/// Keeps the compressed form of each shared body, so that it is made only once. Thread-safe.
class GzipCache {
 public:
  /// Bodies are told apart by identity, not by their contents. The entries of bodies that no longer
  /// exist are dropped when a new body is added.
  Body compressed(const Body& body);

 private:
  struct Entry {
    std::mutex compressing;
    Body body;
  };

  std::mutex mutex_;
  std::map<std::weak_ptr<const std::string>, std::shared_ptr<Entry>, std::owner_less<>> entries_;
};

}  // namespace arbitro::http
