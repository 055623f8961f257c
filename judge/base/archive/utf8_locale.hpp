#pragma once

#include <clocale>

namespace arbitro::inline base {

/// Switches the current thread to a UTF-8 locale until this object is destroyed. libarchive
/// converts entry names to and from the locale's encoding, and loses a name that it cannot convert.
class Utf8Locale {
 public:
  Utf8Locale() = default;
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(previous_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }

 private:
  locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous_ = uselocale(utf8_);
};

}  // namespace arbitro::inline base
