// A contestant's side of the site's API.
#pragma once

#include "contest/submission.hpp"

namespace arbitro::cli {

/// A refusal by the site is a UsageError with the site's own words; no answer is a HostFault.
class ApiClient {
 public:
  ApiClient(std::string url, std::string token);

  struct Task {
    std::string slug;
    Bytes size_limit = 0;
  };

  /// By its slug or its label, in any case.
  Task find_problem(const std::string& name) const;

  /// An empty `language` is left to the site.
  contest::Id submit(const Task& task, const std::vector<contest::SubmittedFile>& files,
                     const std::string& language) const;

  struct State {
    std::string json;
    std::optional<Report> report;  ///< Once it is done.
  };

  State state_of(contest::Id submission) const;

  std::string page_of(contest::Id submission) const {
    return url_ + "/submissions/" + std::to_string(submission);
  }

 private:
  std::string call(const std::string& path, const std::string& body = "") const;

  std::string url_;
  std::string token_;
};

}  // namespace arbitro::cli
