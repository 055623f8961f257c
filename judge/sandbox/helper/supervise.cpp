#include "sandbox/helper/supervise.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <optional>

#include "base/errors.hpp"
#include "sandbox/helper/file_usage_monitor.hpp"
#include "sandbox/helper/idle_detector.hpp"
#include "sandbox/helper/output_reader.hpp"

namespace arbitro::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds sampling_interval(10);

class Supervisor {
 public:
  explicit Supervisor(const SupervisedRun& run)
      : run_(run),
        limits_(run.job.limits),
        output_(run.output_pipe, run.output_file, limits_.output),
        errors_(run.errors_pipe, -1, limits_.output),
        files_(run.program.work_folder(), run.private_file_system, limits_.output),
        idleness_(run.program.init(), run.peers, limits_.wall) {}

  Outcome run() {
    run_.meter.start(run_.program.init());
    started_ = Clock::now();
    run_.program.go();
    const std::optional<Ending> intervention = await_end();
    if (intervention) run_.program.stop();
    const Termination end = run_.program.termination();
    while (output_.take() || errors_.take()) {
    }
    const FileUsageMonitor::Reading files = files_.read(run_.program.init());
    const Usage usage = run_.meter.finish(files.written, end.reaped);

    Outcome outcome{.stopped = intervention.has_value(),
                    .cpu = usage.cpu,
                    .wall = std::chrono::duration_cast<Duration>(end.time - started_),
                    .memory = usage.memory,
                    .errors = errors_.text(),
                    .fork_refused = fork_refused_};
    const int status = end.wait_status;
    const bool file_too_large = WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ;
    if (const auto limit = exceeded_limit(usage, files.over_limit || file_too_large, limits_.cpu);
        intervention || limit) {
      outcome.ending = intervention ? *intervention : *limit;
    } else {
      outcome.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
      outcome.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    if (files.low_disk_space && !outcome.succeeded() &&
        outcome.errors.find(std::strerror(ENOSPC)) != std::string::npos) {
      throw_system_fault("give the program room for files", ENOSPC);
    }
    return outcome;
  }

 private:
  /// Monitors the program. Returns nullopt when it ends by itself, or the reason as soon as it must
  /// be stopped.
  std::optional<Ending> await_end() {
    Clock::time_point next_sample = started_ + sampling_interval;
    while (true) {
      std::array<pollfd, 5> events{{{run_.program.ended(), POLLIN},
                                    {run_.judge, POLLIN},
                                    {output_.pipe(), POLLIN},
                                    {errors_.pipe(), POLLIN},
                                    {run_.fork_watch.get(), POLLIN}}};
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now());
      poll(events.data(), events.size(), std::max(static_cast<int>(wait.count()), 0));
      if (events[0].revents != 0) return std::nullopt;
      if (events[1].revents != 0) return Ending::cancelled;
      if (events[2].revents != 0) output_.take();
      if (events[3].revents != 0) errors_.take();
      if (events[4].revents != 0) {
        fork_refused_ = (events[4].revents & POLLIN) != 0;
        run_.fork_watch.close();
      }
      if (output_.overflowed() || errors_.overflowed()) return Ending::output_limit;
      if (Clock::now() < next_sample) continue;
      if (const auto reason = sample()) return reason;
      next_sample = Clock::now() + sampling_interval;
    }
  }

  std::optional<Ending> sample() {
    const FileUsageMonitor::Reading files = files_.read(run_.program.init());
    const Usage usage = run_.meter.sample(files.written);
    const auto limit = exceeded_limit(usage, files.over_limit, cpu_cutoff(limits_.cpu));
    return limit ? limit : idle_at_wall_limit();
  }

  std::optional<Ending> exceeded_limit(const Usage& usage, bool files_over_limit,
                                       Duration cpu_limit) const {
    if (files_over_limit || output_.overflowed() || errors_.overflowed()) {
      return Ending::output_limit;
    }
    if (usage.too_many_tasks) return Ending::process_limit;
    if (usage.killed_for_memory || usage.memory > limits_.memory) return Ending::memory_limit;
    if (usage.cpu > cpu_limit) return Ending::cpu_limit;
    return std::nullopt;
  }

  std::optional<Ending> idle_at_wall_limit() {
    std::array<pollfd, 2> pipes{{{output_.pipe(), POLLIN}, {errors_.pipe(), POLLIN}}};
    const bool has_unread_output = poll(pipes.data(), pipes.size(), 0) > 0;
    const auto elapsed = std::chrono::duration_cast<Duration>(Clock::now() - started_);
    return idleness_.is_idle(elapsed, has_unread_output) ? std::optional(Ending::wall_limit)
                                                         : std::nullopt;
  }

  const SupervisedRun& run_;
  const RunLimits& limits_;
  OutputReader output_;
  OutputReader errors_;
  FileUsageMonitor files_;
  IdleDetector idleness_;
  Clock::time_point started_;
  bool fork_refused_ = false;
};

}  // namespace

Outcome supervise(const SupervisedRun& run) { return Supervisor(run).run(); }

}  // namespace arbitro::sandbox
