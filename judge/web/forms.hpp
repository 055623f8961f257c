// Builds HTML forms and their controls. Every page works without JavaScript.
#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns a POST form around `controls`, with the CSRF token that require_own_form() checks.
report::Html post_form(const Visit& visit, const std::string& address,
                       const report::Html& controls);

/// Returns a form that consists of one button. If `warning` is not empty, the browser shows it and
/// asks for confirmation before submitting.
report::Html action_button(const Visit& visit, const std::string& address, const std::string& label,
                           const char* style = "quiet", const std::string& warning = "");

report::Html button(const std::string& label);
report::Html labelled(const std::string& label, const report::Html& control,
                      const std::string& hint = "");
report::Html hidden_field(const std::string& name, const std::string& value);

/// Returns an <input> element. `attributes` is not escaped, so it must be a string literal.
report::Html input(const std::string& name, const std::string& value, const char* attributes);
report::Html text_area(const std::string& name, const std::string& value, const char* attributes);
report::Html checkbox(const std::string& name, const std::string& value, const report::Html& label,
                      bool checked);

report::Html current_password_field(const std::string& label, const std::string& name);

/// Returns a labelled input for choosing a new password. The form field is named "password".
report::Html new_password_field(const std::string& label);

struct ListEntry {
  std::string value;
  std::string label;
};
report::Html drop_down(const std::string& name, const std::vector<ListEntry>& choices,
                       const std::string& chosen);

/// Returns the entries of a drop-down list of problems. The first entry, labelled `none`, selects
/// no problem. The contest's problems follow only if the visitor may see them.
std::vector<ListEntry> problem_choices(const Visit& visit, const std::string& none);

/// Returns a notice that says why a form was rejected, or empty HTML if `refusal` is nullopt.
report::Html refusal_notice(const std::optional<Denial>& refusal);

/// Handles a submitted form by calling `act`. If `act` rejects the input, calls `form` to show the
/// form again, with the error and with the values that the user typed.
http::Response or_form_again(Visit& visit, http::Response (*act)(Visit&),
                             http::Response (*form)(Visit&, const std::optional<Denial>&));

}  // namespace arbitro::web
