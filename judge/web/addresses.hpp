// Builds the URL paths of the site's pages and files.
#pragma once

#include "base/text/percent_coding.hpp"
#include "http/form.hpp"
#include "web/snapshot.hpp"

namespace arbitro::web {

inline std::string address_of(const SiteProblem& problem) {
  return "/problems/" + percent_encoded(problem.slug());
}

inline std::string address_of(const SiteProblem& problem, const contest::Asset& asset) {
  return address_of(problem) + "/files/" + percent_encoded(asset.name, "/");
}

inline std::string submissions_address(const SiteProblem& problem) {
  return "/submissions?problem=" + percent_encoded(problem.slug());
}

inline std::string submission_address(contest::Id id) {
  return "/submissions/" + std::to_string(id);
}
inline std::string user_address(contest::Id id) { return "/admin/users/" + std::to_string(id); }
inline std::string rejudge_address(contest::Id id) {
  return "/admin/rejudges/" + std::to_string(id);
}

/// Returns `path` followed by `query`, with the query's field `name` set to `value`. Fields with an
/// empty value are omitted, so an empty `value` removes the field.
inline std::string address_with(const std::string& path, const http::Form& query,
                                const std::string& name, const std::string& value) {
  std::string address = path;
  const auto add = [&](const std::string& key, const std::string& text) {
    if (text.empty()) return;
    address += address.size() == path.size() ? '?' : '&';
    address += percent_encoded(key) + "=" + percent_encoded(text);
  };
  for (const http::Field& field : query.fields) {
    if (field.name != name) add(field.name, field.value);
  }
  add(name, value);
  return address;
}

}  // namespace arbitro::web
