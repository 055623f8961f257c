#include "batch/job.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "batch/json_outline.hpp"
#include "report/json/known_keys.hpp"
#include "report/json/limits.hpp"

namespace arbitro::batch {
namespace {

using report::Json;

/// A JSON object of a job. A key whose value is null counts as absent.
class JobObject {
 public:
  /// Throws UsageError unless `json` is an object with no keys but the `known` ones. `name` is what
  /// messages call the object.
  JobObject(Json& json, std::string name, const std::vector<std::string>& known)
      : json_(json), name_(std::move(name)) {
    if (!json.is_object()) throw UsageError(name_ + " must be a JSON object");
    report::require_known_keys(json, name_, known);
  }

  Json* find(const std::string& key) const {
    const auto found = json_.find(key);
    return found == json_.end() || found->is_null() ? nullptr : &*found;
  }

  bool has(const std::string& key) const { return find(key) != nullptr; }

  /// Moves a string out of the JSON, since it may be large.
  std::string take_text(const std::string& key) const {
    Json* value = find(key);
    if (value == nullptr) throw UsageError(fmt::format("{} has no '{}'", name_, key));
    if (!value->is_string())
      throw UsageError(fmt::format("'{}' in {} must be a string", key, name_));
    return std::move(value->get_ref<std::string&>());
  }

  template <typename Value>
  Value take_choice(const std::string& key,
                    const std::vector<std::pair<std::string, Value>>& choices) const {
    const std::string given = take_text(key);
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto& [name, value] : choices) {
      if (name == given) return value;
      names.push_back(name);
    }
    throw UsageError(
        fmt::format("unknown {} {}; {}", key, quoted_excerpt(given), suggest(given, names)));
  }

 private:
  Json& json_;
  std::string name_;
};

/// Returns the path at `key`. The system would end a path at a NUL, and so open another file.
std::string take_path(const JobObject& object, const std::string& key) {
  std::string path = object.take_text(key);
  if (path.empty() || has_nul(path) || path.size() > 4096)
    throw UsageError(fmt::format("'{}' cannot be {}", key, quoted_excerpt(path)));
  return path;
}

grading::InlineProgram take_program(const JobObject& object) {
  grading::InlineProgram program;
  program.filename = object.take_text("filename");
  program.source = object.take_text("source");
  if (object.has("language")) program.language = object.take_text("language");
  const Json* files = object.find("files");
  if (files == nullptr) return program;
  const char* expected = "'files' must be an object that gives each file's text by its name";
  if (!files->is_object()) throw UsageError(expected);
  for (const auto& file : files->items()) {
    if (!file.value().is_string()) throw UsageError(expected);
    program.files[file.key()] = file.value().get<std::string>();
  }
  return program;
}

double tolerance_in(const JobObject& checker) {
  const Json* value = checker.find("floats");
  std::optional<long double> tolerance;
  if (value != nullptr)
    tolerance = parse_decimal(value->is_string() ? value->get<std::string>() : value->dump());
  if (!tolerance || *tolerance < 0 || *tolerance > 1e9L)
    throw UsageError(R"('floats' needs a tolerance from 0 to 1e9, as in {"floats": 1e-6})");
  return static_cast<double>(*tolerance);
}

/// Reads `checker` as problem.yaml has it, or as the source of a program.
void take_checker(const JobObject& object, Job& job) {
  Json* checker = object.find("checker");
  if (checker == nullptr) return;
  if (checker->is_string()) {
    const auto& name = checker->get_ref<const std::string&>();
    if (name == "floats") throw UsageError(R"('floats' needs a tolerance: {"floats": 1e-6})");
    if (contains(name, ".") || name.ends_with('/')) {
      job.checker_path = take_path(object, "checker");
      return;
    }
    job.comparison.kind =
        object.take_choice<Comparison::Kind>("checker", {{"tokens", Comparison::Kind::tokens},
                                                         {"lines", Comparison::Kind::lines},
                                                         {"exact", Comparison::Kind::exact}});
  } else if (!checker->is_object()) {
    throw UsageError(R"('checker' must be a name such as "lines", a path or an object)");
  } else if (checker->contains("source") || checker->contains("filename")) {
    job.checker_source =
        take_program(JobObject(*checker, "'checker'", {"filename", "source", "language", "files"}));
  } else {
    job.comparison.absolute_tolerance = tolerance_in(JobObject(*checker, "'checker'", {"floats"}));
    job.comparison.relative_tolerance = job.comparison.absolute_tolerance;
  }
}

std::vector<InlineTest> take_tests(Json& list, bool needs_outputs) {
  if (!list.is_array() || list.empty() || list.size() > max_tests)
    throw UsageError(fmt::format("'tests' must be a list of 1 to {} tests", max_tests));
  const std::vector<std::string> keys{"input", "output"};
  std::vector<InlineTest> tests(list.size());
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const JobObject test(list[index], fmt::format("test {}", index + 1), keys);
    tests[index].input = test.take_text("input");
    if (needs_outputs || test.has("output")) tests[index].output = test.take_text("output");
  }
  return tests;
}

void take_inline_problem(const JobObject& object, Job& job) {
  take_checker(object, job);
  const bool has_checker = job.checker_source.has_value() || !job.checker_path.empty();
  job.tests = take_tests(*object.find("tests"), !has_checker);
  if (const Json* limits = object.find("limits"))
    job.limits = report::limits_from_json(*limits).applied_to(job.limits);
  if (object.has("scoring")) {
    job.scoring = object.take_choice<Aggregation>("scoring", {{"sum", Aggregation::sum},
                                                              {"min", Aggregation::min},
                                                              {"product", Aggregation::product},
                                                              {"all", Aggregation::all}});
  }
  if (!object.has("protocol")) return;
  if (!has_checker) throw UsageError("'protocol' needs a 'checker' that is a program");
  job.protocol = object.take_choice<Protocol>(
      "protocol",
      {{"testlib", Protocol::testlib}, {"cms", Protocol::cms}, {"kattis", Protocol::kattis}});
}

std::string outlined_id(const JsonOutline& outline) {
  const auto id = outline.values.find("/id");
  return id == outline.values.end() ? "null" : id->second.dump();
}

}  // namespace

Job read_job(std::string_view line) {
  const JsonOutline outline = outline_of(line);
  if (!outline.error.empty()) throw UsageError(outline.error);
  Json json = Json::parse(line);
  const JobObject object(json, "the job",
                         {"id", "filename", "source", "language", "files", "problem", "tests",
                          "checker", "protocol", "limits", "scoring"});
  Job job;
  job.id = outlined_id(outline);
  if (job.id == "null") {
    throw UsageError(
        fmt::format("the job needs an 'id': a whole number, or a string of at most {} bytes",
                    max_outlined_string));
  }
  job.program = take_program(object);
  if (object.has("problem") == object.has("tests"))
    throw UsageError("the job needs either 'problem' or 'tests'");
  if (object.has("tests")) {
    take_inline_problem(object, job);
    return job;
  }
  for (const char* key : {"checker", "protocol", "limits", "scoring"}) {
    if (object.has(key))
      throw UsageError(fmt::format("'{}' goes with 'tests'; a package has its own", key));
  }
  job.problem = take_path(object, "problem");
  return job;
}

std::string id_in(std::string_view line) { return outlined_id(outline_of(line)); }

}  // namespace arbitro::batch
