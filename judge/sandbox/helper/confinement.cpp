#include "sandbox/helper/confinement.hpp"

#include <sched.h>
#include <sys/file.h>
#include <unistd.h>

#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/landlock.hpp"
#include "sandbox/helper/mounts.hpp"
#include "sandbox/helper/system_call_filter.hpp"

namespace arbitro::sandbox {
namespace {

class NamespaceConfinement : public Confinement {
 public:
  std::unique_ptr<TemporaryFolder> prepare(const Job& job) override {
    mounts_.show(job.view);
    // Every mount but the work folder is read-only. An executable in memory is on no mount, and
    // other runs share it, so a program that owns it could pass data to them in its mode or times.
    filter_.prepare({.fork = job.may_fork,
                     .truncate = true,
                     .change_metadata = can_be_nobody_ || !job.has_shared_image});
    return nullptr;
  }
  int clone_flags() const override { return CLONE_NEWPID | CLONE_NEWNS; }
  std::string make_work_folder(const Job& job) const override {
    return mount_for_run(job, can_be_nobody_ ? nobody : geteuid());
  }
  Descriptor watch_for_forks() const override { return filter_.watch_for_forks(); }
  void lock_down(const Job& /*job*/) const override { restrict_self(*restrictions()); }

  std::optional<Restrictions> restrictions() const override {
    return Restrictions{can_be_nobody_, filter_.code()};
  }

 private:
  bool can_be_nobody_ = enter_namespaces();
  MountTree mounts_;
  SystemCallFilter filter_;
};

class NoConfinement : public Confinement {
 public:
  explicit NoConfinement(std::string scratch) : scratch_(std::move(scratch)) {}

  std::unique_ptr<TemporaryFolder> prepare(const Job& /*job*/) override {
    auto folder = std::make_unique<TemporaryFolder>(scratch_ + "/" + std::string(run_name_prefix));
    work_ = folder->path();
    // Lock the folder so that sweep_abandoned_runs() leaves it alone. A judge in another pid
    // namespace cannot tell from the process id that this helper is alive.
    in_use_ = open_file(work_, O_RDONLY);
    flock(in_use_.get(), LOCK_SH);
    return folder;
  }
  std::string make_work_folder(const Job& /*job*/) const override { return work_; }
  void lock_down(const Job& /*job*/) const override {}

 private:
  std::string scratch_;
  std::string work_;
  Descriptor in_use_;
};

class LandlockConfinement : public NoConfinement {
 public:
  using NoConfinement::NoConfinement;

  std::unique_ptr<TemporaryFolder> prepare(const Job& job) override {
    filter_.prepare({.fork = job.may_fork, .truncate = landlock_.confines_truncation()});
    return NoConfinement::prepare(job);
  }
  Descriptor watch_for_forks() const override { return filter_.watch_for_forks(); }
  void lock_down(const Job& job) const override {
    drop_privileges();
    landlock_.restrict_self(job.view);
    if (!landlock_.confines_signals()) allow_signals_to_self_only();
    install_filter(filter_.code());
  }

 private:
  Landlock landlock_;
  SystemCallFilter filter_;
};

}  // namespace

std::unique_ptr<Confinement> make_confinement(const HelperSetup& setup) {
  switch (setup.tier.isolation) {
    case Isolation::namespaces:
      return std::make_unique<NamespaceConfinement>();
    case Isolation::landlock:
      return std::make_unique<LandlockConfinement>(setup.scratch);
    case Isolation::none:
      break;
  }
  return std::make_unique<NoConfinement>(setup.scratch);
}

}  // namespace arbitro::sandbox
