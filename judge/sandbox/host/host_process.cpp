#include "sandbox/host/host_process.hpp"

#include <unistd.h>

#include <csignal>
#include <thread>

#define BOOST_PROCESS_USE_STD_FS
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#endif

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {
namespace {

namespace process = boost::process;

/// Returns a Boost.Process hook that runs in the child between fork and exec. The hook installs
/// `sources` as descriptors 0, 1, 2 and so on, changes to "/", starts a session and unblocks
/// signals.
template <std::size_t count>
auto with_descriptors(std::array<int, count> sources) {
  return process::extend::on_exec_setup([sources](auto& /*executor*/) {
    std::array<int, count> copies{};
    for (std::size_t i = 0; i < count; ++i) copies[i] = fcntl(sources[i], F_DUPFD_CLOEXEC, count);
    for (std::size_t i = 0; i < count; ++i) dup2(copies[i], static_cast<int>(i));
    sigset_t none;
    sigemptyset(&none);
    if (chdir("/") < 0 || setsid() < 0 || sigprocmask(SIG_SETMASK, &none, nullptr) < 0) _exit(127);
  });
}

}  // namespace

struct HelperProcess::Child {
  process::child process;
};

HelperProcess::HelperProcess(const Path& program, int socket) {
  static_assert(helper_socket_number == 3);
  const Descriptor nothing = open_file("/dev/null", O_RDWR);
  try {
    child_ = std::make_unique<Child>(process::child(
        process::exe = program.string(), process::environment(),
        with_descriptors(std::array{nothing.get(), nothing.get(), nothing.get(), socket})));
  } catch (const std::system_error& error) {
    throw_system_fault("start " + program.string(), error.code().value());
  }
}

HelperProcess::~HelperProcess() {
  std::error_code ignored;
  child_->process.wait(ignored);
}

std::optional<std::string> run_host_command(const std::vector<std::string>& command,
                                            std::chrono::seconds limit) {
  const Descriptor nothing = open_file("/dev/null", O_RDONLY);
  const Descriptor output = memory_file();
  const Descriptor errors = memory_file();
  try {
    process::child child(process::exe = command.at(0),
                         process::args = std::vector(command.begin() + 1, command.end()),
                         with_descriptors(std::array{nothing.get(), output.get(), errors.get()}));
    // Poll, because Boost's wait_for() is unreliable. On a timeout, `child`'s destructor kills the
    // process.
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (child.running()) {
      if (std::chrono::steady_clock::now() > deadline) return std::nullopt;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (child.native_exit_code() != 0) return std::nullopt;
  } catch (const std::system_error&) {
    return std::nullopt;
  }
  return read_start(output.get(), mebibyte) + read_start(errors.get(), mebibyte);
}

std::vector<Path> find_programs(const std::string& name) {
  std::vector<Path> found;
  const std::string folders = name.starts_with('/') ? "/" : environment_value("PATH");
  for (const std::string& folder : split(folders.empty() ? "/usr/bin:/bin" : folders, ':')) {
    const Path path = Path(folder) / name;
    std::error_code ignored;
    if (path.is_absolute() && access(path.c_str(), X_OK) == 0 && is_regular_file(path, ignored)) {
      found.push_back(path);
    }
  }
  return found;
}

}  // namespace arbitro::sandbox
