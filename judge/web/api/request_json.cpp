#include "web/api/request_json.hpp"

#include "base/text/encoding.hpp"
#include "web/denial.hpp"

namespace arbitro::web {

report::Json parse_bounded(const std::string& text) {
  constexpr int most_parts = 10'000;
  int parts = 0;
  try {
    return report::Json::parse(
        text, [&](int /*depth*/, report::Json::parse_event_t /*event*/, report::Json& /*parsed*/) {
          if (++parts > most_parts)
            throw bad_request("The JSON has more than the limit of 10,000 parts.");
          return true;
        });
  } catch (const report::Json::exception& error) {
    const std::string_view reason = error.what();
    throw bad_request("The body is not JSON: " +
                      printable(abridge(reason.substr(reason.find(' ') + 1), 300)));
  }
}

const report::Json& member_of(const report::Json& object, const char* key) {
  static const report::Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::optional<std::string> text_member(const report::Json& object, const char* key) {
  const report::Json& value = member_of(object, key);
  if (value.is_null()) return std::nullopt;
  if (!value.is_string()) throw bad_request(std::string("'") + key + "' must be a string.");
  return value.get<std::string>();
}

}  // namespace arbitro::web
