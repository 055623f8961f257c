#include "worker/clerk.hpp"

#include <condition_variable>

#include "base/encoding.hpp"
#include "db/submissions.hpp"
#include "worker/examination.hpp"

namespace arbitro {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_reason = 4096;

bool answers(Database& database) {
  try {
    database.ping();
    return true;
  } catch (const HostFault&) {
    return false;
  }
}

}  // namespace

bool rest(Span time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

void Clerk::insist(const std::function<void()>& tell, const std::stop_token& give_up) {
  const auto deadline = std::chrono::steady_clock::now() + 3 * lease_time;
  while (true) {
    try {
      tell();
      return;
    } catch (const HostFault& fault) {
      faults_.note(fault.what());
      if (std::chrono::steady_clock::now() > deadline || !rest(500ms, give_up)) throw;
    }
  }
}

Declined Clerk::declined() const {
  const std::scoped_lock lock(mutex_);
  return declined_;
}

std::shared_ptr<ReadyRevision> Clerk::revision_for(const Lease& lease,
                                                   const std::stop_token& stop) {
  try {
    std::shared_ptr<ReadyRevision> revision = shelf_.take(lease.problem, lease.revision, stop);
    const std::scoped_lock lock(mutex_);
    declined_.erase(lease.problem);
    return revision;
  } catch (const UnfitHost&) {
    const std::scoped_lock lock(mutex_);
    declined_[lease.problem] = lease.revision;
    throw;
  }
}

void Clerk::grade_or_release(const Lease& lease, const std::stop_token& yield,
                             const std::stop_token& give_up) {
  try {
    const auto revision = revision_for(lease, yield);
    const std::vector<SubmittedFile> files = files_of(database_, lease.submission);
    const Result result = examine(*revision, lease.language, files, yield);
    insist([&] { finish_job(database_, lease, result); }, give_up);
  } catch (const UnfitHost& unfit) {
    const std::string reason = printable(unfit.what());
    faults_.note(reason);
    insist([&] { decline_job(database_, lease, reason); }, give_up);
  } catch (const Cancelled&) {
    if (!yield.stop_requested()) is_shut_down_ = true;
    insist([&] { release_job(database_, lease); }, give_up);
  } catch (const HostFault&) {
    // An outage brings no job nearer to a judge error.
    if (answers(database_)) throw;
    insist([&] { release_job(database_, lease); }, give_up);
  }
}

void Clerk::handle(const Lease& lease, const std::stop_token& yield,
                   const std::stop_token& give_up) {
  std::string reason;
  try {
    grade_or_release(lease, yield, give_up);
    return;
  } catch (const std::exception& error) {
    reason = printable(abridge(error.what(), longest_reason));
  }
  // Its lease is lost, or will run out.
  if (give_up.stop_requested()) return;
  faults_.note("cannot grade for " + lease.problem + ": " + reason);
  try {
    shelf_.forget(lease.problem);
    const int faults = lease.faults + 1;
    const Span pause = 1s * faults * faults;
    insist([&] { fail_job(database_, lease, reason, pause); }, give_up);
  } catch (const std::exception& error) {
    // The lease runs out, and the job is taken again.
    faults_.note(error.what());
  }
}

}  // namespace arbitro
