#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "sandbox/dialogue/relay.hpp"
#include "sandbox/run/active_run.hpp"

namespace arbitro::sandbox {

/// Runs a dialogue from the judge's side: prepares a sandbox for the jury (the interactor or
/// manager) and for each contestant, relays their messages, and waits until every program has
/// ended.
///
/// The jury sees end-of-file from a contestant only when this class passes it on. The judge
/// therefore knows for certain whether the contestant's exit can have caused the jury's.
class ActiveDialogue {
 public:
  using Prepare =
      std::function<std::unique_ptr<ActiveRun>(const RunRequest&, const ActiveRun::Pipes*)>;

  ActiveDialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                 const Prepare& prepare);

  /// Starts every program. Must be called on the thread that will call await().
  void start() const;
  Dialogue await();
  /// Stops every program. May be called from any thread.
  void release();

 private:
  using Clock = std::chrono::steady_clock;

  struct Contestant {
    Relay to_jury;
    Relay from_jury;
    std::unique_ptr<ActiveRun> run;
    RunResult result;
    bool ended = false;
    /// When the jury (the interactor or manager) is due to get end-of-file from this contestant.
    std::optional<Clock::time_point> jury_eof_at;
  };

  int milliseconds_to_wait() const;
  void note_end_of_jury();
  void note_end_of(Contestant& contestant) const;
  void note_closed_output(Contestant& contestant) const;

  const RunRequest& request_;
  Transcript transcript_;
  bool direct_;
  std::vector<Contestant> contestants_;
  std::unique_ptr<ActiveRun> jury_;
  std::optional<RunResult> jury_result_;
};

}  // namespace arbitro::sandbox
