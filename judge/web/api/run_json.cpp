#include "web/api/run_json.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "report/json/json.hpp"
#include "report/json/known_keys.hpp"
#include "report/json/limits.hpp"
#include "web/api/request_json.hpp"

namespace arbitro::web {
namespace {

constexpr Duration usual_run_time = std::chrono::seconds(2);

void require_known_run_keys(const report::Json& body) {
  if (!body.is_object())
    throw UsageError(R"(A run is an object such as {"filename": ..., "source": ...}.)");
  report::require_known_keys(body, "the run",
                             {"filename", "source", "input", "language", "files", "limits",
                              "sample", "problem", "contest"});
}

/// Reads an object of texts by name, as `batch` takes, or a list of files, as a submission has.
std::map<std::string, std::string> further_run_files(const report::Json& files) {
  constexpr const char* shape =
      R"('files' must be {"NAME": "TEXT"}, or a list of {"filename": ..., "source": ...}.)";
  if (!files.is_null() && !files.is_structured()) throw UsageError(shape);
  std::map<std::string, std::string> texts;
  for (const auto& item : files.items()) {
    const auto name = files.is_array() ? text_member(item.value(), "filename") : item.key();
    const report::Json& text = files.is_array() ? member_of(item.value(), "source") : item.value();
    if (!name || !text.is_string()) throw UsageError(shape);
    if (!texts.emplace(*name, text.get<std::string>()).second)
      throw UsageError("Two of the files are named " + quoted_excerpt(*name) + ".");
  }
  return texts;
}

void read_run_limits(const report::Json& json, const RunSetup& setup, contest::RunOrder& order) {
  const report::RequestedLimits asked = report::limits_from_json(json);
  const Limits usual;
  order.time = asked.time.value_or(std::min(usual_run_time, setup.most_time));
  order.memory = asked.memory.value_or(std::min(usual.memory, setup.most_memory));
  order.output = asked.output.value_or(usual.output);
  const auto above = [](const char* name, const std::string& most) {
    return UsageError(fmt::format("The {} limit is above this site's maximum of {}.", name, most));
  };
  if (order.time > setup.most_time) throw above("time", format_duration(setup.most_time));
  if (order.memory > setup.most_memory) throw above("memory", format_bytes(setup.most_memory));
  if (order.output > usual.output) throw above("output", format_bytes(usual.output));
}

}  // namespace

RunRequestBody parse_run_request(const std::string& json, const RunSetup& setup) {
  const report::Json body = parse_bounded(json);
  require_known_run_keys(body);
  RunRequestBody request;
  request.contest = text_member(body, "contest");
  request.problem = text_member(body, "problem");
  request.has_limits = !member_of(body, "limits").is_null();
  contest::RunOrder& order = request.order;
  std::optional<std::string> source = text_member(body, "source");
  if (!source) throw UsageError("A run needs 'source'.");
  order.source = std::move(*source);
  order.filename = text_member(body, "filename").value_or("");
  order.language = text_member(body, "language").value_or("");
  if (order.filename.empty() && order.language.empty())
    throw UsageError("A run needs 'filename' or 'language'.");
  order.files = further_run_files(member_of(body, "files"));
  order.input = text_member(body, "input").value_or("");
  if (const report::Json& sample = member_of(body, "sample"); !sample.is_null()) {
    if (!sample.is_number_unsigned() || sample == 0)
      throw UsageError("'sample' must be a whole number from 1.");
    if (!member_of(body, "input").is_null())
      throw UsageError("Give either 'sample' or 'input', not both.");
    order.sample = sample.get<std::size_t>();
  }
  read_run_limits(member_of(body, "limits"), setup, order);
  return request;
}

std::string run_json(const contest::RunAnswer& answer) {
  report::Json json = report::Json::parse(report::to_json(answer.trial));
  if (answer.is_output_cut) json["output_truncated"] = true;
  if (answer.samples > 0) {
    json["input"] = answer.sample_input;
    json["expected"] = answer.sample_answer;
    json["samples"] = answer.samples;
    json["judged"] = answer.is_output_judged;
  }
  return report::dump(json);
}

}  // namespace arbitro::web
