// Formats commands' results as JSON, for --json. docs/commands.md describes the fields.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/host_report.hpp"
#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::report {

std::string to_json(const Report& report);
std::string to_json(const Judgement& judgement);
std::string to_json(const TrialRun& trial);
std::string to_json(const Validation& validation);
std::string to_json(const GeneratedTests& generated);
std::string to_json(const Problem& problem);
std::string to_json(const std::vector<Problem>& problems);
std::string to_json(const HostReport& host);
std::string to_json(const CacheReport& cache);

struct Failure {
  std::string code;
  std::string message;
  std::vector<Diagnostic> diagnostics;
  bool is_judge_error = false;
};

std::string to_json(const Failure& failure);

/// Formats the result of `verify`. `failures` holds the errors that stopped the verification of
/// some problems, by their indices in `verifications`.
std::string to_json(const std::vector<Verification>& verifications,
                    const std::map<std::size_t, Failure>& failures);

}  // namespace arbitro::report
