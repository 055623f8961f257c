// A checker's result. It is reported to the judge through the exit status and stderr, following
// testlib's conventions.
#pragma once

#include <cstdio>
#include <string>
#include <utility>

#include "number_syntax.hpp"

namespace arbitro {

class Verdict {
 public:
  // Each value is the checker's exit status.
  enum class Kind { accepted = 0, wrong = 1, judge_error = 3, partial = 7 };

  static Verdict accept(std::string message = "") {
    return {Kind::accepted, 1, std::move(message)};
  }
  static Verdict reject(std::string message) { return {Kind::wrong, 0, std::move(message)}; }

  // Reports a fault in the problem itself, such as its tests or checker, and not in the submission.
  static Verdict judge_error(std::string message) {
    return {Kind::judge_error, 0, std::move(message)};
  }

  // Awards the fraction `points` of the test's score. 0 is the same as reject() and 1 the same as
  // accept(). A value outside that range gives a judge error.
  static Verdict partial(double points, std::string message) {
    if (points == 0) return reject(std::move(message));
    if (points == 1) return accept(std::move(message));
    if (points > 0 && points < 1) return {Kind::partial, points, std::move(message)};
    return judge_error("the checker gave " + detail::format_decimal("%g", points) +
                       " points, which is not from 0 to 1");
  }

  Kind kind() const { return kind_; }
  double points() const { return points_; }
  const std::string& message() const { return message_; }

  // Writes the verdict to stderr and returns the exit status.
  int report() const {
    if (kind_ == Kind::partial) std::fprintf(stderr, "points %s ", points_text().c_str());
    std::fprintf(stderr, "%s\n", message_.c_str());
    return static_cast<int>(kind_);
  }

 private:
  Verdict(Kind kind, double points, std::string message)
      : kind_(kind), points_(points), message_(std::move(message)) {}

  // Formats the points with at most nine decimal places and no exponent, so that any judge can
  // parse them.
  std::string points_text() const {
    std::string text = detail::format_decimal("%.9f", points_);
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text;
  }

  Kind kind_;
  double points_;
  std::string message_;
};

}  // namespace arbitro
