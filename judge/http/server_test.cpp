// These tests cover requests, answers and streams, and how the server starts and stops.
#include <future>
#include <thread>

#include "base/errors.hpp"
#include "support/server_fixture.hpp"

namespace arbitro::http {
namespace {

using namespace std::chrono_literals;
using namespace test;
using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

class Serving : public ServerFixture {
 protected:
  Socket stream(const std::string& topics) {
    Socket socket = sent(get("/events?" + topics));
    EXPECT_TRUE(socket.read_until("retry: 3000\n\n"));
    socket.forget();
    return socket;
  }

  void answer_with(const Response& response) {
    handler = [response](const Request& /*request*/) { return response; };
  }
};

TEST_F(Serving, GivesTheHandlerTheWholeRequest) {
  std::promise<Request> seen;
  handler = [&](const Request& request) {
    seen.set_value(request);
    return text_answer("made", 201);
  };
  Socket socket = sent(post_head("/a%20b?c=d?e", 4,
                                 "X-A: 1\r\nCookie: a=1\r\nx-a:  2 \r\nCookie: b=2\r\n"
                                 "X-Forwarded-For: 10.0.0.1\r\n") +
                       "bod");
  const Instant before_last_byte = now();
  socket.send("y");
  ASSERT_TRUE(socket.read_until("made"));
  EXPECT_THAT(socket.received(),
              AllOf(is_answer(201, "Created\r\n"), HasSubstr("Content-Length: 4\r\n"),
                    HasSubstr("Content-Type: text/plain\r\n"),
                    ContainsRegex("Date: [A-Z].., [0-9]{2} [A-Z].. 2... ..:..:.. GMT\r\n")));
  const Request request = seen.get_future().get();
  EXPECT_EQ(request.method, "POST");
  EXPECT_EQ(request.path, "/a%20b");
  EXPECT_EQ(request.query, "c=d?e");
  EXPECT_EQ(request.header("x-a"), "1, 2");
  EXPECT_EQ(request.header("cookie"), "a=1; b=2");
  EXPECT_EQ(request.body, "body");
  EXPECT_EQ(request.address, "127.0.0.1");
  EXPECT_GE(request.received, before_last_byte);
  EXPECT_THAT(server->counts().answers, testing::ElementsAre(testing::Pair(201, 1)));
}

TEST_F(Serving, BehindAProxyTheClientIsTheLastForwardedAddress) {
  options.behind_proxy = true;
  handler = [](const Request& request) { return text_answer("<" + request.address + ">"); };
  const auto client = [&](const std::string& chain) {
    return answer_to(get("/", "X-Forwarded-For: " + chain + "\r\n"));
  };
  EXPECT_THAT(client("10.0.0.1, 10.0.0.2"), EndsWith("<10.0.0.2>"));
  EXPECT_THAT(client("10.0.0.1\r\nX-Forwarded-For: 2001:DB8:0::1"), EndsWith("<2001:db8::1>"));
  EXPECT_THAT(client("::ffff:10.0.0.3"), EndsWith("<10.0.0.3>"));
  EXPECT_THAT(client("10.0.0.1, unknown"), EndsWith("<127.0.0.1>"));
  EXPECT_THAT(answer_to(get("/")), EndsWith("<127.0.0.1>"));
}

TEST_F(Serving, AnswersPipelinedRequestsInOrderHoweverTheyAreCut) {
  const std::string text = get("/1") + post_head("/2", 2) + "ab\r\n" + get("http://here/3?q") +
                           get("/4", "Connection: close\r\n") + get("/never");
  for (const std::size_t step : {std::size_t{1}, std::size_t{7}, text.size()}) {
    Socket socket = sent("");
    for (std::size_t at = 0; at < text.size(); at += step) socket.send(text.substr(at, step));
    EXPECT_THAT(socket.read_to_end(),
                ContainsRegex("<GET /1. >.*<POST /2. ab>.*<GET /3.q >.*close.*<GET /4. >$"));
  }
}

TEST_F(Serving, ClosesAfterHttp10UnlessAskedNotTo) {
  Socket socket = sent("GET /1 HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
  ASSERT_TRUE(socket.read_until("<GET /1? >"));
  EXPECT_THAT(socket.received(), HasSubstr("Connection: Keep-Alive\r\n"));
  socket.send("GET /2 HTTP/1.0\r\n\r\n");
  EXPECT_THAT(socket.read_to_end(), AllOf(HasSubstr("Connection: close"), EndsWith("<GET /2? >")));
}

TEST_F(Serving, AsksForAnExpectedBodyOnlyIfItIsWanted) {
  limits.small_body = 4;
  const std::string expect = "Expect: 100-Continue\r\n";
  for (const std::string body : {"tiny", "larger"}) {
    Socket socket = sent(post_head("/", std::ssize(body), expect));
    ASSERT_TRUE(socket.read_until("HTTP/1.1 100 Continue\r\n\r\n"));
    socket.send(body);
    EXPECT_TRUE(socket.read_until(body + ">"));
  }
  EXPECT_EQ(admissions, 1);
  EXPECT_THAT(sent(post_head("/closed", 5, expect)).read_to_end(), is_answer(403, "no room for 5"));
}

TEST_F(Serving, SendsNoBodyForHead204Or304) {
  EXPECT_THAT(answer_to(head_request("/a")),
              AllOf(is_answer(200, "Content-Length: 10\r\n"), EndsWith("\r\n\r\n")));
  EXPECT_THAT(answer_to(head_request("/events?a")), EndsWith("\r\n\r\n"));
  for (const int status : {204, 304}) {
    answer_with(text_answer("body", status));
    EXPECT_THAT(answer_to(get("/")), AllOf(is_answer(status, "Date"), EndsWith("\r\n\r\n")));
  }
}

TEST_F(Serving, AFailingApplicationGivesA500) {
  handler = [](const Request& /*request*/) -> Response { throw std::runtime_error("secret"); };
  EXPECT_THAT(answer_to(get("/")),
              AllOf(is_answer(500, "internal_error"), Not(HasSubstr("secret"))));
  EXPECT_THAT(answer_to(get("/broken-cost")), is_answer(500, "internal_error"));
  EXPECT_THAT(sent(post_head("/broken-admit", mebibyte)).read_to_end(),
              is_answer(500, "internal_error"));
  EXPECT_THAT(answer_to(get("/broken-refusal")), is_answer(500, "\r\n\r\nthe server failed"));
}

TEST_F(Serving, NoHeaderCanChangeTheFormOfTheAnswer) {
  Response response = text_answer("body");
  for (const auto& header : Headers{{"Location", "/\r\nEvil: 1"}, {"Evil: 1\r\nA", "b"}}) {
    response.headers = {header};
    answer_with(response);
    EXPECT_THAT(answer_to(get("/")), AllOf(is_answer(500, "failed"), Not(HasSubstr("Evil"))));
  }
  response.headers = {{"content-length", "999"}, {"Set-Cookie", "a=ü"}};
  answer_with(response);
  EXPECT_THAT(answer_to(get("/")), AllOf(is_answer(200, "a=ü\r\n"), Not(HasSubstr(": 999"))));
}

TEST_F(Serving, FetchesPiecesAsTheClientTakesThem) {
  std::atomic<std::size_t> fetched = 0;
  Response response;
  response.size = 64 * mebibyte;
  response.pieces = [&](std::size_t index) {
    ++fetched;
    return std::string(mebibyte, static_cast<char>('0' + index));
  };
  answer_with(response);
  EXPECT_THAT(answer_to(head_request("/")), HasSubstr("Content-Length: 67108864\r\n"));
  EXPECT_EQ(fetched, 0);
  Socket socket = sent(get("/", "Connection: close\r\n"));
  ASSERT_TRUE(socket.read_until("\r\n\r\n0"));
  EXPECT_LT(fetched, 64);
  std::string whole;
  for (char byte = '0'; byte < '0' + 64; ++byte) whole.append(mebibyte, byte);
  EXPECT_TRUE(socket.read_to_end().ends_with("\r\n\r\n" + whole));
  EXPECT_EQ(fetched, 64);
}

TEST_F(Serving, PiecesThatDoNotAddUpEndTheConnection) {
  Response response;
  response.size = 4;
  for (const std::string second : {"", "cde"}) {
    response.pieces = [second](std::size_t index) { return index == 0 ? "ab" : second; };
    answer_with(response);
    EXPECT_THAT(sent(get("/")).read_to_end(), EndsWith("\r\n\r\nab"));
  }
}

TEST_F(Serving, OutlivesClientsThatLeaveDuringAnAnswer) {
  answer_with(text_answer(std::string(16 * mebibyte, 'x')));
  sent(get("/held")).close();
  ASSERT_TRUE(held_become(1));
  release();
  EXPECT_TRUE(sent(get("/")).read_until("xxx"));
  EXPECT_TRUE(connections_become(0));
}

TEST_F(Serving, ADelayedAnswerWaitsWithoutHoldingAThread) {
  handler = [](const Request& request) {
    Response response = text_answer("<" + request.path + ">");
    if (request.path == "/costly-soon") response.delay = 1ms;
    if (request.path == "/costly-held") response.delay = 1h;
    return response;
  };
  release();
  std::vector<Socket> delayed;
  delayed.reserve(5);
  for (int i = 0; i < 5; ++i) delayed.push_back(sent(get("/costly-held")));
  ASSERT_TRUE(held_become(5));
  EXPECT_THAT(answer_to(get("/costly-soon")), is_answer(200, "</costly-soon>"));
  EXPECT_EQ(server->counts().answers[200], 1);
  server->stop();
  for (Socket& socket : delayed) EXPECT_THAT(socket.read_to_end(), is_answer(200, "held>"));
}

TEST_F(Serving, StreamsGoOnWhileEveryHandlerIsBusy) {
  Socket events = stream("a");
  std::vector<Socket> busy;
  busy.reserve(9);
  for (int i = 0; i < 9; ++i) busy.push_back(sent(get("/held")));
  ASSERT_TRUE(held_become(8));
  server->publish({"a"}, "news", "");
  EXPECT_TRUE(events.read_until("news"));
}

TEST_F(Serving, AnEndedStreamIsReleasedWhileOlderConnectionsStay) {
  limits.idle_time = 1h;
  Socket older = sent(get("/"));
  ASSERT_TRUE(older.read_until(">"));
  const Socket events = stream("a");
  server->disconnect("a");
  EXPECT_TRUE(connections_become(1));
  older.send(get("/again"));
  EXPECT_TRUE(older.read_until("/again"));
}

TEST_F(Serving, AStreamGetsEachEventOfItsTopicsOnce) {
  Socket both = sent(get("/events?a,b"));
  ASSERT_TRUE(both.read_until("\r\n\r\nretry: 3000\n\n"));
  EXPECT_THAT(both.received(),
              AllOf(is_answer(200, "Content-Type: text/event-stream\r\n"),
                    HasSubstr("Cache-Control: no-store\r\n"), Not(HasSubstr("Content-Length")),
                    HasSubstr("X-Accel-Buffering: no\r\n")));
  both.forget();
  Socket other = stream("c");
  server->publish({"a", "b"}, "first", "1");
  server->publish({"b", "c"}, "second\nid: 1", "2\n\nevent: x\rid: 2");
  server->disconnect("b");
  const std::string second =
      "event: second id: 1\ndata: 2\ndata: \ndata: event: x\ndata: id: 2\n\n";
  EXPECT_EQ(both.read_to_end(), "event: first\ndata: 1\n\n" + second);
  server->publish({"c"}, "third", "");
  ASSERT_TRUE(other.read_until("third\ndata: \n\n"));
  EXPECT_EQ(other.received(), second + "event: third\ndata: \n\n");
}

TEST_F(Serving, ADisconnectionAlsoEndsAStreamThatIsBeingOpened) {
  Socket barred = sent(get("/held-events?a"));
  Socket other = sent(get("/held-events?b"));
  ASSERT_TRUE(held_become(2));
  server->disconnect("a");
  release();
  ASSERT_TRUE(other.read_until("retry"));
  server->publish({"a", "b"}, "news", "");
  EXPECT_TRUE(other.read_until("news"));
  EXPECT_THAT(barred.read_to_end(), EndsWith("retry: 3000\n\n"));
}

TEST_F(Serving, AQuietStreamGetsCommentsAndIsNotIdle) {
  limits.keep_alive_time = 20ms;
  limits.idle_time = 1ms;
  EXPECT_TRUE(sent(get("/events?a")).read_until(":\n\n:\n\n:\n\n"));
}

TEST_F(Serving, TheOldestStreamOfAFirstTopicMakesRoom) {
  limits.streams_per_topic = 2;
  Socket bystander = stream("b,a");
  Socket oldest = stream("a,b");
  Socket older = stream("a");
  Socket newest = stream("a");
  server->publish({"a"}, "news", "");
  EXPECT_EQ(oldest.read_to_end(), "");
  for (Socket* socket : {&bystander, &older, &newest}) EXPECT_TRUE(socket->read_until("news"));
}

TEST_F(Serving, AStreamCatchesUpUnlessItIsTooFarBehind) {
  limits.stream_backlog = mebibyte;
  Socket late = stream("all,late");
  Socket deaf = stream("all,deaf");
  std::string expected;
  for (int i = 0; i < 90; ++i) {
    const std::string data = std::string(10'000, 'x') + std::to_string(i);
    server->publish({"all"}, "e", data);
    expected += "event: e\ndata: " + data + "\n\n";
  }
  ASSERT_TRUE(late.read_until("x89\n\n"));
  EXPECT_TRUE(late.received() == expected);
  server->publish({"deaf"}, "e", std::string(8 * mebibyte, 'x'));
  EXPECT_TRUE(connections_become(1));
}

TEST_F(Serving, HoldsAThousandStreamsAndNoticesWhenTheyGo) {
  limits.keep_alive_time = 1h;
  std::vector<Socket> sockets;
  sockets.reserve(1000);
  for (int i = 0; i < 1000; ++i) sockets.push_back(stream(std::to_string(i) + ",all"));
  EXPECT_EQ(server->counts().streams, 1000);
  server->publish({"all"}, "news", "");
  for (Socket& socket : sockets) ASSERT_TRUE(socket.read_until("news"));
  sockets.clear();
  EXPECT_TRUE(connections_become(0));
  EXPECT_EQ(server->counts().streams, 0);
}

TEST_F(Serving, StoppingFinishesTheAnswersThatAreUnderWay) {
  Socket idle = sent(get("/"));
  ASSERT_TRUE(idle.read_until(">"));
  Socket events = stream("a");
  Socket busy = sent(get("/held"));
  ASSERT_TRUE(held_become(1));
  const std::jthread stopper([&] { server->stop(); });
  EXPECT_THAT(idle.read_to_end(), EndsWith("<GET /? >"));
  EXPECT_EQ(events.read_to_end(), "");
  EXPECT_THROW(Socket{server->port()}, HostFault);
  release();
  EXPECT_THAT(busy.read_to_end(), is_answer(200, "Connection: close"));
}

TEST_F(Serving, StoppingGivesUpOnAStalledClient) {
  limits.body_time = 1h;
  Socket stalled = sent(post_head("/", 1, "Expect: 100-continue\r\n"));
  ASSERT_TRUE(stalled.read_until("Continue"));
  server->stop();
  EXPECT_THAT(stalled.read_to_end(), EndsWith("Continue\r\n\r\n"));
  EXPECT_EQ(server->counts().connections, 0);
  EXPECT_THROW(server->start(*this), UsageError);
}

TEST_F(Serving, APortIsOneServersAndIsFreeAtOnceAfterIt) {
  options.address = "localhost";
  Socket open = sent(get("/"));
  ASSERT_TRUE(open.read_until(">"));
  options.port = server->port();
  EXPECT_THAT([&] { const Server second(options); },
              ThrowsMessage<UsageError>(HasSubstr("stop the program that has this port")));
  start();
  EXPECT_THAT(answer_to(get("/")), is_answer(200, "<GET"));
  options.address = "127.0.0.1:80";
  EXPECT_THAT([&] { const Server second(options); },
              ThrowsMessage<UsageError>(HasSubstr("not an IP address")));
}

TEST_F(Serving, NoChildInheritsADescriptor) {
  const auto inherited = [] {
    int count = 0;
    for (int number = 0; number < 1024; ++number) count += fcntl(number, F_GETFD) == 0 ? 1 : 0;
    return count;
  };
  const int before = inherited();
  const Socket events = stream("a");
  EXPECT_EQ(inherited(), before);
}

}  // namespace
}  // namespace arbitro::http
