// One thread leases jobs, another renews the leases, and each job runs on its own thread. A new
// submission can therefore start at once, while the jobs that it pre-empts are still stopping.
#include "worker/worker.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <thread>

#include <fmt/core.h>

#include "base/os/sleep.hpp"
#include "db/changes.hpp"
#include "grading/grader.hpp"
#include "worker/job_runner.hpp"
#include "worker/rejudge_share.hpp"
#include "worker/run_slots.hpp"

namespace arbitro::worker {
namespace {

/// How often to look for jobs without being notified. The database sends no notification when a
/// lease expires or a job's pause ends.
constexpr Milliseconds polling_interval = std::chrono::seconds(1);
constexpr Milliseconds renewal_interval = std::chrono::seconds(2);
/// The least time between two looks by a full worker for a user who has no slot.
constexpr Milliseconds yielding_interval = std::chrono::milliseconds(500);

db::WorkerProfile profile_of(languages::Compiler& compiler, std::size_t slots) {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  const SandboxNames sandbox = grading::sandbox_names(compiler.engine());
  return {fmt::format("{}:{}", host.data(), getpid()), installed_languages(compiler), slots,
          sandbox.isolation + ", " + sandbox.accounting};
}

/// Hides the folder of an SQLite database from sandboxed programs. The folder might be inside one
/// that they can see, such as a toolchain's.
void hide_data_folder(const db::Database& database, sandbox::Sandbox& sandbox) {
  if (const Path file = database.description(); file.is_absolute())
    sandbox.hide(file.parent_path());
}

}  // namespace

struct Worker::Parts {
 public:
  Parts(Workshop workshop, db::Database& database, std::size_t slots)
      : workshop_(std::move(workshop)),
        database_(database),
        profile_(profile_of(workshop_.compiler, slots)),
        rejudge_share_(slots),
        feed_(database),
        job_runner_(workshop_, database, faults_),
        id_(db::register_worker(database, profile_)),
        runs_(workshop_, database, job_runner_.revisions(), faults_, [this] { wake_leaser(); }),
        renewer_(std::bind_front(&Parts::keep_renewing, this)),
        leaser_(std::bind_front(&Parts::keep_leasing, this)) {}

  void stop(std::chrono::seconds patience) {
    bring_deadline_forward(Clock::now() + patience);
    const std::scoped_lock only_one(stopping_);
    if (!leaser_.joinable()) return;
    leaser_.request_stop();
    leaser_.join();
    runs_.stop();
    std::unique_lock lock(mutex_);
    const auto all_are_done = [&] { return std::ranges::all_of(jobs_, &Assignment::is_done); };
    for (const Assignment& job : jobs_) {
      if (job.lease.is_rejudge) job.yield.request_stop();
    }
    while (!all_are_done() && Clock::now() < deadline_)
      job_ended_.wait_until(lock, Clock::time_point(deadline_));
    for (const Assignment& job : jobs_) job.abandon();
    job_ended_.wait(lock, all_are_done);
    jobs_.clear();
    lock.unlock();
    renewer_.request_stop();
    renewer_.join();
    noting_faults([&] { db::retire_worker(database_, id_); });
  }

 private:
  struct Assignment {
    void abandon() const {
      yield.request_stop();
      give_up.request_stop();
    }

    db::Lease lease;
    bool gives_way = false;  ///< True for a rejudge that any new submission interrupts.
    std::stop_source yield;
    std::stop_source give_up;
    bool is_done = false;
    std::jthread thread;
  };

  using Clock = std::chrono::steady_clock;

  void bring_deadline_forward(Clock::time_point time) {
    const std::scoped_lock lock(mutex_);
    deadline_ = std::min(deadline_, time);
    job_ended_.notify_all();
  }

  void noting_faults(const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      faults_.note(error.what());
    }
  }

  void keep_leasing(const std::stop_token& stop) {
    while (!stop.stop_requested() && !job_runner_.is_shut_down()) {
      std::stop_source alarm;
      const std::stop_callback on_stop(stop, [&] { alarm.request_stop(); });
      {
        const std::scoped_lock lock(mutex_);
        alarm_ = alarm;
        std::erase_if(jobs_, [](const Assignment& job) { return job.is_done; });
      }
      bool is_busy = false;
      noting_faults([&] { is_busy = take_job() || take_run(); });
      noting_faults([&] { workshop_.compiler.engine().store().keep_within_bound(); });
      if (!is_busy) noting_faults([&] { feed_.wait(polling_interval, alarm.get_token()); });
    }
  }

