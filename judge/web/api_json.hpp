// The API's JSON, whose shapes docs/openapi.yaml gives. The JSON library stays behind this header.
#pragma once

#include "contest/standings.hpp"
#include "web/snapshot.hpp"

namespace arbitro::web {

struct Visit;

struct SubmissionRequest {
  std::vector<contest::SubmittedFile> files;
  std::string language;
};

/// Throws a Denial that says what is wrong with it.
SubmissionRequest parse_submission_request(const std::string& json);

std::string error_json(const std::string& code, const std::string& message);
std::string contest_json(const Visit& visit);
std::string problems_json(const Visit& visit, const std::vector<SiteProblem>& problems);
std::string problem_json(const Visit& visit, const SiteProblem& problem);
std::string submissions_json(const Snapshot& snapshot,
                             const std::vector<contest::Submission>& submissions);
std::string submission_json(const Snapshot& snapshot, const contest::Submission& submission,
                            const std::optional<contest::Result>& result);
std::string messages_json(const std::vector<contest::Message>& messages);
std::string to_json(const contest::Standings& standings);

// On one line.
std::string event_json(const contest::Submission& submission);
std::string event_json(const contest::Message& message);

}  // namespace arbitro::web
