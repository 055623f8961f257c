#pragma once

#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>

namespace arbitro::test {

/// The zone's rules are spelled out, so that the host needs no time zone database.
constexpr const char* central_europe = "CET-1CEST,M3.5.0,M10.5.0/3";

/// Sets this process's time zone while the object lives.
class TimeZone {
 public:
  explicit TimeZone(const char* rule) {
    if (const char* usual = std::getenv("TZ"); usual != nullptr) usual_ = usual;
    setenv("TZ", rule, 1);
  }
  TimeZone(const TimeZone&) = delete;
  TimeZone& operator=(const TimeZone&) = delete;
  ~TimeZone() {
    usual_ ? setenv("TZ", usual_->c_str(), 1) : unsetenv("TZ");
    tzset();
  }

 private:
  std::optional<std::string> usual_;
};

}  // namespace arbitro::test
