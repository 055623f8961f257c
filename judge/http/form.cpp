#include "http/form.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"

namespace arbitro::http {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longest_boundary = 200;
constexpr std::size_t longest_part_head = 8192;

/// Returns the text before the first `separator`, and removes both from the front of `text`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

void check_field_count(std::size_t count) {
  if (count > most_fields) {
    throw UsageError(fmt::format("a form may have at most {} fields", most_fields));
  }
}

std::string field_decoded(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  return percent_decoded(spaced);
}

/// Removes a quoted parameter value from the front of `text`, and returns it without the quotes.
/// Older clients escape a quote with a backslash, but browsers send backslashes unescaped, even at
/// the end of a name. So \" counts as an escape only if it is not at the end of the parameter.
std::string take_quoted(std::string_view& text) {
  std::string value;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '"') {
      text.remove_prefix(i + 1);
      take_until(text, ';');
      return value;
    }
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("\\\"") && rest.size() > 2 && rest[2] != ';') ++i;
    value += text[i];
  }
  throw UsageError("a quote is left open in one of the form's headers");
}

/// A parsed header value that has a kind and parameters, such as `form-data; name="source"`.
struct Described {
  std::string kind;
  std::map<std::string, std::string> parameters;
};

Described parse_described(std::string_view text) {
  Described described;
  described.kind = lower_case(trim(take_until(text, ';')));
  while (!text.empty()) {
    const std::size_t end = text.find_first_of("=;");
    if (end == nowhere) break;
    const bool has_value = text[end] == '=';
    const std::string name = lower_case(trim(text.substr(0, end)));
    text = trim(text.substr(end + 1));
    if (!has_value) continue;
    described.parameters.emplace(
        name, text.starts_with('"') ? take_quoted(text) : std::string(trim(take_until(text, ';'))));
  }
  return described;
}

Described disposition_in(std::string_view head) {
  while (!head.empty()) {
    std::string_view line = take_until(head, '\n');
    if (lower_case(take_until(line, ':')) == "content-disposition") {
      return parse_described(trim(line));
    }
  }
  return {};
}

void add_part(Form& form, std::string_view part) {
  const std::size_t blank_line = part.substr(0, longest_part_head).find("\r\n\r\n");
  if (blank_line == nowhere) {
    throw UsageError(fmt::format(
        "a part of the form has no blank line after its headers, which may take {} bytes",
        longest_part_head));
  }
  Described disposition = disposition_in(part.substr(0, blank_line));
  auto& parameters = disposition.parameters;
  if (!parameters.contains("name")) throw UsageError("a part of the form has no name");
  const std::string_view content = part.substr(blank_line + 4);
  if (parameters.contains("filename") && parameters["filename"].empty() && content.empty()) return;
  Field& field = form.fields.emplace_back();
  field.name = parameters["name"];
  field.value = content;
  field.filename = parameters["filename"];
}

/// Returns true if `rest`, the text after a match of the boundary string, shows that the match is a
/// real boundary and not just the start of a longer word.
bool ends_boundary(std::string_view rest) {
  if (rest.starts_with("--")) return true;
  const std::size_t end = rest.find_first_not_of(" \t");
  return end != nowhere && rest.substr(end).starts_with("\r\n");
}

/// Returns the text before the next `delimiter`, and removes both from the front of `body`.
std::string_view take_part(std::string_view& body, std::string_view delimiter) {
  for (std::size_t from = 0;;) {
    // Unlike string_view::find, memmem() takes linear time on any input.
    const auto* found = static_cast<const char*>(
        memmem(body.data() + from, body.size() - from, delimiter.data(), delimiter.size()));
    if (found == nullptr) throw UsageError("the form ends before its closing boundary");
    const std::string_view part = body.substr(0, found - body.data());
    from = part.size() + delimiter.size();
    if (!ends_boundary(body.substr(from))) continue;
    body.remove_prefix(from);
    return part;
  }
}

Form parse_multipart(const std::string& boundary, std::string_view body) {
  if (boundary.empty() || boundary.size() > longest_boundary) {
    throw UsageError(fmt::format(
        "a multipart form's Content-Type needs a boundary of 1 to {} bytes", longest_boundary));
  }
  if (body.empty()) throw UsageError("the form ends before its closing boundary");
  const std::string opening = "--" + boundary;
  const std::string delimiter = "\r\n" + opening;
  if (body.starts_with(opening) && ends_boundary(body.substr(opening.size()))) {
    body.remove_prefix(opening.size());
  } else {
    take_part(body, delimiter);
  }
  Form form;
  for (std::size_t count = 1; !body.starts_with("--"); ++count) {
    check_field_count(count);
    take_until(body, '\n');
    add_part(form, take_part(body, delimiter));
  }
  return form;
}

}  // namespace

std::string Form::value(std::string_view name) const {
  const auto found = std::ranges::find(fields, name, &Field::name);
  return found == fields.end() ? "" : found->value;
}

std::vector<std::string> Form::values(std::string_view name) const {
  std::vector<std::string> found;
  for (const Field& field : fields) {
    if (field.name == name) found.push_back(field.value);
  }
  return found;
}

Form parse_query(std::string_view query) {
  Form form;
  while (!query.empty()) {
    std::string_view pair = take_until(query, '&');
    if (pair.empty()) continue;
    check_field_count(form.fields.size() + 1);
    Field& field = form.fields.emplace_back();
    field.name = field_decoded(take_until(pair, '='));
    field.value = field_decoded(pair);
  }
  return form;
}

Form parse_form(std::string_view content_type, std::string_view body) {
  Described type = parse_described(content_type);
  if (type.kind == "application/x-www-form-urlencoded") return parse_query(body);
  if (type.kind == "multipart/form-data") return parse_multipart(type.parameters["boundary"], body);
  if (type.kind.empty() && body.empty()) return {};
  throw UsageError(fmt::format(
      "a form's Content-Type is application/x-www-form-urlencoded or multipart/form-data, not {}",
      quoted_excerpt(type.kind)));
}

}  // namespace arbitro::http
