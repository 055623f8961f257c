// The routes of Jobe's REST API, through which Moodle's CodeRunner runs programs. They use neither
// cookies nor the Authorization header, so each handler identifies its caller itself.
#include <algorithm>

#include "base/digest.hpp"
#include "base/text/text.hpp"
#include "db/credentials.hpp"
#include "db/run_files.hpp"
#include "http/listener.hpp"
#include "web/api/jobe_json.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

constexpr Bytes largest_jobe_file_list = 64 * mebibyte;

struct JobeCaller {
  std::string name;        ///< Callers with different names take turns, and have separate rates.
  std::string file_owner;  ///< All callers without a key share their files.
};

/// Returns whether the request's address is that of a client, and not of a proxy that anybody
/// could have sent it through.
bool has_own_address(const Visit& visit) {
  const http::Request& request = visit.request;
  if (visit.site.setup.behind_proxy) {
    const std::string chain = request.header("x-forwarded-for");
    return http::plain_address(std::string(trim(chain.substr(chain.rfind(',') + 1)))).has_value();
  }
  return std::ranges::none_of(std::array{"forwarded", "x-forwarded-for", "x-real-ip", "via"},
                              [&](const char* name) { return request.headers.contains(name); });
}

bool needs_no_jobe_key(const Visit& visit, const JobeSetup& setup) {
  const http::Request& request = visit.request;
  // Any web page can make a browser post to its own machine. The browser then names the origin.
  const bool is_from_page = request.headers.contains("origin") || is_from_elsewhere(request);
  return !is_from_page && has_own_address(visit) &&
         std::ranges::any_of(setup.trusted, [&](const http::AddressRange& range) {
           return range.contains(request.address);
         });
}

/// Throws a Denial unless the site offers Jobe's routes to this request. A wrong key from a trusted
/// address is ignored, because CodeRunner always sends one.
JobeCaller jobe_caller(const Visit& visit) {
  const std::optional<JobeSetup>& setup = visit.site.setup.runs.jobe;
  if (!setup) throw Denial(404, "not_found", "This site was not started with --jobe");
  // Some versions of Moodle repeat their headers in each further request of a run.
  const std::string keys = visit.request.header("x-api-key");
  const std::string key = keys.substr(0, keys.find(','));
  if (const auto user = key.empty() ? std::nullopt : db::user_by_token(visit.database(), key)) {
    const std::string name = "jobe user " + std::to_string(user->id);
    return {name, name};
  }
  if (needs_no_jobe_key(visit, *setup)) return {"jobe " + visit.request.address, "jobe"};
  throw Denial(403, "forbidden",
               key.empty() ? "Missing API key: send a token of this site as X-API-KEY"
                           : "Unknown API key: send a token of this site as X-API-KEY");
}

/// CodeRunner answers this by storing its files and trying again.
http::Response missing_jobe_file() {
  return json_response(jobe_text_json("One or more of the specified files is missing/unavailable"),
                       404);
}

bool has_jobe_files(const Visit& visit, const contest::JobeOptions& options) {
  Bytes total = 0;
  for (const auto& [name, id] : options.file_ids) {
    const std::optional<Bytes> size = db::use_run_file(visit.database(), options.file_owner, id);
    if (!size) return false;
    total += *size;
  }
  if (total > largest_jobe_file_list) {
    throw UsageError("The files of file_list are larger than the limit of " +
                     format_bytes(largest_jobe_file_list));
  }
  return true;
}

http::Response jobe_response(const contest::RunAnswer& answer) {
  if (answer.status == contest::RunAnswer::Status::missing_file) return missing_jobe_file();
  return json_response(jobe_result_json(answer));
}

}  // namespace

Bytes jobe_body_limit(const Visit& visit) {
  jobe_caller(visit);
  return 3 * largest_jobe_text;
}

http::Response list_jobe_languages(Visit& visit) {
  jobe_caller(visit);
  const std::set<std::string> offered = db::languages_of_workers(visit.database());
  std::map<std::string, std::string> versions;
  for (const auto& [name, id] : jobe_languages()) {
    if (!offered.contains(id)) continue;
    const std::string version = visit.site.setup.runs.jobe.value().version_of(id);
    versions[name] = version.empty() ? "Unknown" : version;
  }
  return json_response(jobe_languages_json(versions));
}

http::Response submit_jobe_run(Visit& visit) {
  const JobeCaller caller = jobe_caller(visit);
  const RunSetup& setup = visit.site.setup.runs;
  contest::RunOrder order = parse_jobe_run(visit.request.body, setup);
  contest::JobeOptions& options = order.jobe.value();
  options.file_owner = caller.file_owner;
  if (!has_jobe_files(visit, options)) return missing_jobe_file();
  visit.site.jobe_runs.count(caller.name, visit.request.received);
  // A caller is a whole site, but it leaves a quarter of the queue to the others.
  WaitingRuns::Added added = visit.site.runs.add(
      order, caller.name, setup.queue_length - setup.queue_length / 4, jobe_response);
  if (added.admission == db::RunAdmission::queued) return std::move(added.response);
  visit.site.jobe_runs.forgive(caller.name);
  if (added.admission == db::RunAdmission::no_worker)
    throw Denial(503, "no_worker", "No worker can run " + order.language + " just now");
  // Jobe reports an overload as a result, and CodeRunner understands nothing else.
  contest::RunAnswer overload;
  overload.status = contest::RunAnswer::Status::waited_too_long;
  return jobe_response(overload);
}

http::Response check_jobe_file(Visit& visit) {
  const JobeCaller caller = jobe_caller(visit);
  if (!db::use_run_file(visit.database(), caller.file_owner, visit.parameters.at(0)))
    return missing_jobe_file();
  return {.status = 204};
}

http::Response put_jobe_file(Visit& visit) {
  const JobeCaller caller = jobe_caller(visit);
  const std::string& id = visit.parameters.at(0);
  require_jobe_file_id(id);
  db::put_run_file(visit.database(), caller.file_owner, id, parse_jobe_file(visit.request.body));
  return {.status = 204};
}

http::Response post_jobe_file(Visit& visit) {
  const JobeCaller caller = jobe_caller(visit);
  const std::string content = parse_jobe_file(visit.request.body);
  const Digest id = digest_of(content);
  db::put_run_file(visit.database(), caller.file_owner, id, content);
  return json_response(jobe_text_json(id));
}

}  // namespace arbitro::web
