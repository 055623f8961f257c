// The input is the body of a request to run a program. It is read as the site's own JSON, as
// Jobe's, and as a file to store for Jobe.

#include <cstdlib>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/runs.hpp"
#include "report/json/json.hpp"
#include "target.hpp"
#include "web/api/jobe_json.hpp"
#include "web/api/run_json.hpp"
#include "web/denial.hpp"

// The real functions would link in the templates and the database. The parsers call only the first,
// to throw its result.
namespace arbitro {
web::Denial web::bad_request(const std::string& message) { throw UsageError(message); }
contest::Id db::new_run_key() { std::abort(); }
std::string report::to_json(const TrialRun& /*trial*/) { std::abort(); }
}  // namespace arbitro

namespace fuzz {
namespace {

namespace web = arbitro::web;
using arbitro::contest::RunOrder;

void read_or_refuse(const auto& read) {
  try {
    read();
  } catch (const arbitro::UsageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
  }
}

void check_limits(const RunOrder& order, arbitro::Duration most_time) {
  require(order.time > arbitro::Duration::zero() && order.time <= most_time &&
              order.memory >= arbitro::mebibyte && order.memory <= web::RunSetup().most_memory &&
              order.output > 0 && order.output <= arbitro::gibibyte,
          "the limits are in range");
}

void check_jobe_name(const std::string& name) {
  require(name.find('/') == std::string::npos && name != ".." && !name.starts_with('-') &&
              !arbitro::has_nul(name),
          "a file is in the work folder, and its name is no option");
}

}  // namespace

void try_input(std::string_view input) {
  const std::string body(input);
  const web::RunSetup setup;
  read_or_refuse([&] { check_limits(web::parse_run_request(body, setup).order, setup.most_time); });
  read_or_refuse([&] {
    const RunOrder order = web::parse_jobe_run(body, setup);
    check_limits(order, std::chrono::seconds(120));
    check_jobe_name(order.filename);
    for (const auto& [name, id] : order.jobe.value().file_ids) check_jobe_name(name);
  });
  read_or_refuse([&] {
    require(web::parse_jobe_file(body).size() < body.size(), "a file is no more than was sent");
  });
}

}  // namespace fuzz
