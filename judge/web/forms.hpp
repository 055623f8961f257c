// Forms and their controls. Every page works without a script.
#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// It carries the token that require_own_form() asks for.
report::Html post_form(const Visit& visit, const std::string& address,
                       const report::Html& controls);

/// A form that is one button. With a `warning`, a browser asks first.
report::Html action_button(const Visit& visit, const std::string& address, const std::string& label,
                           const char* style = "quiet", const std::string& warning = "");

report::Html button(const std::string& label);
report::Html labelled(const std::string& label, const report::Html& control,
                      const std::string& hint = "");
report::Html hidden_field(const std::string& name, const std::string& value);

/// `attributes` is a literal.
report::Html input(const std::string& name, const std::string& value, const char* attributes);
report::Html text_area(const std::string& name, const std::string& value, const char* attributes);
report::Html checkbox(const std::string& name, const std::string& value, const report::Html& label,
                      bool checked);

report::Html current_password_field(const std::string& label, const std::string& name);

/// Its name is "password".
report::Html new_password_field(const std::string& label);

struct ListEntry {
  std::string value;
  std::string label;
};
report::Html drop_down(const std::string& name, const std::vector<ListEntry>& choices,
                       const std::string& chosen);

/// The contest's problems, if the visitor may know them, after a choice of none.
std::vector<ListEntry> problem_choices(const Visit& visit, const std::string& none);

/// Why a form was refused; nothing if it was not.
report::Html refusal_notice(const std::optional<Denial>& refusal);

/// Runs what a form asks for. If it is refused, shows the form again with what was typed.
http::Response or_form_again(Visit& visit, http::Response (*act)(Visit&),
                             http::Response (*form)(Visit&, const std::optional<Denial>&));

}  // namespace arbitro::web
