#include "http/negotiation.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "http/ranges.hpp"

namespace arbitro::http {
namespace {

/// A smaller body fits in one packet as it is.
constexpr Bytes smallest_compressed = kibibyte;
constexpr Bytes largest_compressed = 64 * mebibyte;

bool is_compressible(const Response& response) {
  const std::string_view type = std::string_view(response.type).substr(0, response.type.find(';'));
  const bool is_text =
      type.starts_with("text/") || type == "application/json" || type == "image/svg+xml";
  return is_text && response.may_compress && !response.pieces &&
         response.length() >= smallest_compressed && response.length() <= largest_compressed;
}

/// Removes the response's ETag header and returns its value, which is empty if there is none.
std::string take_tag(Response& response) {
  const auto found = std::ranges::find_if(
      response.headers, [](const auto& header) { return lower_case(header.first) == "etag"; });
  if (found == response.headers.end()) return "";
  std::string tag = std::move(found->second);
  response.headers.erase(found);
  return tag;
}

/// Returns true if an If-None-Match header lists `tag`. A proxy may have marked it as weak.
bool lists_tag(const std::string& header, std::string_view tag) {
  const auto bare = [](std::string_view one) { return one.substr(one.starts_with("W/") ? 2 : 0); };
  return header == "*" || std::ranges::any_of(split(header, ','), [&](const std::string& listed) {
           return bare(trim(listed)) == bare(tag);
         });
}

Response with_ranges(const Request& request, Response response, const std::string& tag) {
  if (tag.starts_with("W/") || (response.pieces && response.piece_size <= 0)) return response;
  response.headers.emplace_back("Accept-Ranges", "bytes");
  // If the client's part is of another version, it needs the whole body.
  const std::string version = request.header("if-range");
  if (!version.empty() && version != tag) return response;
  return range_of(std::move(response), request.header("range"));
}

}  // namespace

Response negotiated(const Request& request, Response response, GzipCache& cache) {
  if (!response.topics.empty()) return response;
  std::string tag = take_tag(response);
  const bool varies = is_compressible(response);
  const bool compresses = varies && prefers_gzip(request.header("accept-encoding"));
  if (varies) response.headers.emplace_back("Vary", "Accept-Encoding");
  if (compresses) {
    response.body = !tag.empty() && response.secret.empty()
                        ? cache.compressed(response.body)
                        : body_of(gzip(*response.body, response.secret));
    if (!tag.empty()) tag.insert(tag.size() - 1, "-gzip");
  }
  if (!tag.empty()) response.headers.emplace_back("ETag", tag);

  const bool is_versioned = !tag.empty() && request.method == "GET" && response.status == 200;
  if (is_versioned && lists_tag(request.header("if-none-match"), tag)) {
    response.status = 304;
    response.type.clear();
  } else if (compresses) {
    response.headers.emplace_back("Content-Encoding", "gzip");
  } else if (is_versioned) {
    return with_ranges(request, std::move(response), tag);
  }
  return response;
}

}  // namespace arbitro::http
