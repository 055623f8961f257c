#include "report/text/live_progress.hpp"

#include <unistd.h>

#include <fmt/core.h>

namespace arbitro::report {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

char mark_of(Verdict verdict) {
  if (verdict == Verdict::AC) return '+';
  return verdict == Verdict::SKIP ? '-' : to_string(verdict)[0];
}

std::string time_left(std::chrono::duration<double> spent, std::size_t done, std::size_t steps) {
  // Give no estimate at first: the early steps include shared set-up work, which would inflate it.
  if (spent.count() < 2 || done <= steps / 30 || done >= steps) return "";
  const double seconds =
      spent.count() * static_cast<double>(steps - done) / static_cast<double>(done);
  return seconds < 100 ? fmt::format(", about {:.0f} s left", seconds + 0.5)
                       : fmt::format(", about {:.0f} min left", seconds / 60);
}

}  // namespace

void LiveProgress::begin(std::string_view stage, std::size_t steps) {
  const std::scoped_lock lock(mutex_);
  end_line();
  stage_ = stage;
  steps_ = steps;
  done_ = 0;
  begun_ = drawn_ = std::chrono::steady_clock::now();
  if (rewrites_) draw_counter();
}

void LiveProgress::step(std::optional<Verdict> verdict) {
  const std::scoped_lock lock(mutex_);
  ++done_;
  if (verdict) {
    if (line_ == Line::counter) end_line();
    line_ = Line::marks;
    show(palette_.paint(std::string(1, mark_of(*verdict)), text_style_of(*verdict)));
  } else if (const auto since = std::chrono::steady_clock::now() - drawn_;
             rewrites_ ? steps_ < 1000 || since > std::chrono::milliseconds(50)
                       : since > std::chrono::seconds(5)) {
    draw_counter();
  }
}

void LiveProgress::finish() {
  const std::scoped_lock lock(mutex_);
  end_line();
}

void LiveProgress::end_line() {
  if (line_ != Line::empty) show(line_ == Line::counter ? erase_line : "\n");
  line_ = Line::empty;
}

void LiveProgress::draw_counter() {
  drawn_ = std::chrono::steady_clock::now();
  const std::string counter = fmt::format("{} {}/{}{}", palette_.paint(stage_.substr(0, 50)), done_,
                                          steps_, time_left(drawn_ - begun_, done_, steps_));
  show(rewrites_ ? std::string(erase_line) + counter : counter + "\n");
  if (rewrites_) line_ = Line::counter;
}

void LiveProgress::show(std::string_view text) const {
  // Write errors are ignored, because a closed terminal should not stop grading.
  [[maybe_unused]] const ssize_t written = write(terminal_, text.data(), text.size());
}

}  // namespace arbitro::report
