// A checker's result, and how it is reported under each judge's protocol.
#pragma once

#include <cstdio>
#include <string>
#include <utility>

#include "judge_protocol.hpp"
#include "number_syntax.hpp"
#include "quoted_text.hpp"

namespace arbitro {

class Verdict {
 public:
  // Each value is the checker's exit status under testlib's protocol.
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

  // Writes the verdict where the judge's protocol expects it, and returns the exit status. Only the
  // Kattis protocol uses `feedback_folder`, and it cannot report partial points without one.
  int report(const char* feedback_folder = nullptr) const {
    if constexpr (detail::judge_protocol == detail::JudgeProtocol::cms) {
      return report_to_cms();
    } else if constexpr (detail::judge_protocol == detail::JudgeProtocol::kattis) {
      return report_to_kattis(feedback_folder);
    } else {
      return report_on_stderr();
    }
  }

 private:
  Verdict(Kind kind, double points, std::string message)
      : kind_(kind), points_(points), message_(std::move(message)) {}

  int report_on_stderr() const {
    if (kind_ == Kind::partial) std::fprintf(stderr, "points %s ", points_text().c_str());
    std::fprintf(stderr, "%s\n", message_.c_str());
    return static_cast<int>(kind_);
  }

  // CMS reads one line of the message. It fails the evaluation if that line has a control character
  // or one of several others outside ASCII, so all of those are escaped.
  int report_to_cms() const {
    if (kind_ == Kind::judge_error) return report_on_stderr();
    std::string line;
    for (const char byte : message_) {
      line += byte >= ' ' && byte <= '~' ? std::string{byte} : detail::escape(byte, '"');
    }
    if (line.empty() && kind_ == Kind::accepted) line = "translate:success";
    if (line.empty()) line = kind_ == Kind::wrong ? "translate:wrong" : "translate:partial";
    std::printf("%s\n", points_text().c_str());
    std::fprintf(stderr, "%s\n", line.c_str());
    return std::fflush(stdout) == 0 ? 0 : static_cast<int>(Kind::judge_error);
  }

  int report_to_kattis(const char* folder) const {
    if (!write_feedback(folder, "judgemessage.txt", message_) || kind_ == Kind::judge_error) {
      std::fprintf(stderr, "%s\n", message_.c_str());
    }
    if (kind_ == Kind::judge_error) return static_cast<int>(kind_);
    if (kind_ == Kind::partial && !write_feedback(folder, "score_multiplier.txt", points_text())) {
      return judge_error("the points cannot be written to the feedback folder").report_on_stderr();
    }
    return kind_ == Kind::wrong ? detail::kattis_rejected : detail::kattis_accepted;
  }

  static bool write_feedback(const char* folder, const char* name, const std::string& line) {
    if (folder == nullptr) return false;
    std::FILE* file = std::fopen((std::string(folder) + "/" + name).c_str(), "w");
    if (file == nullptr) return false;
    const bool written = std::fprintf(file, "%s\n", line.c_str()) >= 0;
    return std::fclose(file) == 0 && written;
  }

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
