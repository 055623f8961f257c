// These tests check what the server refuses, and how it says so.
#include <sys/resource.h>

#include "support/captured_log.hpp"
#include "support/server_fixture.hpp"

namespace arbitro::http {
namespace {

using namespace std::chrono_literals;
using namespace test;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Limits = ServerFixture;

auto is_busy(const std::string& text) {
  return AllOf(is_answer(503, text), HasSubstr("Retry-After: 2\r\n"));
}

// Where a case has no text, libmicrohttpd may refuse the request itself, in words of its own.
TEST_F(Limits, AnUnclearRequestIsRefusedAndNothingAfterItIsRead) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {get("/a", "Transfer-Encoding: chunked\r\n") + "0\r\n\r\n", 411, "</a length_required"},
      {post_head("/", 0, "Transfer-Encoding: chunked\r\n"), 411, "Transfer-Encoding"},
      {post_head("/", 0, "Content-Length: 5\r\n"), 400, "one Content-Length"},
      {get("/", "Content-Length: 0, 5\r\n"), 400, ""},
      {post_head("/", -1), 400, ""},
      {get("/", "Content-Length: 99999999999999999999999\r\n"), 413, ""},
      {get("/", "Content-Length: 18446744073709551610\r\n"), 413, "at most 128 MiB"},
      {get("/", "Content-Length : 5\r\n"), 400, ""},
      {get("/", "X: a\rContent-Length: 5\r\n"), 400, ""},
      {get("/", "Host: there\r\n"), 400, "several Host"},
      {get("/", "Expect: wonders\r\n"), 417, "100-continue"},
      {get("a"), 400, "slash"},
      {get("/a\x1b"), 400, "control character"},
      {"PRI * HTTP/2.0\r\n\r\n", 505, ""}};
  for (const auto& [request, status, text] : cases) {
    EXPECT_THAT(sent(request + get("/next")).read_to_end(),
                AllOf(is_answer(status, text), Not(HasSubstr("/next"))))
        << request;
  }
  for (const std::string& request :
       {get("/", "Transfer-Encoding: gzip\r\n"), std::string("\x16\x03\x01\r\n\r\n")}) {
    EXPECT_THAT(sent(request + get("/next")).read_to_end(), Not(HasSubstr("<GET"))) << request;
  }
  EXPECT_TRUE(connections_become(0));
}

TEST_F(Limits, ABodyThatEndsEarlyIsNeverHandled) {
  limits.body_time = 20ms;
  EXPECT_THAT(answer_to(post_head("/", 5) + "abc"), Not(HasSubstr("<POST")));
  EXPECT_TRUE(connections_become(0));
}

