#include "sandbox/dialogue/transcript.hpp"

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

void Transcript::note(const std::string& mark, std::string_view bytes) {
  constexpr Bytes max_size = 16 * mebibyte;
  if (!is_kept()) return;
  if (open_line_ != mark) finish();
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
    text.append(open_line_.empty() ? mark : "").append(line);
    open_line_ = line.ends_with('\n') ? "" : mark;
    bytes.remove_prefix(line.size());
  }
  write_all(file_, text, "write the transcript");
  size_ += std::ssize(text);
  if (size_ <= max_size) return;
  finish();
  write_all(file_, "(cut off at " + format_bytes(max_size) + ")\n", "write the transcript");
  file_ = -1;
}

void Transcript::finish() {
  if (is_kept() && !open_line_.empty()) write_all(file_, "\n", "write the transcript");
  open_line_.clear();
}

}  // namespace arbitro::sandbox
