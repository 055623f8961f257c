// Parses the query strings and form bodies that browsers send. Malformed input throws a UsageError
// that describes the problem.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::http {

constexpr std::size_t most_fields = 1000;

struct Field {
  std::string name;
  std::string value;  ///< May hold arbitrary bytes.
  /// The name of an uploaded file, exactly as the client sent it. A file input in which no file was
  /// chosen produces no Field at all.
  std::string filename;
};

struct Form {
  std::vector<Field> fields;

  /// Returns the value of the first field called `name`, or an empty string if there is none.
  std::string value(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;
};

Form parse_query(std::string_view query);

/// Parses an application/x-www-form-urlencoded or multipart/form-data body, in linear time.
Form parse_form(std::string_view content_type, std::string_view body);

}  // namespace arbitro::http
