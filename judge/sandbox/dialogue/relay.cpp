#include "sandbox/dialogue/relay.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>

#include "base/errors.hpp"

namespace arbitro::sandbox {
namespace {

void make_non_blocking(const Descriptor& end) {
  checked(fcntl(end.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
}

}  // namespace

Relay::Relay(bool direct, std::string mark) : direct_(direct), mark_(std::move(mark)) {
  if (!direct) return;
  Pipe pipe = make_pipe();
  source_ = std::move(pipe.reader);
  sink_ = std::move(pipe.writer);
}

Descriptor Relay::sender_pipe() {
  if (direct_) return held_ ? duplicate_of(sink_.get()) : std::move(sink_);
  Pipe pipe = make_pipe();
  source_ = std::move(pipe.reader);
  make_non_blocking(source_);
  return std::move(pipe.writer);
}

int Relay::receiver_pipe() {
  if (direct_) return source_.get();
  Pipe pipe = make_pipe();
  sink_ = std::move(pipe.writer);
  sink_reader_ = std::move(pipe.reader);
  make_non_blocking(sink_);
  return sink_reader_.get();
}

void Relay::attach_sender_fifo(const Descriptor& handle) {
  // Opening the FIFO early is safe: poll() reports no event on it until a writer has opened it.
  source_ = open_file(path_of_descriptor(handle.get()), O_RDONLY | O_NONBLOCK);
}

pollfd Relay::awaited() const {
  if (!pending_.empty()) return {sink_.get(), POLLOUT};
  return {direct_ && !receiver_gone_ ? -1 : source_.get(), POLLIN};
}

/// Opens the receiver's FIFO for writing, but only if the receiver has already opened it. Data in a
/// FIFO would be lost if the judge wrote it and closed the FIFO before the receiver opened it.
void Relay::open_fifo() {
  const std::string fifo = path_of_descriptor(unopened_fifo_.get());
  sink_ = try_open(fifo, O_WRONLY | O_NONBLOCK);
  if (sink_) sink_reader_ = try_open(fifo, O_RDONLY | O_NONBLOCK);
  if (sink_reader_) {
    unopened_fifo_.close();
  } else if (errno == ENXIO || errno == EACCES) {
    sink_.close();
  } else {
    throw_system_fault("open a FIFO");
  }
}

bool Relay::receive(Transcript& transcript) {
  std::array<char, 16 * kibibyte> buffer;
  const ssize_t count = read(source_.get(), buffer.data(), buffer.size());
  if (count == 0) source_.close();
  if (count <= 0) return false;
  const std::string_view bytes(buffer.data(), count);
  transcript.note(mark_, bytes);
  if (!receiver_gone_) pending_ = bytes;
  return true;
}

void Relay::transcribe_rest(Transcript& transcript) {
  while (transcript.is_kept() && source_ && receive(transcript)) {
  }
}

void Relay::advance(short events, Transcript& transcript) {
  if (unopened_fifo_) open_fifo();
  const auto send = [&] {
    if (!sink_ || pending_.empty()) return;
    pending_.erase(0, std::max<ssize_t>(write(sink_.get(), pending_.data(), pending_.size()), 0));
  };
  if (pending_.empty() && events != 0 && source_) receive(transcript);
  send();
  // Read even without an event, because poll() never reports a sender that exits without opening
  // its FIFO.
  if (!direct_ && sender_gone_ && pending_.empty() && source_) receive(transcript);
  send();
  const bool input_ended = direct_ ? sender_gone_ : !source_ && pending_.empty();
  if (input_ended && !held_ && sink_) {
    sink_.close();
    passed_on_end_ = true;
  }
}

Bytes Relay::unread() const {
  int in_pipe = 0;
  ioctl((direct_ ? source_ : sink_reader_).get(), FIONREAD, &in_pipe);
  return in_pipe + std::ssize(pending_);
}

void Relay::sender_is_gone() {
  sender_gone_ = true;
  held_ = false;
}

void Relay::receiver_is_gone() {
  receiver_gone_ = true;
  pending_.clear();
  unopened_fifo_.close();
}

}  // namespace arbitro::sandbox
