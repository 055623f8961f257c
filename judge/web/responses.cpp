#include "web/responses.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "db/files.hpp"

namespace arbitro::web {
namespace {

void name_file(http::Response& response, const std::string& name, bool is_shown) {
  const std::string last = Path(name).filename();
  std::string plain = last;
  std::ranges::replace_if(
      plain, [](char byte) { return !is_word_byte(byte) && byte != '.' && byte != '-'; }, '_');
  response.headers.emplace_back(
      "Content-Disposition",
      fmt::format(R"({}; filename="{}"; filename*=UTF-8''{})", is_shown ? "inline" : "attachment",
                  plain, percent_encoded(last)));
}

}  // namespace

http::Response json_response(std::string json, int status) {
  return {.status = status, .type = "application/json", .body = http::body_of(std::move(json))};
}

http::Response with_status_of(const Denial& denial, http::Response response) {
  response.status = denial.status;
  if (denial.wait > Milliseconds())
    response.headers.emplace_back("Retry-After",
                                  std::to_string(denial.wait / std::chrono::seconds(1)));
  return response;
}

http::Response redirect_to(const std::string& address) {
  http::Response response{.status = 303, .type = "text/plain", .body = http::body_of("")};
  response.headers.emplace_back("Location", address);
  return response;
}

http::Response download(const std::string& name, std::string contents) {
  http::Response response{.type = "application/octet-stream",
                          .body = http::body_of(std::move(contents))};
  name_file(response, name, false);
  return response;
}

http::Response asset_response(const Visit& visit, const contest::Asset& asset) {
  http::Response response{.type = content_type_of(asset.name)};
  if (asset.size == 0) {
    response.body = http::body_of("");
  } else {
    response.size = asset.size;
    response.piece_size = db::piece_size;
    response.pieces = [&database = visit.database(), digest = asset.digest](std::size_t index) {
      return db::read_piece(database, digest, index);
    };
  }
  const bool is_pdf = response.type == "application/pdf";
  name_file(response, asset.name, is_pdf || response.type.starts_with("image/"));
  // PDFs do not get the "sandbox" directive, because browsers refuse to open their PDF viewer under
  // it.
  response.headers.emplace_back(
      "Content-Security-Policy",
      is_pdf ? "frame-ancestors 'self'"
             : "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:");
  return with_etag('"' + asset.digest + '"', std::move(response));
}

http::Response with_etag(const std::string& tag, http::Response response) {
  response.headers.emplace_back("ETag", tag);
  response.headers.emplace_back("Cache-Control", "private, no-cache");
  return response;
}

}  // namespace arbitro::web
