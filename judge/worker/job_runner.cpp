#include "worker/job_runner.hpp"

#include "base/os/sleep.hpp"
#include "base/text/encoding.hpp"
#include "db/submissions.hpp"
#include "worker/examination.hpp"

namespace arbitro::worker {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_reason = 4096;

bool answers(db::Database& database) {
  try {
    database.ping();
    return true;
  } catch (const HostFault&) {
    return false;
  }
}

}  // namespace

void JobRunner::make_room_for_database() {
  if (store_.is_short_of_space()) store_.make_room();
}

void JobRunner::retry_while_leased(const std::function<bool()>& tell,
                                   const std::stop_token& give_up) {
  using Clock = std::chrono::steady_clock;
  auto deadline = Clock::now() + 3 * db::lease_time;
  for (bool goes_on = true; goes_on; goes_on = sleep_unless_stopped(500ms, give_up)) {
    try {
      // This is read first, because renew() may restore the lease just after `tell` is refused.
      const bool may_be_restored = is_database_full_;
      if (tell() || !may_be_restored) return;
    } catch (const DiskFull& full) {
      faults_.note(full.what());
      make_room_for_database();
      deadline = Clock::now() + 3 * db::lease_time;
    } catch (const HostFault& fault) {
      faults_.note(fault.what());
      if (Clock::now() > deadline) throw;
    }
  }
}

std::vector<db::Lease> JobRunner::renew(contest::Id worker, const std::vector<db::Lease>& leases) {
  try {
    std::vector<db::Lease> lost =
        db::renew_leases(database_, worker, leases, db::lease_time, is_database_full_);
    is_database_full_ = false;
    return lost;
  } catch (const DiskFull&) {
    is_database_full_ = true;
    make_room_for_database();
    throw;
  }
}

db::Declined JobRunner::declined() const {
  const std::scoped_lock lock(mutex_);
  return declined_;
}

std::shared_ptr<ReadyRevision> JobRunner::revision_for(const db::Lease& lease,
                                                       const std::stop_token& stop) {
  try {
    std::shared_ptr<ReadyRevision> revision = revisions_.take(lease.problem, lease.revision, stop);
    const std::scoped_lock lock(mutex_);
    declined_.erase(lease.problem);
    return revision;
  } catch (const UnfitHost&) {
    const std::scoped_lock lock(mutex_);
    declined_[lease.problem] = lease.revision;
    throw;
  }
}

void JobRunner::postpone(const db::Lease& lease, const std::exception& fault, Milliseconds pause,
                         const std::stop_token& give_up) {
  const std::string reason = printable(abridge(fault.what(), longest_reason));
  faults_.note(reason);
  retry_while_leased([&] { return db::decline_job(database_, lease, reason, pause); }, give_up);
}

bool JobRunner::wait_for_space(const db::Lease& lease, const std::exception& fault,
                               const std::stop_token& give_up) {
  if (!store_.is_short_of_space()) return false;
  // Make room first, because the database may be on the same disk.
  revisions_.clear();
  store_.make_room();
  postpone(lease, fault, 3s, give_up);
  return true;
}

contest::Result JobRunner::grade(const db::Lease& lease, const std::stop_token& yield) {
  // The share is claimed first, because preparing the revision needs the sandbox too.
  const SandboxShare::Job share(share_, lease.user);
  const auto revision = revision_for(lease, yield);
  const std::vector<contest::SubmittedFile> files = db::files_of(database_, lease.submission);
  return examine(*revision, lease.language, files, share, yield);
}

void JobRunner::grade_or_release(const db::Lease& lease, const std::stop_token& yield,
                                 const std::stop_token& give_up) {
  try {
    const contest::Result result = grade(lease, yield);
    retry_while_leased([&] { return db::finish_job(database_, lease, result); }, give_up);
  } catch (const UnfitHost& unfit) {
    postpone(lease, unfit, 0s, give_up);
  } catch (const engine::DamagedCache& damage) {
    revisions_.forget(lease.problem);
    postpone(lease, damage, 500ms, give_up);
  } catch (const DiskFull& full) {
    if (!wait_for_space(lease, full, give_up)) throw;
  } catch (const std::filesystem::filesystem_error& error) {
    const bool is_full = error.code().value() == ENOSPC || error.code().value() == EDQUOT;
    if (!is_full || !wait_for_space(lease, error, give_up)) throw;
  } catch (const languages::MissingToolchain& missing) {
    postpone(lease, missing, 15s, give_up);
  } catch (const Cancelled&) {
    if (!yield.stop_requested()) is_shut_down_ = true;
    retry_while_leased([&] { return db::release_job(database_, lease); }, give_up);
  } catch (const HostFault&) {
    // If the database is down, release the job without counting a fault, so that an outage cannot
    // lead to a judge error.
    if (answers(database_)) throw;
    retry_while_leased([&] { return db::release_job(database_, lease); }, give_up);
  }
}

void JobRunner::handle(const db::Lease& lease, const std::stop_token& yield,
                       const std::stop_token& give_up) {
  std::string reason;
  try {
    grade_or_release(lease, yield, give_up);
    return;
  } catch (const std::exception& error) {
    reason = printable(abridge(error.what(), longest_reason));
  }
  // There is no need to report the failure: the lease is already lost, or will expire.
  if (give_up.stop_requested()) return;
  faults_.note("cannot grade for " + lease.problem + ": " + reason);
  try {
    revisions_.forget(lease.problem);
    const int faults = lease.faults + 1;
    const Milliseconds pause = 1s * faults * faults;
    retry_while_leased([&] { return db::fail_job(database_, lease, reason, pause); }, give_up);
  } catch (const std::exception& error) {
    // The lease will expire, and the job will then be leased again.
    faults_.note(error.what());
  }
}

}  // namespace arbitro::worker
