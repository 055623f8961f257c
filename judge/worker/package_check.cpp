#include "worker/package_check.hpp"

#include "authoring/verify.hpp"
#include "base/archive/unpacker.hpp"
#include "base/text/encoding.hpp"
#include "formats/package.hpp"
#include "grading/unit_tests/case_listing.hpp"

namespace arbitro::worker {
namespace {

void add_finding(std::vector<std::string>& list, const Diagnostic& finding) {
  if (list.size() < 20) list.push_back(printable(abridge(to_string(finding), 1000)));
}

}  // namespace

contest::Findings check_package(const Workshop& workshop, const Path& package) {
  Unpacker unpacker;
  Problem problem = formats::open_problem(package, workshop.bundle, unpacker);
  const Descriptor no_pruning = workshop.compiler.engine().store().hold_entries();
  Progress silent;
  problem = grading::with_listed_cases(std::move(problem), workshop.compiler, silent);
  grading::JuryPrograms jury(problem, workshop.compiler, workshop.library);
  const Verification verification = authoring::verify(jury, false, silent);

  contest::Findings findings{verification.test_count, verification.solutions.size()};
  for (const Diagnostic& fault : verification.faults) add_finding(findings.faults, fault);
  for (const Verification::Solution& solution : verification.solutions) {
    for (const Surprise& surprise : solution.surprises)
      add_finding(findings.faults, surprise.diagnostic);
  }
  for (const Diagnostic& warning : verification.warnings) add_finding(findings.warnings, warning);
  return findings;
}

}  // namespace arbitro::worker
