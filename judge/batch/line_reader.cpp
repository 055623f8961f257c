#include "batch/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::batch {
namespace {

constexpr Bytes read_size = 64 * kibibyte;
constexpr Bytes max_gathered_in_memory = mebibyte;

}  // namespace

std::optional<Line> LineReader::next(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
  if (line_end_.empty()) detect_encoding(stop);
  while (is_within_line_) take_part(stop);
  while (taken_ < buffer_.size() || fill(stop)) {
    Line line = read_line(stop);
    if (!utf16_mark_.empty()) line.text = to_utf8(utf16_mark_ + line.text);
    // Files that were joined have a mark before each one's first line.
    if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
    line.text = std::string(trim(line.text));
    if (!line.text.empty() || line.is_too_long) return line;
  }
  return std::nullopt;
}

bool LineReader::fill(const std::stop_token& stop) {
  if (has_ended_) return false;
  const std::stop_callback on_stop(stop,
                                   [this] { std::ignore = ::write(wake_.writer.get(), "\n", 1); });
  std::array<pollfd, 2> watched{{{file_, POLLIN, 0}, {wake_.reader.get(), POLLIN, 0}}};
  checked(TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), -1)), "wait for a line");
  if (stop.stop_requested()) throw Cancelled();
  buffer_.erase(0, std::exchange(taken_, 0));
  const std::size_t kept = buffer_.size();
  buffer_.resize(kept + read_size);
  const ssize_t count = ::read(file_, &buffer_[kept], read_size);
  buffer_.resize(kept + std::max<ssize_t>(count, 0));
  has_ended_ = checked(count, "read a line") == 0;
  return !has_ended_;
}

void LineReader::detect_encoding(const std::stop_token& stop) {
  while (buffer_.size() < 2 && fill(stop)) {
  }
  line_end_ = "\n";
  if (!is_utf16(buffer_)) return;
  utf16_mark_ = buffer_.substr(0, 2);
  taken_ = 2;
  line_end_.insert(utf16_mark_[0] == '\xFF' ? 1 : 0, 1, '\0');
}

std::string_view LineReader::take_part(const std::stop_token& stop) {
  const std::size_t unit = line_end_.size();
  while (buffer_.size() - taken_ < unit && fill(stop)) {
  }
  const std::string_view rest = std::string_view(buffer_).substr(taken_);
  std::size_t end = rest.find(line_end_);
  // In UTF-16, the halves of two neighbouring characters can look like a line feed.
  while (end != std::string_view::npos && end % unit != 0) end = rest.find(line_end_, end + 1);
  is_within_line_ = end == std::string_view::npos && !has_ended_;
  if (is_within_line_) {
    const std::string_view part = rest.substr(0, rest.size() - rest.size() % unit);
    taken_ += part.size();
    return part;
  }
  taken_ += end == std::string_view::npos ? rest.size() : end + unit;
  return rest.substr(0, end);
}

Line LineReader::read_line(const std::stop_token& stop) {
  Line line{.number = ++line_count_};
  Descriptor overflow;
  Bytes size = 0;
  for (bool goes_on = true; goes_on; goes_on = is_within_line_) {
    const std::string_view part = take_part(stop);
    size += std::ssize(part);
    line.is_too_long = size > max_line_size_;
    if (line.is_too_long) return line;
    if (size <= max_gathered_in_memory) {
      line.text += part;
    } else {
      if (!overflow) overflow = store_.temporary_file();
      write_all(overflow.get(), part, "write to the cache");
    }
  }
  if (overflow) line.text += read_start(overflow.get(), size);
  return line;
}

}  // namespace arbitro::batch
