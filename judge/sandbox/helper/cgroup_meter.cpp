// The kernel charges a cgroup for the cached files that its program reads and writes, as well as
// for the program's memory. The cgroup's limit is therefore set to the memory limit plus the space
// for files, so that the kernel kills only programs that are really over their limit. For any other
// program, the memory used is the cgroup's peak minus its files.

#include "sandbox/helper/cgroup_meter.hpp"

#include <linux/sched.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"
#include "sandbox/helper/process_tree.hpp"
#include "sandbox/helper/run_resources.hpp"

namespace arbitro::sandbox {
namespace {

/// A cgroup that this helper creates, and removes on destruction.
class Cgroup {
 public:
  /// Creates the cgroup in `parent`. With `shared`, an existing cgroup is reused; this is needed
  /// when two v1 controllers are mounted in the same hierarchy.
  explicit Cgroup(const Descriptor& parent, bool shared = false) : parent_(parent.get()) {
    const auto create = [&] { return mkdirat(parent_, name_.c_str(), 0755) == 0; };
    // Replace a leftover cgroup, because it still has the peak memory and kill count of another
    // run.
    if (!create() &&
        (errno != EEXIST ||
         (!shared && (unlinkat(parent_, name_.c_str(), AT_REMOVEDIR) < 0 || !create())))) {
      throw_system_fault("create a cgroup");
    }
    folder_ = open_file(name_, O_PATH, parent_);
  }
  Cgroup(const Cgroup&) = delete;
  Cgroup& operator=(const Cgroup&) = delete;
  ~Cgroup() {
    // Retry, because the cgroup can stay busy for a moment after its last process has exited.
    for (int tries = 0; tries < 1000; ++tries) {
      if (unlinkat(parent_, name_.c_str(), AT_REMOVEDIR) == 0 || errno != EBUSY) break;
      usleep(1000);
    }
  }

  int folder() const { return folder_.get(); }

  std::string read(const std::string& file) const {
    auto text = try_read(file, folder());
    if (!text) throw_system_fault("read the cgroup's " + file);
    return std::move(*text);
  }
  std::int64_t number(const std::string& file, std::string_view key = "") const {
    return number_after(read(file), key);
  }
  void write(const std::string& file, std::int64_t value) const {
    if (!try_write(file, std::to_string(value), folder())) throw_system_fault("write to " + file);
  }
  /// Writes a setting that only some kernels have, ignoring any failure.
  void write_if_present(const std::string& file, std::int64_t value) const {
    try_write(file, std::to_string(value), folder());
  }

 private:
  int parent_;
  std::string name_ = std::string(run_name_prefix) + "-" + std::to_string(getpid());
  Descriptor folder_;
};

struct Reading {
  Bytes current = 0;
  Bytes peak = 0;
  Bytes page_cache = 0;  ///< Includes `shared`.
  Bytes shared = 0;      ///< Shared memory, and files in a tmpfs.
  bool oom_killed = false;
};

class CgroupMeter : public Meter {
 public:
  explicit CgroupMeter(const Job& job)
      : limit_(job.limits.memory), ceiling_(limit_ + file_space(job)) {}

  void start(pid_t /*init*/) override {
    cpu_at_start_ = cpu_time();
    refusals_at_start_ = refused_tasks();
  }

  Usage sample(Bytes written) override {
    const Reading now = read_memory();
    const Bytes files = now.page_cache - now.shared + std::min(now.shared, written);
    peak_file_bytes_ = std::max(peak_file_bytes_, files);
    usage_.cpu = cpu_time() - cpu_at_start_;
    usage_.memory = std::max({usage_.memory, now.current - files, now.peak - peak_file_bytes_});
    if (now.oom_killed && usage_.memory <= limit_ && !reached_ceiling()) {
      throw HostFault("the host ran out of memory and killed the program; use fewer jobs (-j)");
    }
    usage_.killed_for_memory = now.oom_killed;
    usage_.too_many_tasks = refused_tasks() > refusals_at_start_;
    return usage_;
  }

  Usage finish(Bytes written, const ReapedUsage& /*reaped*/) override { return sample(written); }

 protected:
  Bytes ceiling() const { return ceiling_; }

 private:
  virtual Duration cpu_time() const = 0;
  virtual Reading read_memory() const = 0;
  virtual bool reached_ceiling() const = 0;
  virtual const Cgroup& task_cgroup() const = 0;
  std::int64_t refused_tasks() const { return task_cgroup().number("pids.events", "max "); }

  Bytes limit_;
  Bytes ceiling_;
  Duration cpu_at_start_{};
  std::int64_t refusals_at_start_ = 0;
  Bytes peak_file_bytes_ = 0;
  Usage usage_;
};

class CgroupV1Meter : public CgroupMeter {
 public:
  CgroupV1Meter(const Descriptor& memory_parent, const Cgroup& cpu, const Cgroup& tasks,
                const Job& job)
      : CgroupMeter(job), memory_(memory_parent), cpu_(cpu), tasks_(tasks) {
    memory_.write("memory.limit_in_bytes", ceiling());
    memory_.write_if_present("memory.swappiness", 0);
  }

