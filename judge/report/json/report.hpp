// Converts a Report to and from its public JSON form. model/report_fields.hpp lists the keys.
#pragma once

#include "report/json/parts.hpp"

namespace arbitro::report {

Json report_to_json(const Report& report);

/// Reads what report_to_json() wrote, in this or an earlier release. Scores and measurements come
/// back rounded. Throws Json::exception if the JSON has another shape, and std::out_of_range if a
/// subtask names a test that the report lacks.
Report report_from_json(const Json& json);

}  // namespace arbitro::report
