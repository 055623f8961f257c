#include "report/json/report.hpp"

#include <cmath>
#include <map>

#include "model/report_fields.hpp"

namespace arbitro::report {
namespace {

// Fields are converted according to their C++ type. This relies on every Bytes in a Report being a
// memory size (written in KiB), and every std::size_t being a test's index (written as its name).

template <typename Type>
bool is_empty_field(const Type& value) {
  if constexpr (Optional<Type> || Is<Type, bool>) {
    return !value;
  } else if constexpr (Is<Type, std::string> || List<Type>) {
    return value.empty();
  } else {
    return false;
  }
}

template <typename Type>
Json write_field(const Type& value, const Report& report) {
  if constexpr (ReportPart<Type>) {
    Json object = Json::object();
    for_each_field(value, [&](const FieldKeys& keys, const auto& field) {
      if (keys.public_path != nullptr && !(keys.omitted_if_empty && is_empty_field(field)))
        object[Json::json_pointer(keys.public_path)] = write_field(field, report);
    });
    return object;
  } else if constexpr (List<Type>) {
    return array_of(value, [&](const auto& item) { return write_field(item, report); });
  } else if constexpr (Optional<Type>) {
    return write_field(*value, report);
  } else if constexpr (Is<Type, Verdict>) {
    return to_string(value);
  } else if constexpr (Is<Type, Score>) {
    return number(value);
  } else if constexpr (Is<Type, Duration>) {
    return milliseconds(value);
  } else if constexpr (Is<Type, Bytes>) {
    return value / kibibyte;
  } else if constexpr (Is<Type, std::size_t>) {
    return report.tests[value].name;
  } else {
    return value;
  }
}

/// Maps each test's name to its index.
using TestIndices = std::map<std::string, std::size_t>;

template <typename Type>
void read_field(const Json& json, const TestIndices& tests, Type& value) {
  if constexpr (ReportPart<Type>) {
    for_each_field(value, [&](const FieldKeys& keys, auto& field) {
      if (keys.public_path == nullptr) return;
      const Json::json_pointer path(keys.public_path);
      if (!keys.omitted_if_empty || json.contains(path)) read_field(json.at(path), tests, field);
    });
  } else if constexpr (List<Type>) {
    for (const Json& item : json) read_field(item, tests, value.emplace_back());
  } else if constexpr (Optional<Type>) {
    read_field(json, tests, value.emplace());
  } else if constexpr (Is<Type, Verdict>) {
    value = verdict_named(json.get<std::string>()).value_or(Verdict::JE);
  } else if constexpr (Is<Type, Score>) {
    value = score_of(json);
  } else if constexpr (Is<Type, Duration>) {
    value = Duration(std::llround(1000 * json.get<double>()));
  } else if constexpr (Is<Type, Bytes>) {
    value = json.get<Bytes>() * kibibyte;
  } else if constexpr (Is<Type, std::size_t>) {
    value = tests.at(json.get<std::string>());
  } else {
    value = json.get<Type>();
  }
}

}  // namespace

Json report_to_json(const Report& report) {
  Json json{{"format", format_version}};
  json.update(write_field(report, report));
  return json;
}

Report report_from_json(const Json& json) {
  TestIndices tests;
  for (std::size_t index = 0; index < json.at("tests").size(); ++index)
    tests[json["tests"].at(index).at("name").get<std::string>()] = index;
  Report report;
  read_field(json, tests, report);
  return report;
}

}  // namespace arbitro::report