TEST_F(Limits, AHeadHasALargestSize) {
  limits.head = kibibyte;
  const auto head_of_size = [](std::size_t size) {
    return get("/a", "X: " + std::string(size - get("/a", "X: \r\n").size(), 'x') + "\r\n");
  };
  EXPECT_THAT(answer_to(head_of_size(1024)), is_answer(200, "<GET /a"));
  EXPECT_THAT(answer_to(head_of_size(1025)), AllOf(is_answer(431, "1 KiB"), HasSubstr("</a ")));
  EXPECT_THAT(answer_to(get("/" + std::string(100'000, 'x'))), is_answer(414, ""));
  std::string headers;
  for (int i = 0; i < 99; ++i) headers += "X: 1\r\n";
  EXPECT_THAT(answer_to(get("/a", headers)), is_answer(200, "<GET /a"));
  EXPECT_THAT(answer_to(get("/a", headers + "X: 1\r\n")), is_answer(431, "100 headers"));
}

TEST_F(Limits, AHeadOfTheDefaultSizeFitsInTheLibrarysMemory) {
  std::string headers = "Cookie: a=" + std::string(8000, 'x') + "\r\n";
  for (int i = 0; i < 97; ++i) headers += "X: 1\r\n";
  const std::string padding(limits.head - get("/?", headers).size(), 'q');
  EXPECT_THAT(answer_to(get("/?" + padding, headers)), is_answer(200, "q >"));
  EXPECT_THAT(answer_to(get("/?q" + padding, headers)), is_answer(431, "16 KiB"));
}

TEST_F(Limits, AClientThatIsStillSendingSeesItsRefusal) {
  EXPECT_THAT(answer_to(post_head("/closed", 32 * mebibyte) + std::string(32 * mebibyte, 'x')),
              is_answer(403, "no room"));
}

TEST_F(Limits, ASlowHeadIsRefusedEvenIfItNeverPauses) {
  limits.head_time = 500ms;
  // The head is sent before the server starts, so the connection never looks unused.
  server.emplace(options);
  Socket socket = sent("GET /a HTTP/1.1\r\nX: ");
  server->start(*this);
  EXPECT_TRUE(eventually([&] { return !socket.send("x") || !server->counts().answers.empty(); }));
  EXPECT_THAT(socket.read_to_end(), is_answer(408, "within 500 ms"));
}

TEST_F(Limits, AnUnusedConnectionIsClosedInSilence) {
  limits.head_time = 20ms;
  EXPECT_EQ(sent("").read_to_end(), "");
}

TEST_F(Limits, AnIdleConnectionIsClosedInSilence) {
  limits.idle_time = 20ms;
  EXPECT_THAT(sent(get("/")).read_to_end(), EndsWith("<GET /? >"));
}

TEST_F(Limits, ABodyEarnsItsTimeByComing) {
  limits.body_time = 20ms;
  limits.slowest_rate = 10;
  limits.small_body = 4;
  Socket steady = sent(post_head("/", 1001) + std::string(1000, 'x'));
  EXPECT_THAT(sent(post_head("/", mebibyte) + "x").read_to_end(),
              is_answer(408, "within 20 ms, and a second more for each 10 B"));
  steady.send("y");
  EXPECT_TRUE(steady.read_until("xy>"));
}

TEST_F(Limits, AClientThatDoesNotTakeItsAnswerIsClosed) {
  limits.body_time = 20ms;
  limits.slowest_rate = gibibyte;
  handler = [](const Request& /*request*/) { return text_answer(std::string(64 * mebibyte, 'x')); };
  Socket socket = sent(get("/"));
  ASSERT_TRUE(socket.read_until("200 OK"));
  EXPECT_TRUE(connections_become(0));
  EXPECT_LT(socket.read_to_end().size(), 64 * mebibyte);
}

TEST_F(Limits, LargeBodiesShareAnAllowance) {
  limits.all_bodies = mebibyte;
  limits.body_time = 1h;
  const std::string request = post_head("/", mebibyte) + std::string(mebibyte, 'x');
  Socket first = sent(post_head("/", 100 * kibibyte, "Expect: 100-continue\r\n"));
  ASSERT_TRUE(first.read_until("Continue"));
  EXPECT_THAT(answer_to(request), is_busy("limit of 1 MiB"));
  EXPECT_THAT(answer_to(post_head("/", 5000) + std::string(5000, 'x')), is_answer(200, "x>"));
  EXPECT_THAT(sent(post_head("/", mebibyte + 1)).read_to_end(), is_answer(413, "at most 1 MiB"));
  first.close();
  ASSERT_TRUE(connections_become(0));
  for (int i = 0; i < 2; ++i) EXPECT_TRUE(answer_to(request).ends_with("xxx>"));
}

TEST_F(Limits, SmallBodiesShareAnotherForWhatHasComeAndTinyOnesNeedNone) {
  limits.all_small_bodies = 8 * kibibyte;
  const auto request = [](const std::string& path, Bytes size) {
    return post_head(path, size) + std::string(size, 'x');
  };
  Socket announced = sent(post_head("/", 8 * kibibyte, "Expect: 100-continue\r\n"));
  ASSERT_TRUE(announced.read_until("Continue"));
  Socket first = sent(request("/held", 8 * kibibyte));
  ASSERT_TRUE(held_become(1));
  EXPECT_THAT(answer_to(request("/", limits.tiny_body + 1)), is_busy("limit of 8 KiB"));
  EXPECT_THAT(answer_to(request("/", limits.tiny_body)), is_answer(200, "x>"));
  release();
  ASSERT_TRUE(first.read_until("x>"));
  EXPECT_THAT(answer_to(request("/", 8 * kibibyte)), is_answer(200, "x>"));
}

TEST_F(Limits, TooManyConnectionsAreRefusedUntilOneCloses) {
  limits.connections = 2;
  Socket events = sent(get("/events?a"));
  const Socket other = sent(get("/"));
  ASSERT_TRUE(events.read_until("retry"));
  ASSERT_TRUE(connections_become(2));
  EXPECT_THAT(answer_to(get("/a")), is_busy("the server has reached its limit of 2 connections"));
  std::vector<Socket> silent;
  silent.reserve(200);
  for (int i = 0; i < 200; ++i) silent.push_back(sent(""));
  for (Socket& socket : silent) ASSERT_EQ(socket.read_to_end(), "");
  events.close();
  ASSERT_TRUE(connections_become(1));
  EXPECT_THAT(answer_to(get("/")), is_answer(200, "<GET"));
}

TEST_F(Limits, AnAddressHasALimitUnlessItIsTheProxy) {
  limits.connections_per_address = 1;
  for (const bool behind_proxy : {false, true}) {
    options.behind_proxy = behind_proxy;
    start();
    Socket first = sent(get("/"));
    ASSERT_TRUE(first.read_until(">"));
    EXPECT_THAT(answer_to(get("/")),
                behind_proxy ? is_answer(200, "<GET")
                             : is_answer(503, "your address has reached its limit of 1"));
  }
}

TEST_F(Limits, VisitorsStreamsAreLimitedByForwardedAddressAndInTotal) {
  options.behind_proxy = true;
  limits.anonymous_streams_per_address = 1;
  limits.anonymous_streams = 2;
  const auto from = [&](const std::string& address, const std::string& target) {
    return sent(get(target, "X-Forwarded-For: " + address + "\r\n"));
  };
  Socket first = from("192.0.2.1", "/visitor-events?a");
  ASSERT_TRUE(first.read_until("retry"));
  EXPECT_THAT(from("192.0.2.1", "/visitor-events?b").read_to_end(),
              is_busy("your address has reached its limit of 1 event streams"));
  Socket second = from("192.0.2.2", "/visitor-events?c");
  ASSERT_TRUE(second.read_until("retry"));
  EXPECT_THAT(from("192.0.2.3", "/visitor-events?d").read_to_end(),
              is_busy("the server has reached its limit of 2 event streams"));
  EXPECT_TRUE(from("192.0.2.1", "/events?user").read_until("retry"));
  first.close();
  ASSERT_TRUE(connections_become(1));
  EXPECT_TRUE(from("192.0.2.1", "/visitor-events?e").read_until("retry"));
}

TEST_F(Limits, VisitorsStreamsMakeRoomWhenTheServerIsFull) {
  limits.connections = 2;
  std::vector<Socket> sockets;
  for (const char* target : {"/visitor-events?a", "/visitor-events?b", "/events?c", "/events?d"}) {
    sockets.push_back(sent(get(target)));
    ASSERT_TRUE(sockets.back().read_until("retry: 3000\n\n")) << target;
  }
  for (const int visitor : {0, 1}) EXPECT_THAT(sockets[visitor].read_to_end(), EndsWith("\n\n"));
  EXPECT_THAT(answer_to(get("/")), is_busy("limit of 2 connections"));
  server->publish({"c", "d"}, "news", "");
  for (const int user : {2, 3}) EXPECT_TRUE(sockets[user].read_until("news"));
}

TEST_F(Limits, CostlyRequestsWaitInAQueueOfTheirOwn) {
  limits.waiting_requests = 3;
  std::vector<Socket> sockets;
  sockets.reserve(6);
  for (int i = 0; i < 6; ++i) sockets.push_back(sent(get("/costly-held", "Connection: close\r\n")));
  ASSERT_TRUE(eventually([&] { return server->counts().answers[503] == 1; }));
  ASSERT_TRUE(held_become(2));
  EXPECT_THAT(answer_to(get("/costly")), is_busy("limit of 3 waiting requests"));
  EXPECT_THAT(answer_to(get("/")), is_answer(200, "<GET"));
  release();
  for (Socket& socket : sockets) socket.read_to_end();
  EXPECT_EQ(server->counts().answers[200], 6);
}

TEST_F(Limits, AcceptingGoesOnAfterAShortageOfFiles) {
  const CapturedLog log;
  start();
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  // The limit leaves one free descriptor, which the client takes.
  const int lowest_free = memory_file().get();
  const rlimit scarce{static_cast<rlim_t>(lowest_free) + 1, files.rlim_max};
  ASSERT_EQ(setrlimit(RLIMIT_NOFILE, &scarce), 0);
  Socket socket = sent(get("/"));
  EXPECT_TRUE(eventually([&] { return log.has("new connections must wait"); }));
  const std::size_t accepted = server->counts().connections;
  setrlimit(RLIMIT_NOFILE, &files);
  EXPECT_EQ(accepted, 0);
  EXPECT_TRUE(socket.read_until("<GET /? >"));
}

}  // namespace
}  // namespace arbitro::http
