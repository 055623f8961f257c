#include "contest/user.hpp"

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/prose.hpp"
#include "base/text/text.hpp"
#include "base/text/translatable.hpp"

// The objections are whole sentences with their limits written out, so that a page can translate
// them.
namespace arbitro::contest {

bool shows_as_text(std::string_view text) {
  const std::string rest = without_needed_joiners(text);
  return is_utf8(text) && printable(rest) == rest &&
         rest.find_first_of("\t\n") == std::string::npos;
}

void refuse_if(const std::optional<std::string>& objection) {
  if (objection) throw UsageError(*objection);
}

std::optional<std::string> objection_to_name(std::string_view name) {
  static_assert(longest_user_name == 64);
  if (name.empty()) return translatable("The user name is empty.");
  if (name.size() > longest_user_name)
    return translatable("The user name is over the limit of 64 bytes.");
  if (!is_utf8(name)) return translatable("The user name is not UTF-8 text.");
  if (trim(name) != name) return translatable("The user name cannot start or end with a blank.");
  if (!shows_as_text(name))
    return translatable("The user name holds a character that does not show as text.");
  return std::nullopt;
}

std::optional<std::string> objection_to_display_name(std::string_view name) {
  if (name.size() > 200) return translatable("The name is over the limit of 200 bytes.");
  if (!is_utf8(name)) return translatable("The name is not UTF-8 text.");
  if (trim(name) != name) return translatable("The name cannot start or end with a blank.");
  if (!shows_as_text(name))
    return translatable("The name holds a character that does not show as text.");
  return std::nullopt;
}

std::optional<std::string> objection_to_contact(const Contact& contact) {
  if (!objection_to_display_name(contact.id_number) && !objection_to_display_name(contact.email))
    return std::nullopt;
  return translatable("An id or an e-mail address must be one line of text, up to 200 bytes.");
}

std::optional<std::string> objection_to_password(std::string_view password) {
  if (password.size() < 8) return translatable("The password needs at least 8 characters.");
  if (password.size() > 256) return translatable("The password is over the limit of 256 bytes.");
  return std::nullopt;
}

}  // namespace arbitro::contest
