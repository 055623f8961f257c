#include "web/forms.hpp"

#include "base/encoding.hpp"
#include "base/errors.hpp"
#include "web/credentials.hpp"
#include "web/responses.hpp"

namespace arbitro {

Html post_form(const Visit& visit, const std::string& address, const Html& controls) {
  return markup(R"(<form method="post" action="{}" enctype="multipart/form-data">{}{}</form>)",
                address, hidden_field(form_token_field, form_token(visit)), controls);
}

Html action_button(const Visit& visit, const std::string& address, const std::string& label,
                   const char* style, const std::string& warning) {
  return markup(
      R"(<form class="action" method="post" action="{}" data-warning="{}">{}<button class="{}">{}</button></form>)",
      address, warning, hidden_field(form_token_field, form_token(visit)), style, label);
}

Html button(const std::string& label) { return markup("<button>{}</button>", label); }

Html labelled(const std::string& label, const Html& control, const std::string& hint) {
  return markup(R"(<label class="field"><span>{}</span>{}{}</label>)", label, control,
                hint.empty() ? Html() : markup("<small>{}</small>", hint));
}

Html hidden_field(const std::string& name, const std::string& value) {
  return input(name, value, R"(type="hidden")");
}

Html input(const std::string& name, const std::string& value, const char* attributes) {
  return markup(R"(<input name="{}" value="{}" {}>)", name, value, Html::trusted(attributes));
}

Html text_area(const std::string& name, const std::string& value, const char* attributes) {
  // A browser drops the first line break, so that must not be the text's own.
  return markup("<textarea name=\"{}\" {}>\n{}</textarea>", name, Html::trusted(attributes),
                clean_text(value));
}

Html checkbox(const std::string& name, const std::string& value, const Html& label, bool checked) {
  return markup(R"(<label class="check">{} {}</label>)",
                input(name, value, checked ? R"(type="checkbox" checked)" : R"(type="checkbox")"),
                label);
}

Html current_password_field(const std::string& label, const std::string& name) {
  return labelled(label,
                  input(name, "", R"(type="password" required autocomplete="current-password")"));
}

Html new_password_field(const std::string& label) {
  return labelled(label,
                  input("password", "",
                        R"(type="password" required minlength="8" autocomplete="new-password")"),
                  "At least 8 characters.");
}

Html drop_down(const std::string& name, const std::vector<ListEntry>& choices,
               const std::string& chosen) {
  Html options;
  for (const auto& [value, label] : choices)
    options += markup(R"(<option value="{}"{}>{}</option>)", value,
                      value == chosen ? " selected" : "", label);
  return markup(R"(<select name="{}">{}</select>)", name, options);
}

std::vector<ListEntry> problem_choices(const Visit& visit, const std::string& none) {
  std::vector<ListEntry> choices{ListEntry{"", none}};
  if (!visit.may(Access::problems)) return choices;
  for (const SiteProblem& problem : visit.snapshot->problems)
    choices.push_back(ListEntry{problem.slug(), problem.full_title()});
  return choices;
}

Html refusal_notice(const std::optional<Denial>& refusal) {
  if (!refusal) return {};
  return markup(R"(<p class="notice bad message" role="alert">{}</p>)", refusal->what());
}

http::Response or_form_again(Visit& visit, http::Response (*act)(Visit&),
                             http::Response (*form)(Visit&, const std::optional<Denial>&)) {
  const auto again = [&](const Denial& refusal) {
    return with_status_of(refusal, form(visit, refusal));
  };
  try {
    return act(visit);
  } catch (const Denial& refusal) {
    return again(refusal);
  } catch (const UsageError& error) {
    return again(bad_request(error.what()));
  } catch (const PackageError& error) {
    return again(bad_request(error.what()));
  }
}

}  // namespace arbitro
