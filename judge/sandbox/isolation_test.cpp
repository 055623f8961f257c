#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <future>

#include "support/command.hpp"
#include "support/sandbox_fixture.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Isolated : public SandboxTest {
 protected:
  /// Makes a file that anyone may read and write, so that only the sandbox protects it.
  Path canary(const std::string& name) const {
    const Path file = files.write(name, "canary");
    for (Path path = file; is_within(path, files.path()); path = path.parent_path()) {
      chmod(path.c_str(), path == file ? 0666 : 0777);
    }
    return file;
  }

  /// Runs the deed without a sandbox, to show that it would otherwise succeed.
  static std::string unconfined(const std::string& deed, const std::string& argument) {
    return Running({{build_folder() / "tests" / "misbehave", deed, argument}}).wait().out;
  }
};

template <typename Address>
Descriptor listen_at(int family, Address& address) {
  Descriptor listener(socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0));
  socklen_t size = sizeof address;
  checked(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(listen(listener.get(), 4), "listen");
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return listener;
}

TEST_P(Isolated, TheHostsFilesCannotBeRead) {
  const Path answer = canary("answer");
  EXPECT_EQ(unconfined("read", answer), "opened\n");
  for (const Path& path : {answer, files.path(), files / "scratch"}) {
    EXPECT_EQ(run("read", path).printed, "") << path;
  }
}

TEST_P(Isolated, AProblemInsideAVisibleFolderStaysHidden) {
  const Path library = canary("usr/lib/library");
  const Path answer = canary("usr/lib/problems/sum/answer");
  std::filesystem::create_symlink(answer, files / "usr/lib/link");
  request.visible = {files / "usr"};
  EXPECT_EQ(run("read", answer).printed, "opened\n");
  sandbox->hide(files / "usr/lib/problems");
  EXPECT_EQ(run("read", answer).printed, "");
  EXPECT_EQ(run("read", files / "usr/lib/link").printed, "");
  EXPECT_EQ(run("read", library).printed, "opened\n");
}

TEST_P(Isolated, EveryHiddenFolderIsFoundAmongThoseWithSimilarNames) {
  const std::vector answers{canary("a/answer"), canary("usr/a/answer"), canary("usr/b/answer"),
                            canary("usr-local/a/answer"), canary("z/answer")};
  const Path library = canary("usr/library");
  for (const Path& answer : answers) sandbox->hide(answer.parent_path());
  request.visible = {files / "usr", files / "usr-local", files / "z"};
  for (const Path& answer : answers) EXPECT_EQ(run("read", answer).printed, "") << answer;
  EXPECT_EQ(run("read", library).printed, "opened\n");
}

TEST_P(Isolated, WhatOneRunWasShownTheNextDoesNotSee) {
  const Path library = canary("toolchain/library");
  request.visible = {files / "toolchain"};
  EXPECT_EQ(run("read", library).printed, "opened\n");
  request.visible.clear();
  EXPECT_EQ(run("read", library).printed, "");
}

TEST_P(Isolated, VisibleFilesCannotBeChanged) {
  const Path library = canary("toolchain/library");
  request.visible = {files / "toolchain"};
  EXPECT_EQ(run("damage", library).printed, "");
  EXPECT_EQ(files.read("toolchain/library"), "canary");
  EXPECT_EQ(status(library).permissions(), std::filesystem::perms(0666));
}

TEST_P(Isolated, InputsAreOnlyCopies) {
  const Descriptor input = open_file(canary("input"), O_RDWR);
  request.standard_input = input.get();
  request.inputs["in"] = input.get();
  EXPECT_THAT(run("damage", "in").printed, HasSubstr("wrote"));
  run("damage", "/dev/stdin");
  EXPECT_EQ(files.read("input"), "canary");
}

TEST_P(Isolated, NoVariableOrDescriptorOfTheJudgeIsInherited) {
  setenv("CANARY", "secret", 1);
  const Descriptor leaky(open(canary("open").c_str(), O_RDONLY));
  Sandbox late({build_folder() / "bin" / "arbitro-sandbox", files / "scratch", 1,
                GetParam().isolation, GetParam().accounting});
  const Descriptor printed = open_file(files / "printed", O_RDWR | O_CREAT);
  request.environment = {"GIVEN=1"};
  request.standard_output = printed.get();
  late.run(request_for("show-inheritance"));
  EXPECT_THAT(files.read("printed"),
              AllOf(HasSubstr("GIVEN=1"), Not(HasSubstr("CANARY")), Not(HasSubstr("descriptor"))));
}

TEST_P(Isolated, TheProgramHasNoPrivileges) {
  const std::string status = run("show-status").printed;
  EXPECT_THAT(status, AllOf(HasSubstr("CapPrm:\t0000000000000000"), HasSubstr("NoNewPrivs:\t1"),
                            HasSubstr("Seccomp:\t2"), HasSubstr("SigBlk:\t0000000000000000"),
                            HasSubstr("SigIgn:\t0000000000000000")));
}

TEST_P(Isolated, SocketsAreRefused) {
  sockaddr_in internet{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  sockaddr_un local{AF_UNIX};
  (files / "socket").string().copy(local.sun_path, sizeof local.sun_path - 1);
  const Descriptor first = listen_at(AF_INET, internet);
  const Descriptor second = listen_at(AF_UNIX, local);
  request.visible = {files / "socket"};
  chmod(local.sun_path, 0777);
  EXPECT_EQ(unconfined("connect-local", files / "socket"), "connected\n");
  EXPECT_EQ(run("connect-local", files / "socket").printed, "");
  EXPECT_EQ(run("connect", ntohs(internet.sin_port)).printed, "");
}

TEST_P(Isolated, OtherProcessesAreOutOfReach) {
  const Running bystander({{build_folder() / "tests" / "misbehave", "sleep", "60000"}});
  EXPECT_THAT(unconfined("reach-process", std::to_string(bystander.id())), HasSubstr("signalled"));
  const Result result = run("reach-process", bystander.id());
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.printed, "");
}

TEST_P(Isolated, IoUringAnd32BitCallsAreRefused) {
  EXPECT_EQ(run("io-uring").printed, "");
  EXPECT_EQ(run("call-32-bit").printed, "");
}

TEST_P(Isolated, NothingIsLeftForALaterOrParallelRun) {
  const Descriptor printed = open_file(files / "printed", O_RDWR | O_CREAT);
  const std::string mark = files.path().filename().string() + " leaver";
  RunRequest leaver = request_for("leave-traces", std::to_string(getpid()) + " " + mark);
  leaver.standard_output = printed.get();
  auto parallel = std::async(std::launch::async, [&] { return sandbox->run(leaver); });
  ASSERT_TRUE(eventually([&] { return size_of(printed.get()) > 0; }));
  EXPECT_EQ(run("find-traces", getpid()).printed, "");
  EXPECT_EQ(parallel.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
  for (const pid_t process : programs_with(mark)) kill(process, SIGUSR1);
  EXPECT_TRUE(parallel.get().outcome.succeeded());
  for (int helper = 0; helper < 2; ++helper) EXPECT_EQ(run("find-traces", getpid()).printed, "");
}

INSTANTIATE_TEST_SUITE_P(, Isolated, tiers_with({Isolation::namespaces, Isolation::landlock}),
                         tier_name);

}  // namespace
}  // namespace arbitro::sandbox
