// The API's JSON, whose shapes docs/openapi.yaml gives. The JSON library stays behind this header.
#pragma once

#include "contest/standings.hpp"
#include "web/snapshot.hpp"

namespace arbitro {

struct Visit;

struct SubmissionRequest {
  std::vector<SubmittedFile> files;
  std::string language;
};

/// Throws a Denial that says what is wrong with it.
SubmissionRequest parse_submission_request(const std::string& json);

std::string error_json(const std::string& code, const std::string& message);
std::string contest_json(const Visit& visit);
std::string problems_json(const Visit& visit, const std::vector<SiteProblem>& problems);
std::string problem_json(const Visit& visit, const SiteProblem& problem);
std::string submissions_json(const Snapshot& snapshot, const std::vector<Submission>& submissions);
std::string submission_json(const Snapshot& snapshot, const Submission& submission,
                            const std::optional<Result>& result);
std::string messages_json(const std::vector<Message>& messages);
std::string to_json(const Standings& standings);

// On one line.
std::string event_json(const Submission& submission);
std::string event_json(const Message& message);

}  // namespace arbitro
