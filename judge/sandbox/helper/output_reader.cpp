#include "sandbox/helper/output_reader.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {
namespace {

constexpr std::size_t kept_at_each_end = 31 * kibibyte;

}  // namespace

OutputReader::OutputReader(int pipe, int file, Bytes limit)
    : pipe_(pipe), file_(file), limit_(limit) {
  if (pipe_ >= 0) checked(fcntl(pipe_, F_SETFL, O_NONBLOCK), "set up a pipe");
}

bool OutputReader::take() {
  if (pipe_ < 0) return false;
  std::array<char, 64 * kibibyte> buffer;
  const ssize_t count = read(pipe_, buffer.data(), buffer.size());
  if (count < 0 && errno == EAGAIN) return false;
  std::string_view bytes(buffer.data(), checked(count, "read the program's output"));
  if (file_ >= 0) {
    write_all(file_, bytes.substr(0, limit_ - total_), "store the program's output");
  } else {
    const std::size_t room = std::min(kept_at_each_end - start_.size(), bytes.size());
    start_ += bytes.substr(0, room);
    end_ += bytes.substr(room);
    end_.erase(0, end_.size() - std::min(end_.size(), kept_at_each_end));
  }
  total_ += count;
  if (count == 0 || overflowed()) pipe_ = -1;
  return count > 0;
}

std::string OutputReader::text() const {
  const Bytes dropped = total_ - static_cast<Bytes>(start_.size() + end_.size());
  if (dropped == 0) return start_ + end_;
  return start_ + "\n[" + std::to_string(dropped) + " bytes left out]\n" + end_;
}

}  // namespace arbitro::sandbox
