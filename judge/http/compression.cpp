#include "http/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <optional>

#include "base/text/text.hpp"

namespace arbitro::http {
namespace {

class GzipWriter {
 public:
  GzipWriter() {
    constexpr int with_gzip_header = 16;
    constexpr int memory_level = 8;
    if (deflateInit2(&stream_, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + with_gzip_header, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  GzipWriter(const GzipWriter&) = delete;
  GzipWriter& operator=(const GzipWriter&) = delete;
  ~GzipWriter() { deflateEnd(&stream_); }

  /// Compresses `text`. Later text is compressed without referring back to it.
  void add_apart(std::string_view text) { write(text, Z_FULL_FLUSH); }

  std::string finish(std::string_view text) {
    write(text, Z_FINISH);
    return std::move(output_);
  }

 private:
  void write(std::string_view text, int flush) {
    stream_.next_in = reinterpret_cast<const Bytef*>(text.data());
    stream_.avail_in = static_cast<uInt>(text.size());
    do {
      stream_.next_out = reinterpret_cast<Bytef*>(buffer_.data());
      stream_.avail_out = static_cast<uInt>(buffer_.size());
      deflate(&stream_, flush);
      output_.append(buffer_.data(), buffer_.size() - stream_.avail_out);
    } while (stream_.avail_out == 0);
  }

  z_stream stream_{};
  std::array<char, 16 * kibibyte> buffer_{};
  std::string output_;
};

/// Returns the q-value among a coding's parameters: 1 if there is none, and 0 if it is malformed.
long double weight_in(const std::vector<std::string>& parts) {
  for (const std::string& part : parts) {
    if (trim(part).starts_with("q=")) return parse_decimal(trim(part).substr(2)).value_or(0);
  }
  return 1;
}

}  // namespace

bool prefers_gzip(std::string_view accept_encoding) {
  std::optional<long double> for_gzip;
  std::optional<long double> for_identity;
  long double for_others = 0;
  for (const std::string& item : split(lower_case(accept_encoding), ',')) {
    const std::vector<std::string> parts = split(item, ';');
    if (parts.empty()) continue;
    const std::string_view coding = trim(parts.front());
    if (coding == "gzip" || coding == "x-gzip") for_gzip = weight_in(parts);
    if (coding == "identity") for_identity = weight_in(parts);
    if (coding == "*") for_others = weight_in(parts);
  }
  const long double weight = for_gzip.value_or(for_others);
  return weight > 0 && weight >= for_identity.value_or(for_others);
}

std::string gzip(std::string_view text, std::string_view secret) {
  GzipWriter writer;
  while (!secret.empty()) {
    const std::size_t found = text.find(secret);
    if (found == std::string_view::npos) break;
    writer.add_apart(text.substr(0, found));
    writer.add_apart(secret);
    text.remove_prefix(found + secret.size());
  }
  return writer.finish(text);
}

Body GzipCache::compressed(const Body& body) {
  std::shared_ptr<Entry> entry;
  {
    const std::scoped_lock lock(mutex_);
    if (!entries_.contains(body)) {
      std::erase_if(entries_, [](const auto& one) { return one.first.expired(); });
      entries_.emplace(body, std::make_shared<Entry>());
    }
    entry = entries_.find(body)->second;
  }
  const std::scoped_lock lock(entry->compressing);
  if (!entry->body) entry->body = body_of(GzipWriter().finish(*body));
  return entry->body;
}

}  // namespace arbitro::http
