#include "http/ranges.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

/// The bytes from `start` up to, but not including, `end`.
struct ByteRange {
  Bytes start = 0;
  Bytes end = 0;
};

/// Reads "bytes=FIRST-LAST", "bytes=FIRST-" or "bytes=-COUNT", for a body of `size` bytes.
std::optional<ByteRange> parse_range(std::string_view text, Bytes size) {
  constexpr std::string_view unit = "bytes=";
  if (lower_case(text.substr(0, unit.size())) != unit) return std::nullopt;
  text = trim(text.substr(unit.size()));
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<Bytes> first = parse_count(text.substr(0, dash));
  const std::optional<Bytes> last = parse_count(text.substr(dash + 1));
  if (dash == 0 && last) return ByteRange{size - std::min(*last, size), size};
  if (first && dash + 1 == text.size()) return ByteRange{*first, size};
  if (first && last && *first <= *last) return ByteRange{*first, std::min(*last, size - 1) + 1};
  return std::nullopt;
}

void keep_only(Response& response, ByteRange range) {
  if (!response.pieces) {
    response.body = body_of(response.body->substr(range.start, range.end - range.start));
    return;
  }
  response.size = range.end - range.start;
  response.pieces = [pieces = std::move(response.pieces), piece_size = response.piece_size,
                     range](std::size_t index) {
    const Bytes number = range.start / piece_size + static_cast<Bytes>(index);
    const Bytes offset = number * piece_size;
    const Bytes skipped = std::max<Bytes>(range.start - offset, 0);
    return pieces(number).substr(skipped, range.end - offset - skipped);
  };
}

}  // namespace

Response range_of(Response whole, std::string_view range) {
  const Bytes size = whole.length();
  const std::optional<ByteRange> wanted = parse_range(range, size);
  if (!wanted || size == 0) return whole;
  if (wanted->start >= size) {
    return {.status = 416, .headers = {{"Content-Range", fmt::format("bytes */{}", size)}}};
  }
  whole.status = 206;
  whole.headers.emplace_back("Content-Range",
                             fmt::format("bytes {}-{}/{}", wanted->start, wanted->end - 1, size));
  keep_only(whole, *wanted);
  return whole;
}

}  // namespace arbitro::http
