#include "sandbox/dialogue/dialogue.hpp"

#include <unistd.h>

#include <algorithm>

namespace arbitro::sandbox {
namespace {

/// How long to wait after a contestant fails before the jury (the interactor or manager) gets
/// end-of-file. A jury that has already rejected the contestant can exit in this time, so the
/// failure is not taken for the cause.
constexpr std::chrono::milliseconds jury_grace_period(300);
/// How long to wait after a contestant closes its output before the interactor or manager gets
/// end-of-file. The contestant may be exiting, and its outcome then arrives within this time.
constexpr std::chrono::milliseconds exit_grace_period(20);

/// The two relays that link a program to one peer, named from that program's point of view.
struct RelayPair {
  Relay* incoming = nullptr;
  Relay* outgoing = nullptr;
};

/// Prepares the run of `request` and attaches it to its relays: through stdin and stdout, or
/// through FIFOs if the request names any.
std::unique_ptr<ActiveRun> connect(const RunRequest& request, const std::vector<RelayPair>& relays,
                                   const ActiveDialogue::Prepare& prepare) {
  if (request.fifos.empty()) {
    const Descriptor writer = relays[0].outgoing->sender_pipe();
    const ActiveRun::Pipes pipes{relays[0].incoming->receiver_pipe(), writer.get()};
    return prepare(request, &pipes);
  }
  auto run = prepare(request, nullptr);
  for (std::size_t i = 0; i < relays.size(); ++i) {
    relays[i].incoming->attach_receiver_fifo(run->make_fifo(request.fifos.at(i).incoming));
    relays[i].outgoing->attach_sender_fifo(run->make_fifo(request.fifos[i].outgoing));
  }
  return run;
}

}  // namespace

ActiveDialogue::ActiveDialogue(const RunRequest& jury, const std::vector<RunRequest>& contestants,
                               const Prepare& prepare)
    : request_(jury),
      transcript_(jury.transcript),
      direct_(jury.fifos.empty() && contestants.at(0).fifos.empty() && !transcript_.is_kept()) {
  std::vector<RelayPair> jury_relays;
  contestants_.reserve(contestants.size());
  for (const RunRequest& request : contestants) {
    const std::string number = contestants.size() > 1 ? std::to_string(contestants_.size()) : "";
    contestants_.push_back({{direct_, number + "> "}, {direct_, number + "< "}});
    Contestant& contestant = contestants_.back();
    contestant.to_jury.hold_back_end();
    contestant.run = connect(request, {{&contestant.from_jury, &contestant.to_jury}}, prepare);
    jury_relays.push_back({&contestant.to_jury, &contestant.from_jury});
  }
  jury_ = connect(jury, jury_relays, prepare);
}

void ActiveDialogue::start() const {
  DialoguePeers everyone{{jury_->init()}, direct_ ? 0 : gettid()};
  for (const Contestant& contestant : contestants_)
    everyone.inits.push_back(contestant.run->init());
  jury_->start(everyone);
  for (const Contestant& contestant : contestants_) contestant.run->start(everyone);
}

void ActiveDialogue::release() {
  jury_->release();
  for (const Contestant& contestant : contestants_) contestant.run->release();
}

int ActiveDialogue::milliseconds_to_wait() const {
  const bool soon = std::ranges::any_of(contestants_, [](const Contestant& contestant) {
    return contestant.jury_eof_at || contestant.to_jury.must_retry() ||
           contestant.from_jury.must_retry();
  });
  return soon ? 1 : -1;
}

void ActiveDialogue::note_end_of_jury() {
  jury_result_ = {jury_->await(), jury_->collect()};
  const Outcome& outcome = jury_result_->outcome;
  const bool lets_finish = outcome.ending == Ending::exited &&
                           std::ranges::count(request_.accepting_codes, outcome.code) > 0;
  for (Contestant& contestant : contestants_) {
    contestant.result.outlived_jury = !contestant.to_jury.passed_on_end();
    contestant.to_jury.receiver_is_gone();
    contestant.from_jury.sender_is_gone();
    if (!lets_finish && contestant.result.outlived_jury) contestant.run->release();
  }
}

void ActiveDialogue::note_end_of(Contestant& contestant) const {
  contestant.result.outcome = contestant.run->await();
  if (contestant.result.outcome.ending == Ending::wall_limit && !jury_result_)
    contestant.result.outcome.unread_input = contestant.from_jury.unread();
  contestant.ended = true;
  contestant.from_jury.receiver_is_gone();
  contestant.jury_eof_at =
      Clock::now() + (contestant.result.outcome.succeeded() ? 0 : 1) * jury_grace_period;
}

/// Schedules end-of-file for the manager (the jury) when a contestant has closed its output FIFO
/// but still runs. Otherwise the contestant's stub and the manager could wait for each other for
/// ever.
///
/// This does not apply once the contestant's own input has ended. That contestant is not waiting
/// for the manager, and may be failing because the manager failed, so the judge waits for it to
/// exit.
void ActiveDialogue::note_closed_output(Contestant& contestant) const {
  if (!request_.fifos.empty() && !contestant.jury_eof_at && contestant.to_jury.is_holding_end() &&
      !contestant.from_jury.passed_on_end()) {
    contestant.jury_eof_at = Clock::now() + exit_grace_period;
  }
}

Dialogue ActiveDialogue::await() {
  std::vector<pollfd> events;
  while (!jury_result_ || !std::ranges::all_of(contestants_, &Contestant::ended)) {
    events = {{jury_result_ ? -1 : jury_->ended(), POLLIN}};
    for (const Contestant& one : contestants_) {
      events.insert(events.end(), {{one.ended ? -1 : one.run->ended(), POLLIN},
                                   one.to_jury.awaited(),
                                   one.from_jury.awaited()});
    }
    if (poll(events.data(), events.size(), milliseconds_to_wait()) < 0) continue;
    if (events[0].revents != 0) note_end_of_jury();
    for (std::size_t i = 0; i < contestants_.size(); ++i) {
      Contestant& contestant = contestants_[i];
      if (events[3 * i + 1].revents != 0) note_end_of(contestant);
      if (contestant.jury_eof_at && *contestant.jury_eof_at <= Clock::now()) {
        contestant.to_jury.sender_is_gone();
        contestant.jury_eof_at.reset();
      }
      contestant.from_jury.advance(events[3 * i + 3].revents, transcript_);
      contestant.to_jury.advance(events[3 * i + 2].revents, transcript_);
      note_closed_output(contestant);
    }
  }
  Dialogue dialogue{std::move(*jury_result_)};
  for (Contestant& one : contestants_) {
    one.from_jury.transcribe_rest(transcript_);
    one.to_jury.transcribe_rest(transcript_);
    dialogue.contestants.push_back(std::move(one.result));
  }
  transcript_.finish();
  return dialogue;
}

}  // namespace arbitro::sandbox
