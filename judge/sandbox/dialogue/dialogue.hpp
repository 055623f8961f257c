#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "sandbox/dialogue/relay.hpp"
#include "sandbox/run/active_run.hpp"

namespace arbitro::sandbox {

/// The judge's side of a dialogue, from prepared sandboxes to the end of every program.
///
/// The jury learns of a contestant's end only when it is passed on from here, so it is known for
/// sure whether the jury's own end can be a consequence.
class ActiveDialogue {
 public:
  using Prepare =
      std::function<std::unique_ptr<ActiveRun>(const RunRequest&, const ActiveRun::Pipes*)>;

  ActiveDialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                 const Prepare& prepare);

  /// On the thread that is going to await().
  void start() const;
  Dialogue await();
  /// Stops every program. Safe from any thread.
  void release();

 private:
  using Clock = std::chrono::steady_clock;

  struct Contestant {
    Relay to_jury;
    Relay from_jury;
    std::unique_ptr<ActiveRun> run;
    RunResult result;
    bool ended = false;
    std::optional<Clock::time_point> tell_jury_at;
  };

  int milliseconds_to_wait() const;
  void note_end_of_jury();
  static void note_end_of(Contestant& contestant);
  void note_closed_output(Contestant& contestant) const;

  const RunRequest& request_;
  Transcript transcript_;
  bool direct_;
  std::vector<Contestant> contestants_;
  std::unique_ptr<ActiveRun> jury_;
  std::optional<RunResult> jury_result_;
};

}  // namespace arbitro::sandbox
