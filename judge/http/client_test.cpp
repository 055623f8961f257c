#include "http/client.hpp"

#include <cstdlib>

#include "base/errors.hpp"
#include "support/scratch.hpp"
#include "support/server_fixture.hpp"

namespace arbitro::http {
namespace {

using namespace std::chrono_literals;
using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Client : public ServerFixture {
 protected:
  Call call_to(const std::string& target, const std::string& host = "127.0.0.1") {
    if (!server) start();
    Call call;
    call.url = "http://" + host + ":" + std::to_string(server->port()) + target;
    return call;
  }
};

/// Sets an environment variable while this object lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) {
    const char* before = std::getenv(name);
    if (before != nullptr) before_ = before;
    setenv(name, value.c_str(), 1);
  }
  ~Variable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

TEST_F(Client, SendsAnyMethodAndBody) {
  Call call = call_to("/a/../b%20?c");
  EXPECT_EQ(fetch(call).body, "<GET /a/../b%20?c >");
  call.method = "HEAD";
  EXPECT_EQ(fetch(call).body, "");
  call.method = "DELETE";
  EXPECT_EQ(fetch(call).body, "<DELETE /a/../b%20?c >");
  call.method = "POST";
  call.body = std::string(3 * mebibyte, '\0');
  EXPECT_TRUE(fetch(call).body == "<POST /a/../b%20?c " + call.body + ">");
  call.url = call_to("/closed").url;
  EXPECT_EQ(fetch(call).status, 403);
}

TEST_F(Client, CarriesHeadersAndFollowsNoRedirect) {
  handler = [](const Request& request) {
    Response response = text_answer(request.header("authorization") + request.headers.at("x"), 303);
    response.headers = {{"Location", "/"},
                        {"Set-Cookie", "a=1"},
                        {"Set-Cookie", "b=2"},
                        {"Vary", "A"},
                        {"Vary", "B"}};
    return response;
  };
  Call call = call_to("/");
  call.headers = {{"authorization", "Bearer t"}, {"x", ""}};
  const Answer answer = fetch(call);
  EXPECT_EQ(answer.status, 303);
  EXPECT_EQ(answer.body, "Bearer t");
  EXPECT_EQ(answer.headers.at("location"), "/");
  EXPECT_EQ(answer.headers.at("set-cookie"), "a=1\nb=2");
  EXPECT_EQ(answer.headers.at("vary"), "A, B");
}

TEST_F(Client, RefusesWhatCannotBeSent) {
  Call call;
  for (const char* url : {"", "127.0.0.1", "file:///none", "http://", "http://127.0.0.1:port"}) {
    call.url = url;
    EXPECT_THAT([&] { fetch(call); }, ThrowsMessage<UsageError>(HasSubstr("not a URL"))) << url;
  }
  call = call_to("/");
  call.headers = {{"authorization", "a\r\nb: c"}};
  EXPECT_THAT([&] { fetch(call); }, ThrowsMessage<UsageError>(HasSubstr("'authorization'")));
}

TEST_F(Client, SaysWhyNoAnswerCame) {
  Call call = call_to("/held");
  call.timeout = 50ms;
  EXPECT_THAT([&] { fetch(call); }, ThrowsMessage<HostFault>(HasSubstr("timed out")));
  release();
  server->stop();
  call.timeout = 60s;
  EXPECT_THAT([&] { fetch(call); }, ThrowsMessage<HostFault>(HasSubstr("connect")));
}

TEST_F(Client, UsesAProxyOnlyForOtherMachines) {
  handler = [](const Request& request) { return text_answer(request.header("proxy-connection")); };
  const Variable proxy("http_proxy", call_to("").url);
  const Variable exceptions("no_proxy", "none.invalid");
  EXPECT_EQ(fetch(call_to("/")).body, "");
  EXPECT_EQ(fetch(call_to("/", "LocalHost")).body, "");
  EXPECT_NE(fetch(call_to("/", "contest.invalid")).body, "");
}

TEST_F(Client, ReachesAServerByIpv6) {
  if (try_read("/proc/net/if_inet6").value_or("").empty()) GTEST_SKIP() << "there is no IPv6";
  options.address = "::1";
  handler = [](const Request& request) { return text_answer(request.address); };
  EXPECT_EQ(fetch(call_to("/", "[::1]")).body, "::1");
}

TEST_F(Client, TrustsOnlyAKnownCertificateForTheRightName) {
  const Scratch scratch;
  const auto openssl = [&](const std::string& arguments) {
    Launch launch;
    launch.command = words_of("/usr/bin/env openssl " + arguments);
    launch.folder = scratch.path();
    return launch;
  };
  const Finished made = Running(openssl("req -x509 -newkey ed25519 -nodes -subj /CN=localhost "
                                        "-keyout key.pem -out site.pem"))
                            .wait();
  if (made.status == 127) GTEST_SKIP() << "there is no openssl";
  ASSERT_EQ(made.status, 0) << made;
  const std::string port = std::to_string(Server(options).port());
  const Running site(
      openssl("s_server -www -key key.pem -cert site.pem -accept 127.0.0.1:" + port));
  const auto outcome = [&](const std::string& host) -> std::string {
    Call call;
    call.url = "https://" + host + ":" + port;
    try {
      return std::to_string(fetch(call).status);
    } catch (const HostFault& fault) {
      return fault.what();
    }
  };
  EXPECT_TRUE(eventually([&] { return contains(outcome("localhost"), "certificate"); }));
  const Variable authorities("SSL_CERT_FILE", scratch / "site.pem");
  EXPECT_EQ(outcome("localhost"), "200");
  EXPECT_THAT(outcome("127.0.0.1"), HasSubstr("certificate"));
}

}  // namespace
}  // namespace arbitro::http
