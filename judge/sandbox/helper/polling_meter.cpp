#include "sandbox/helper/polling_meter.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/os/descriptor.hpp"
#include "sandbox/helper/process_tree.hpp"
#include "sandbox/helper/run_resources.hpp"

namespace arbitro::sandbox {
namespace {

/// Returns the /proc status text of a thread that still reports memory figures. The main thread
/// does not if it has exited before the others.
std::string memory_status(const Process& process) {
  for (const std::string& thread : process.threads) {
    std::string status = try_read(thread + "/status").value_or("");
    if (status.find("\nRssAnon:") != std::string::npos) return status;
  }
  return "";
}

class PollingMeter : public Meter {
 public:
  explicit PollingMeter(const Job& job) : limit_(job.limits.memory), input_(job.input_bytes) {}

  pid_t fork_program() const override { return fork(); }

  void start(pid_t init) override { init_ = init; }

  Usage sample(Bytes /*written*/) override {
    Duration cpu{};
    Bytes anonymous = 0;
    Bytes shared = 0;
    long tasks = 0;
    for (const Process& process : process_tree(init_)) {
      cpu += cpu_time_of(process);
      if (process.id == init_) continue;
      const std::string status = memory_status(process);
      anonymous += number_after(status, "RssAnon:") * kibibyte;
      shared += number_after(status, "RssShmem:") * kibibyte;
      libraries_ = std::max(libraries_, number_after(status, "RssFile:") * kibibyte);
      tasks += static_cast<long>(process.threads.size());
    }
    usage_.cpu = std::max(usage_.cpu, cpu);
    // Input files that the program maps count as shared memory, so subtract the input's size.
    usage_.memory = std::max(usage_.memory, anonymous + std::max<Bytes>(shared - input_, 0));
    usage_.too_many_tasks = usage_.too_many_tasks || tasks > task_limit();
    return usage_;
  }

  Usage finish(Bytes /*written*/, const ReapedUsage& reaped) override {
    usage_.cpu = std::max(usage_.cpu, reaped.cpu);
    // The kernel's peak resident size catches spikes between samples, but includes mapped files.
    // Libraries are always subtracted. If the peak is still over the limit, the input's size is
    // subtracted too (but not to below the limit), so that mapped input cannot fail a program.
    Bytes peak = reaped.largest_resident_size - libraries_;
    if (peak > limit_) peak = std::max(peak - input_, limit_);
    usage_.memory = std::max(usage_.memory, peak);
    return usage_;
  }

 private:
  Bytes limit_;
  Bytes input_;
  pid_t init_ = 0;
  Bytes libraries_ = 0;
  Usage usage_;
};

}  // namespace

std::unique_ptr<Meter> make_polling_meter(const Job& job) {
  return std::make_unique<PollingMeter>(job);
}

}  // namespace arbitro::sandbox
