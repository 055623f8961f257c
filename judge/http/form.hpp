// What browsers send in queries and forms. Malformed text is a UsageError that says why.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::http {

constexpr std::size_t most_fields = 1000;

struct Field {
  std::string name;
  std::string value;     ///< Any bytes.
  std::string filename;  ///< As it was sent, for a file. One that was not chosen is left out.
};

struct Form {
  std::vector<Field> fields;

  /// The first of that name; empty if there is none.
  std::string value(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;
};

Form parse_query(std::string_view query);

/// application/x-www-form-urlencoded or multipart/form-data, in linear time.
Form parse_form(std::string_view content_type, std::string_view body);

}  // namespace arbitro::http