  pid_t fork_program() const override {
    const pid_t child = fork();
    // The child moves itself by writing 0 to `tasks`. Unlike other ways of joining a cgroup, this
    // avoids a kernel lock that takes milliseconds.
    if (child == 0) {
      for (const Cgroup* cgroup : {&memory_, &cpu_, &tasks_}) cgroup->write("tasks", 0);
    }
    return child;
  }

  std::vector<Descriptor> open_membership() const override {
    std::vector<Descriptor> files;
    files.reserve(3);
    for (const Cgroup* cgroup : {&memory_, &cpu_, &tasks_})
      files.push_back(open_file("tasks", O_WRONLY, cgroup->folder()));
    return files;
  }

 private:
  Duration cpu_time() const override { return Duration(cpu_.number("cpuacct.usage") / 1000); }
  Reading read_memory() const override {
    Reading now{.current = memory_.number("memory.usage_in_bytes"),
                .peak = memory_.number("memory.max_usage_in_bytes"),
                .oom_killed = memory_.number("memory.oom_control", "oom_kill ") > 0};
    const std::string statistics = memory_.read("memory.stat");
    now.page_cache = number_after(statistics, "cache ");
    now.shared = number_after(statistics, "shmem ");
    return now;
  }
  bool reached_ceiling() const override { return memory_.number("memory.failcnt") > 0; }
  const Cgroup& task_cgroup() const override { return tasks_; }

  Cgroup memory_;
  const Cgroup& cpu_;
  const Cgroup& tasks_;
};

class CgroupV2Meter : public CgroupMeter {
 public:
  CgroupV2Meter(const Descriptor& parent, const Job& job) : CgroupMeter(job), cgroup_(parent) {
    cgroup_.write("memory.max", ceiling());
    cgroup_.write_if_present("memory.swap.max", 0);
    cgroup_.write("pids.max", task_limit());
  }

  pid_t fork_program() const override {
    // Creating the child directly in the cgroup is much faster than moving it there. Containers may
    // forbid clone3, so fall back to fork() and a move.
    clone_args arguments{.flags = CLONE_INTO_CGROUP,
                         .exit_signal = SIGCHLD,
                         .cgroup = static_cast<unsigned>(cgroup_.folder())};
    auto child = static_cast<pid_t>(syscall(SYS_clone3, &arguments, sizeof arguments));
    if (child >= 0) return child;
    child = fork();
    if (child == 0) cgroup_.write("cgroup.procs", 0);
    return child;
  }

  std::vector<Descriptor> open_membership() const override {
    std::vector<Descriptor> files;
    files.push_back(open_file("cgroup.procs", O_WRONLY, cgroup_.folder()));
    return files;
  }

 private:
  Duration cpu_time() const override { return Duration(cgroup_.number("cpu.stat", "usage_usec ")); }
  Reading read_memory() const override {
    Reading now{.current = cgroup_.number("memory.current"),
                .peak = cgroup_.number("memory.peak"),
                .oom_killed = cgroup_.number("memory.events", "oom_kill ") > 0};
    const std::string statistics = cgroup_.read("memory.stat");
    now.page_cache = number_after(statistics, "file ");
    now.shared = number_after(statistics, "shmem ");
    return now;
  }
  bool reached_ceiling() const override { return cgroup_.number("memory.events", "oom ") > 0; }
  const Cgroup& task_cgroup() const override { return cgroup_; }

  Cgroup cgroup_;
};

}  // namespace

MeterFactory cgroup_v1_meters(const std::vector<std::string>& parents) {
  // CPU time and refused tasks are counters that can be subtracted, so all runs share one cpuacct
  // and one pids cgroup. A memory cgroup keeps state from earlier runs, so each run gets a new one.
  struct SharedCgroups {
    Descriptor memory_parent;
    Descriptor cpu_parent;
    Descriptor task_parent;
    Cgroup cpu{cpu_parent};
    Cgroup tasks{task_parent, true};
  };
  const auto cgroups = std::make_shared<SharedCgroups>(open_file(parents.at(0), O_PATH),
                                                       open_file(parents.at(1), O_PATH),
                                                       open_file(parents.at(2), O_PATH));
  if (parents[0] == parents[1] || parents[0] == parents[2]) {
    throw HostFault("the memory controller shares its hierarchy with another");
  }
  cgroups->tasks.write("pids.max", task_limit());
  return [=](const Job& job) {
    return std::make_unique<CgroupV1Meter>(cgroups->memory_parent, cgroups->cpu, cgroups->tasks,
                                           job);
  };
}

MeterFactory cgroup_v2_meters(const std::string& parent) {
  const auto folder = std::make_shared<Descriptor>(open_file(parent, O_PATH));
  return [=](const Job& job) { return std::make_unique<CgroupV2Meter>(*folder, job); };
}

}  // namespace arbitro::sandbox
