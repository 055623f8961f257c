// The input is one line of jobs for `arbitro batch`. What is read from it is compared with the JSON
// library's own tree.

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "batch/job.hpp"
#include "batch/json_outline.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace batch = arbitro::batch;
using arbitro::report::Json;

void check_job(const batch::Job& job, const Json& json) {
  require(Json::parse(job.id) == json.at("id"), "the id is the line's");
  require(json.at("source") == job.program.source && json.at("filename") == job.program.filename,
          "the program is the line's");
  require(job.problem.empty() != job.tests.empty(), "a job has either a problem or tests");
  for (std::size_t index = 0; index < job.tests.size(); ++index)
    require(json.at("tests").at(index).at("input") == job.tests[index].input, "a test is whole");
  require(job.limits.time >= std::chrono::milliseconds(1) &&
              job.limits.time <= std::chrono::hours(1) && job.limits.memory >= arbitro::mebibyte &&
              job.limits.output >= 1,
          "the limits are in range");
}

}  // namespace

void try_input(std::string_view input) {
  require(!batch::outline_of(input).error.empty() || Json::accept(input),
          "only JSON has an outline");
  const std::string id = batch::id_in(input);
  require(Json::accept(id), "the id of any line can be written into a result");
  try {
    const batch::Job job = batch::read_job(input);
    require(job.id == id, "a job and its error have the same id");
    check_job(job, Json::parse(input));
  } catch (const arbitro::UsageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
  }
}

}  // namespace fuzz
