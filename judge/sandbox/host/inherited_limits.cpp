#include "sandbox/host/inherited_limits.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <csignal>

#include <fmt/core.h>

#include "base/errors.hpp"

namespace arbitro::sandbox {
namespace {

struct Resource {
  int number;
  const char* option;
};

constexpr std::array<Resource, 5> resources{{{RLIMIT_STACK, "ulimit -s"},
                                             {RLIMIT_AS, "ulimit -v"},
                                             {RLIMIT_DATA, "ulimit -d"},
                                             {RLIMIT_FSIZE, "ulimit -f"},
                                             {RLIMIT_CPU, "ulimit -t"}}};

std::int64_t hard_limit(int resource) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  return static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_max, INT64_MAX));
}

bool may_be_the_cause(int resource, const Outcome& outcome, const RunLimits& limits) {
  const std::int64_t hard = hard_limit(resource);
  const bool crashed = outcome.ending == Ending::exited || outcome.ending == Ending::signalled;
  switch (resource) {
    case RLIMIT_STACK:
      return outcome.ending == Ending::signalled && outcome.code == SIGSEGV && hard < limits.memory;
    case RLIMIT_FSIZE:
      return hard <= limits.output && (crashed || outcome.ending == Ending::output_limit);
    case RLIMIT_CPU:
      return crashed && std::chrono::ceil<std::chrono::seconds>(outcome.cpu).count() >= hard;
    default:
      return crashed && hard < INT64_MAX;
  }
}

}  // namespace

void lift_inherited_limits() {
  for (const Resource& resource : resources) {
    rlimit limit{};
    getrlimit(resource.number, &limit);
    limit.rlim_max = RLIM_INFINITY;
    setrlimit(resource.number, &limit);
  }
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

std::vector<std::string> inherited_limits() {
  std::vector<std::string> options;
  for (const auto& [number, option] : resources) {
    if (hard_limit(number) < INT64_MAX) options.emplace_back(option);
  }
  return options;
}

void throw_if_due_to_inherited_limit(const Outcome& outcome, const RunLimits& limits) {
  if (outcome.succeeded()) return;
  for (const auto& [number, option] : resources) {
    if (!may_be_the_cause(number, outcome, limits)) continue;
    throw HostFault(
        fmt::format("a program {}, which may be due to the hard limit set by '{}'; start arbitro "
                    "from a shell without it (with -S, ulimit sets only a soft limit)",
                    describe(outcome, limits), option));
  }
}

}  // namespace arbitro::sandbox
