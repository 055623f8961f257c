// The input is CONTENT-TYPE|BODY. It is also read as a list of fields to send, in the form
// NAME|VALUE|FILENAME|NAME...

#include <algorithm>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "http/form.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace http = arbitro::http;
using Fields = std::vector<http::Field>;

bool are_same(const Fields& sent, const http::Form& received) {
  return std::ranges::equal(sent, received.fields, [](const auto& left, const auto& right) {
    return left.name == right.name && left.value == right.value && left.filename == right.filename;
  });
}

void send_as_query(Fields fields) {
  std::string query;
  for (http::Field& field : fields) {
    field.filename.clear();
    query += arbitro::percent_encoded(field.name, " ") + "=" +
             arbitro::percent_encoded(field.value) + "&";
  }
  std::ranges::replace(query, ' ', '+');
  require(are_same(fields, http::parse_query(query)), "a query arrives as it was sent");
}

/// Escapes the three characters that browsers escape in a parameter, and no others.
std::string as_parameter(std::string_view text) {
  using arbitro::replace_all;
  return replace_all(replace_all(replace_all(text, "\"", "%22"), "\r", "%0D"), "\n", "%0A");
}

void send_as_multipart(Fields fields) {
  std::string body;
  for (http::Field& field : fields) {
    if (arbitro::contains(field.value, "--edge")) return;
    field.name = as_parameter(field.name.substr(0, 255));
    field.filename = as_parameter(field.filename.substr(0, 255));
    body += "--edge\r\nContent-Disposition: form-data; name=\"" + field.name + '"';
    if (!field.filename.empty())
      body += "; filename=\"" + field.filename + "\"\r\nContent-Type: text/plain";
    body += "\r\n\r\n" + field.value + "\r\n";
  }
  body += "--edge--\r\n";
  require(are_same(fields, http::parse_form("multipart/form-data; boundary=edge", body)),
          "an upload arrives as it was sent");
}

void receive(std::string_view body) {
  const std::string_view content_type = take_until(body, '|');
  http::Form form;
  try {
    form = http::parse_form(content_type, body);
  } catch (const arbitro::UsageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
  }
  std::size_t size = 0;
  for (const http::Field& field : form.fields)
    size += field.name.size() + field.value.size() + field.filename.size();
  require(form.fields.size() <= http::most_fields && size <= body.size(),
          "a form is within its limit, and holds no more than was sent");
}

}  // namespace

void try_input(std::string_view input) {
  receive(input);
  Fields fields;
  while (!input.empty() && fields.size() < http::most_fields) {
    http::Field& field = fields.emplace_back();
    for (std::string* part : {&field.name, &field.value, &field.filename})
      *part = take_until(input, '|');
  }
  send_as_query(fields);
  send_as_multipart(fields);
}

}  // namespace fuzz
