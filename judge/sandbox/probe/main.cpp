// arbitro-probe: the test program that `arbitro doctor` runs in the sandbox. Its first argument
// selects a rule to break. Every case terminates by itself, even if the sandbox fails to stop it.

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <string>
#include <string_view>

int main(int count, char** arguments) {
  const std::string_view mode = count > 1 ? arguments[1] : "";
  const char* target = count > 2 ? arguments[2] : "";
  if (mode == "succeed") return 0;
  if (mode == "abort") std::abort();
  if (mode == "sleep") return static_cast<int>(sleep(5));
  if (mode == "spin") {
    while (std::clock() < 5 * CLOCKS_PER_SEC) {
    }
    return 0;
  }
  if (mode == "allocate" || mode == "print") {
    const std::string block(std::size_t{mode == "print" ? 4U : 128U} << 20U, 'x');
    return write(STDOUT_FILENO, block.data(), mode == "print" ? block.size() : 1) < 0 ? 1 : 0;
  }
  if (mode == "fail-to-read") return open(target, O_RDONLY) < 0 ? 0 : 1;
  if (mode == "fail-to-make-socket") return socket(AF_INET, SOCK_STREAM, 0) < 0 ? 0 : 1;
  if (mode == "fail-to-signal") {
    // Signal 0 only tests whether the process can be signalled. In a pid namespace the probe is
    // process 2, so a judge's id of 1 or 2 would name a process of the sandbox; that case passes.
    const auto judge = static_cast<pid_t>(std::strtol(target, nullptr, 10));
    return (getpid() == 2 && judge <= 2) || kill(judge, 0) < 0 ? 0 : 1;
  }
  return 2;
}
