#include "contest/user.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

std::optional<std::string> objection_to_text(std::string_view what, std::string_view text,
                                             std::size_t longest) {
  if (text.size() > longest)
    return fmt::format("The {} is over the limit of {} bytes.", what, longest);
  if (!is_utf8(text)) return fmt::format("The {} is not UTF-8 text.", what);
  if (trim(text) != text) return fmt::format("The {} cannot start or end with a blank.", what);
  if (!shows_as_text(text))
    return fmt::format("The {} holds a character that does not show as text.", what);
  return std::nullopt;
}

}  // namespace

bool shows_as_text(std::string_view text) {
  return printable(text) == text && text.find_first_of("\t\n") == std::string_view::npos;
}

std::optional<std::string> objection_to_name(std::string_view name) {
  if (name.empty()) return "The user name is empty.";
  return objection_to_text("user name", name, longest_user_name);
}

std::optional<std::string> objection_to_display_name(std::string_view name) {
  return objection_to_text("name", name, 200);
}

std::optional<std::string> objection_to_password(std::string_view password) {
  if (password.size() < 8) return "The password needs at least 8 characters.";
  if (password.size() > 256) return "The password is over the limit of 256 bytes.";
  return std::nullopt;
}

}  // namespace arbitro::contest
