#pragma once

#include <unistd.h>

#include <cstdio>
#include <mutex>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/os/descriptor.hpp"
#include "base/os/files.hpp"
#include "base/text/text.hpp"

namespace arbitro::test {

/// Collects this process's log while the object lives, so that a test can wait for a message.
class CapturedLog {
 public:
  CapturedLog() {
    static std::once_flag started;
    std::call_once(started, start_logging);
    checked(dup2(captured_.get(), STDERR_FILENO), "capture the log");
  }
  CapturedLog(const CapturedLog&) = delete;
  CapturedLog& operator=(const CapturedLog&) = delete;

  /// Passes the text on to the real stderr, since it may hold a sanitizer's report.
  ~CapturedLog() {
    dup2(original_.get(), STDERR_FILENO);
    std::fputs(text().c_str(), stderr);
  }

  bool has(std::string_view part) const { return contains(text(), part); }

 private:
  std::string text() const { return read_start(captured_.get(), mebibyte); }

  Descriptor original_{dup(STDERR_FILENO)};
  Descriptor captured_ = memory_file();
};

}  // namespace arbitro::test
