// These tests cover compression, ETags and ranges.
#include "http/negotiation.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "base/digest.hpp"
#include "support/server_fixture.hpp"

namespace arbitro::http {
namespace {

using namespace test;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

std::string gunzipped(const std::string& packed) {
  std::string text(mebibyte, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(text.data());
  stream.avail_out = static_cast<uInt>(text.size());
  EXPECT_EQ(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
  EXPECT_EQ(inflate(&stream, Z_FINISH), Z_STREAM_END);
  text.resize(stream.total_out);
  inflateEnd(&stream);
  return text;
}

/// Returns text that takes several of the compressor's buffers even when it is compressed.
std::string long_text() {
  std::string text;
  for (int i = 0; i < 2000; ++i) text += digest_of(std::to_string(i));
  return text;
}

std::string header_in(const Response& response, const std::string& name) {
  for (const auto& [key, value] : response.headers) {
    if (key == name) return value;
  }
  return "";
}

Response tagged(Response response) {
  response.headers.emplace_back("ETag", "\"v1\"");
  return response;
}

class Negotiation : public ServerFixture {
 protected:
  Response ask(const Response& response, const Headers& headers) {
    return negotiated({.method = "GET", .headers = headers}, response, cache_);
  }

 private:
  GzipCache cache_;
};

TEST(AcceptEncoding, FollowsTheWeights) {
  for (const char* header : {"gzip", "br, GZIP ; Q=0.001", "x-gzip", "*", "deflate, *;q=0.5",
                             "identity;q=0.5, gzip;q=0.5", "*;q=0, gzip", ",;,gzip"}) {
    EXPECT_TRUE(prefers_gzip(header)) << header;
  }
  for (const char* header : {"", "br", "gzipped", "gzip;q=0", "gzip; q=0.000, *", "*;q=0",
                             "gzip;q=0.4, identity", "gzip;q=0.4, *", "gzip;q=much"}) {
    EXPECT_FALSE(prefers_gzip(header)) << header;
  }
}

TEST_F(Negotiation, CompressesTextForClientsThatAcceptIt) {
  const Response page = text_answer(long_text());
  const Response packed = ask(page, {{"accept-encoding", "gzip"}});
  EXPECT_EQ(header_in(packed, "Content-Encoding"), "gzip");
  EXPECT_LT(packed.length(), page.length());
  EXPECT_TRUE(gunzipped(*packed.body) == *page.body);
  const Response plain = ask(page, {});
  EXPECT_EQ(plain.body, page.body);
  EXPECT_EQ(header_in(plain, "Content-Encoding"), "");
  for (const Response& one : {packed, plain}) EXPECT_EQ(header_in(one, "Vary"), "Accept-Encoding");
}

TEST_F(Negotiation, LeavesSmallBinaryAndExemptBodiesAlone) {
  Response binary = text_answer(long_text());
  binary.type = "application/pdf";
  Response exempt = text_answer(long_text());
  exempt.may_compress = false;
  for (const Response& response : {text_answer("small"), binary, exempt}) {
    const Response sent = ask(response, {{"accept-encoding", "gzip"}});
    EXPECT_EQ(sent.body, response.body);
    EXPECT_THAT(sent.headers, testing::IsEmpty());
  }
}

TEST_F(Negotiation, CompressesASharedBodyOnceAndForgetsItWhenItIsGone) {
  const Headers accepting{{"accept-encoding", "gzip"}};
  Response shared = tagged(text_answer(long_text()));
  const std::weak_ptr<const std::string> first = ask(shared, accepting).body;
  ASSERT_FALSE(first.expired());
  EXPECT_EQ(ask(shared, accepting).body, first.lock());
  shared.body = body_of(std::string(5000, 'x'));
  EXPECT_EQ(gunzipped(*ask(shared, accepting).body), *shared.body);
  EXPECT_TRUE(first.expired());
}

TEST(Gzip, TheSizeDoesNotShowWhetherAGuessMatchesTheSecret) {
  const std::string guess = digest_of("one");
  const std::string other(guess.rbegin(), guess.rend());
  const auto page_with = [&](const std::string& secret) {
    return secret + "<p>" + guess + "</p>" + secret + secret + "<p>" + guess;
  };
  EXPECT_LT(gzip(page_with(guess), "").size() + 10, gzip(page_with(other), "").size());
  // The guess stops short of the whole secret, as an attacker's does until it has succeeded.
  const std::string near = guess.substr(0, 63) + "!";
  const std::string far(near.rbegin(), near.rend());
  EXPECT_EQ(gzip(page_with(near), near).size(), gzip(page_with(far), far).size());
  EXPECT_EQ(gunzipped(gzip(page_with(near), near)), page_with(near));
}

TEST_F(Negotiation, EachEncodingHasItsOwnTag) {
  const Response page = tagged(text_answer(long_text()));
  const auto answer = [&](const std::string& encoding, const std::string& known) {
    const Response sent = ask(page, {{"accept-encoding", encoding}, {"if-none-match", known}});
    EXPECT_EQ(header_in(sent, "Vary"), "Accept-Encoding");
    return std::to_string(sent.status) + " " + header_in(sent, "ETag");
  };
  EXPECT_EQ(answer("", R"("v0", W/"v1")"), R"(304 "v1")");
  EXPECT_EQ(answer("", "*"), R"(304 "v1")");
  EXPECT_EQ(answer("", R"("v1-gzip")"), R"(200 "v1")");
  EXPECT_EQ(answer("gzip", R"("v1")"), R"(200 "v1-gzip")");
  EXPECT_EQ(answer("gzip", R"("v1-gzip")"), R"(304 "v1-gzip")");
}

TEST_F(Negotiation, SendsOneRange) {
  const auto part = [&](const std::string& range, const std::string& version = "") {
    const Response sent =
        ask(tagged(text_answer("0123456789")), {{"range", range}, {"if-range", version}});
    return std::to_string(sent.status) + " " + header_in(sent, "Content-Range") + " " +
           (sent.body ? *sent.body : "");
  };
  EXPECT_EQ(part("bytes=2-4"), "206 bytes 2-4/10 234");
  EXPECT_EQ(part("Bytes=9-", "\"v1\""), "206 bytes 9-9/10 9");
  EXPECT_EQ(part("bytes=-3"), "206 bytes 7-9/10 789");
  EXPECT_EQ(part("bytes=-30"), "206 bytes 0-9/10 0123456789");
  EXPECT_EQ(part("bytes=8-99999999999999999999"), "206 bytes 8-9/10 89");
  for (const char* past : {"bytes=10-", "bytes=10-12", "bytes=-0", "bytes=99999999999999999999-"}) {
    EXPECT_EQ(part(past), "416 bytes */10 ") << past;
  }
  for (const char* ignored :
       {"", "bytes=-", "bytes=4-2", "bytes=0-1,3-4", "pages=1-2", "bytes=a-"}) {
    EXPECT_EQ(part(ignored), "200  0123456789") << ignored;
  }
  for (const char* other : {"\"v0\"", "W/\"v1\"", "Sun, 14 Mar 2027 08:00:00 GMT"}) {
    EXPECT_EQ(part("bytes=2-4", other), "200  0123456789") << other;
  }
}

TEST_F(Negotiation, ARangeOfPiecesReadsOnlyThosePieces) {
  const std::string whole = "0123456789";
  std::vector<std::size_t> read;
  handler = [&](const Request& /*request*/) {
    Response response = tagged({.size = 10, .piece_size = 3});
    response.pieces = [&](std::size_t index) {
      read.push_back(index);
      return whole.substr(3 * index, 3);
    };
    return response;
  };
  EXPECT_THAT(answer_to(get("/", "Range: bytes=4-6\r\n")), is_answer(206, "Content-Length: 3\r\n"));
  EXPECT_TRUE(connections_become(0));
  EXPECT_THAT(read, ElementsAre(1, 2));
  for (std::size_t first = 0; first < 10; ++first) {
    for (std::size_t last = first; last < 10; ++last) {
      const std::string range = std::to_string(first) + "-" + std::to_string(last);
      ASSERT_THAT(answer_to(get("/", "Range: bytes=" + range + "\r\n")),
                  EndsWith("\r\n\r\n" + whole.substr(first, last - first + 1)));
    }
  }
  EXPECT_THAT(answer_to(head_request("/", "Range: bytes=4-6\r\n")),
              AllOf(is_answer(200, "Accept-Ranges: bytes\r\n"), HasSubstr("Length: 10\r\n")));
  EXPECT_THAT(answer_to(get("/", "If-None-Match: \"v1\"\r\n")),
              AllOf(is_answer(304, "Length: 10\r\n"), EndsWith("\r\n\r\n")));
}

}  // namespace
}  // namespace arbitro::http
