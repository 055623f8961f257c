#include "sandbox/helper/execute.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include "base/errors.hpp"
#include "sandbox/helper/process_setup.hpp"

namespace arbitro::sandbox {
std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_of(const Job& job, const std::string& work) {
  std::vector<std::string> environment = job.environment;
  environment.insert(environment.end(), {"HOME=" + work, "TMPDIR=" + work});
  return environment;
}

void execute(const Job& job, const Confinement& confinement, const std::string& work,
             const ProgramFiles& files, const Channel& helper) {
  take_standard_streams(files.standard_streams);
  std::vector<std::string> command = job.command;
  std::vector<std::string> environment = environment_of(job, work);
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(environment);
  if (const Descriptor forks = job.may_fork ? Descriptor() : confinement.watch_for_forks())
    helper.send(Tag::fork_watch, {}, {forks.get()});
  confinement.lock_down(job);
  set_limits(job);
  unblock_signals();
  helper.send(Tag::ready);
  if (helper.receive().tag != Tag::go || command.empty()) _exit(0);
  if (!job.subfolder.empty()) checked(chdir(job.subfolder.c_str()), "enter the work folder");
  if (files.image) {
    syscall(SYS_execveat, files.image.get(), "", arguments.data(), variables.data(), AT_EMPTY_PATH);
    throw_system_fault("execute " + command[0]);
  }
  // Retry on ETXTBSY: a child that the judge has just forked may still have an inherited descriptor
  // that holds the executable open for writing.
  for (int tries = 0; tries < 1000; ++tries) {
    execve(arguments[0], arguments.data(), variables.data());
    if (errno != ETXTBSY) break;
    usleep(1000);
  }
  throw_system_fault("execute " + command[0]);
}

}  // namespace arbitro::sandbox
