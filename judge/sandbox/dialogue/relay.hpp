#pragma once

#include <poll.h>

#include <string>

#include "base/os/descriptor.hpp"
#include "sandbox/dialogue/transcript.hpp"

namespace arbitro::sandbox {

/// Carries what one program of a dialogue says to another.
///
/// A direct one is a single pipe, and costs nothing. Otherwise each program has a pipe or a FIFO of
/// its own, and the judge copies between the two, since sandboxes share no folder. Either way the
/// sender is never hit by a broken pipe: what it says to a program that has ended is thrown away.
class Relay {
 public:
  /// `mark` goes before its lines in the transcript.
  Relay(bool direct, std::string mark);

  /// Each side is attached once: to a pipe, whose end for the program is returned, or to a FIFO.
  Descriptor sender_pipe();
  int receiver_pipe();
  void attach_sender_fifo(const Descriptor& handle);
  void attach_receiver_fifo(Descriptor handle) { unopened_ = std::move(handle); }

  /// What to wait for before advance().
  pollfd awaited() const;
  /// Whether advance() is due soon even if nothing happens: a FIFO has no reader yet.
  bool must_retry() const { return static_cast<bool>(unopened_); }
  void advance(short events, Transcript& transcript);
  /// Once both programs have ended: notes what was said but never fetched.
  void transcribe_rest(Transcript& transcript);

  /// Keeps the end of the input from the receiver until sender_is_gone().
  void hold_back_end() { held_ = true; }
  bool is_holding_end() const { return held_ && !source_; }
  void sender_is_gone();
  void receiver_is_gone();
  bool passed_on_end() const { return passed_on_end_; }

 private:
  /// Whether there was anything to read.
  bool receive(Transcript& transcript);
  void open_fifo();

  bool direct_;
  std::string mark_;
  Descriptor source_;
  Descriptor sink_;
  Descriptor sink_reader_;  ///< Kept so that writing to the sink never fails.
  Descriptor unopened_;
  std::string pending_;
  bool held_ = false;
  bool sender_gone_ = false;
  bool receiver_gone_ = false;
  bool passed_on_end_ = false;
};

}  // namespace arbitro::sandbox
