#pragma once

#include <poll.h>

#include <string>

#include "base/os/descriptor.hpp"
#include "sandbox/dialogue/transcript.hpp"

namespace arbitro::sandbox {

/// Carries data in one direction between two programs of a dialogue.
///
/// A direct relay is a single pipe between the programs, so the judge does no copying. Otherwise
/// each program has its own pipe or FIFO, because sandboxes share no folder, and the judge copies
/// between the two. In both cases the sender never gets a broken pipe: data sent to a program that
/// has ended is discarded.
class Relay {
 public:
  /// `mark` is the prefix of this relay's lines in the transcript.
  Relay(bool direct, std::string mark);

  /// These four functions attach the sender and the receiver, each exactly once, to a pipe or to a
  /// FIFO. The pipe functions return the end of the pipe to give to the program.
  Descriptor sender_pipe();
  int receiver_pipe();
  void attach_sender_fifo(const Descriptor& handle);
  void attach_receiver_fifo(Descriptor handle) { unopened_fifo_ = std::move(handle); }

  /// Returns the event to poll for before calling advance().
  pollfd awaited() const;
  /// Returns whether advance() must be called again soon even without an event, because the
  /// receiver has not opened its FIFO yet.
  bool must_retry() const { return static_cast<bool>(unopened_fifo_); }
  /// Moves data from the sender to the receiver without blocking. `events` is what poll() reported
  /// for awaited().
  void advance(short events, Transcript& transcript);
  /// Adds to the transcript any data that was sent but not yet read. Call it after both programs
  /// have ended.
  void transcribe_rest(Transcript& transcript);

  /// Returns the number of bytes that wait for the receiver to read them.
  Bytes unread() const;

  /// Delays the receiver's end-of-file until sender_is_gone() is called.
  void hold_back_end() { held_ = true; }
  bool is_holding_end() const { return held_ && !source_; }
  void sender_is_gone();
  void receiver_is_gone();
  bool passed_on_end() const { return passed_on_end_; }

 private:
  /// Reads one chunk from the sender, and returns whether there was any data.
  bool receive(Transcript& transcript);
  void open_fifo();

  bool direct_;
  std::string mark_;
  Descriptor source_;
  Descriptor sink_;
  /// A read end of the sink, kept open so that writing never fails with a broken pipe.
  Descriptor sink_reader_;
  /// A handle on the receiver's FIFO, until the judge has opened that FIFO for writing.
  Descriptor unopened_fifo_;
  std::string pending_;
  bool held_ = false;
  bool sender_gone_ = false;
  bool receiver_gone_ = false;
  bool passed_on_end_ = false;
};

}  // namespace arbitro::sandbox