  /// Leases and starts one job, and returns false if there is no slot or no job. Rejudges that give
  /// way never run alongside a new submission, since they would compete with it for the sandbox.
  bool take_job() {
    // While the database is full, an expired lease may belong to a job that waits to be saved.
    if (job_runner_.is_database_full()) return false;
    std::unique_lock lock(mutex_);
    std::vector<db::Lease> holding_slots;
    for (const Assignment& job : jobs_) {
      if (!job.gives_way && !job.yield.stop_requested()) holding_slots.push_back(job.lease);
    }
    const bool has_idle_slot = jobs_.size() < profile_.slots;
    lock.unlock();
    db::LeaseRequest request{id_, profile_.languages, false, db::lease_time,
                             job_runner_.declined()};
    if (holding_slots.size() >= profile_.slots)
      return yield_slot(std::move(request), holding_slots);

    const std::size_t rejudges = std::ranges::count_if(holding_slots, &db::Lease::is_rejudge);
    request.rejudges_first = rejudge_share_.is_owed(rejudges);
    request.rejudges_too = has_idle_slot && rejudges == holding_slots.size();
    const auto lease = db::lease_job(database_, request);
    if (!lease) return false;
    lock.lock();
    start(*lease, lease->is_rejudge && !request.rejudges_first);
    lock.unlock();
    runs_.limit_to(room_for_runs());
    return true;
  }

  bool take_run() { return runs_.take(profile_.languages, room_for_runs()); }

  /// Returns how many runs may go on beside the jobs that hold slots. Each of those jobs keeps a
  /// place in the sandbox, even if the worker has more slots than the sandbox has places.
  std::size_t room_for_runs() {
    const std::size_t places = workshop_.compiler.engine().useful_threads() / 2;
    const std::size_t room = std::min(profile_.slots, places);
    const std::scoped_lock lock(mutex_);
    const std::size_t held = std::ranges::count_if(jobs_, [](const Assignment& job) {
      return !job.is_done && !job.gives_way && !job.yield.stop_requested();
    });
    return room - std::min(held, room);
  }

  void wake_leaser() {
    const std::scoped_lock lock(mutex_);
    alarm_.request_stop();
  }

  /// Starts an overlooked user's job in the slot of another user's spare job, which goes back to
  /// the queue. Returns false if there is no such pair.
  bool yield_slot(db::LeaseRequest request, const std::vector<db::Lease>& held) {
    if (Clock::now() < next_yielding_) return false;
    next_yielding_ = Clock::now() + yielding_interval;
    const auto spare = db::spare_lease(database_, held);
    request.only_overlooked = true;
    const auto lease = spare ? db::lease_job(database_, request) : std::nullopt;
    if (!lease) return false;
    next_yielding_ = {};  // Another user may be waiting too.
    const std::scoped_lock lock(mutex_);
    for (const Assignment& job : jobs_) {
      if (job.lease == *spare) job.yield.request_stop();
    }
    start(*lease, false);
    return true;
  }

  /// Starts the job, and interrupts the rejudges that give way to it. The caller must hold mutex_.
  void start(const db::Lease& lease, bool gives_way) {
    if (!lease.is_rejudge) {
      rejudge_share_.count_submission();
      for (const Assignment& job : jobs_) {
        if (job.gives_way) job.yield.request_stop();
      }
    } else if (!gives_way) {
      rejudge_share_.count_protected_rejudge();
    }
    // Add the job to jobs_ only after its thread has started. Otherwise, if creating the thread
    // failed, the lease would be renewed for ever.
    std::list<Assignment> started(1);
    Assignment& job = started.front();
    job.lease = lease;
    job.gives_way = gives_way;
    job.thread = std::jthread([this, &job] {
      job_runner_.handle(job.lease, job.yield.get_token(), job.give_up.get_token());
      const std::scoped_lock lock(mutex_);
      job.is_done = true;
      alarm_.request_stop();
      job_ended_.notify_all();
    });
    jobs_.splice(jobs_.end(), started);
  }

  void keep_renewing(const std::stop_token& stop) {
    while (sleep_unless_stopped(renewal_interval, stop)) {
      noting_faults([&] { renew(); });
      noting_faults([&] { runs_.renew(); });
    }
  }

  void renew() {
    std::unique_lock lock(mutex_);
    std::vector<db::Lease> held;
    for (const Assignment& job : jobs_) {
      if (!job.is_done) held.push_back(job.lease);
    }
    lock.unlock();
    const std::vector<db::Lease> lost = job_runner_.renew(id_, held);
    lock.lock();
    for (const Assignment& job : jobs_) {
      if (std::ranges::count(lost, job.lease) > 0) job.abandon();
    }
  }

  Workshop workshop_;
  db::Database& database_;
  db::WorkerProfile profile_;
  // Only the leasing thread uses these three.
  RejudgeShare rejudge_share_;
  Clock::time_point next_yielding_;
  db::ChangeFeed feed_;
  FaultLog faults_;
  JobRunner job_runner_;
  contest::Id id_;
  std::mutex stopping_;
  std::mutex mutex_;
  std::condition_variable job_ended_;
  std::stop_source alarm_;  ///< Wakes the leasing thread.
  std::list<Assignment> jobs_;
  /// When stop() gives up waiting for running jobs.
  Clock::time_point deadline_ = Clock::time_point::max();
  RunSlots runs_;
  std::jthread renewer_;
  std::jthread leaser_;
};

Worker::Worker(const Workshop& workshop, db::Database& database, std::size_t slots) {
  hide_data_folder(database, workshop.compiler.engine().sandbox());
  workshop.compiler.engine().store().allow_pruning();
  parts_ = std::make_unique<Parts>(workshop, database, slots);
}

Worker::~Worker() { stop({}); }

void Worker::stop(std::chrono::seconds patience) { parts_->stop(patience); }

}  // namespace arbitro::worker
