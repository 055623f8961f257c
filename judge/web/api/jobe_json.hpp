// The JSON of Jobe's REST API. Its clients compare some of the error messages, so those are Jobe's.
#pragma once

#include "contest/run.hpp"
#include "web/run_setup.hpp"

namespace arbitro::web {

constexpr Bytes largest_jobe_text = 8 * mebibyte;  ///< Of a source, an input or a stored file.

/// Returns the ids in the language table of Jobe's languages, by Jobe's names for them.
std::map<std::string, std::string> jobe_languages();

/// Reads the body of a request for a run. Throws UsageError or a Denial.
contest::RunOrder parse_jobe_run(const std::string& json, const RunSetup& setup);

/// Returns the contents in a request to store a file. Throws UsageError or a Denial.
std::string parse_jobe_file(const std::string& json);

/// Throws UsageError unless `id` has only letters and digits, and a length that can be stored.
void require_jobe_file_id(const std::string& id);

std::string jobe_result_json(const contest::RunAnswer& answer);
std::string jobe_languages_json(const std::map<std::string, std::string>& versions);

/// Returns a JSON string, which is the form of Jobe's errors.
std::string jobe_text_json(const std::string& text);

}  // namespace arbitro::web
