#include "web/forms.hpp"

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "web/credentials.hpp"
#include "web/responses.hpp"

namespace arbitro::web {

report::Html post_form(const Visit& visit, const std::string& address,
                       const report::Html& controls) {
  return report::markup(
      R"(<form method="post" action="{}" enctype="multipart/form-data">{}{}</form>)", address,
      hidden_field(form_token_field, form_token(visit)), controls);
}

report::Html action_button(const Visit& visit, const std::string& address, const std::string& label,
                           const char* style, const std::string& warning) {
  return report::markup(
      R"(<form class="action" method="post" action="{}" data-warning="{}">{}<button class="{}">{}</button></form>)",
      address, warning, hidden_field(form_token_field, form_token(visit)), style, label);
}

report::Html button(const std::string& label) {
  return report::markup("<button>{}</button>", label);
}

report::Html labelled(const std::string& label, const report::Html& control,
                      const std::string& hint) {
  return report::markup(R"(<label class="field"><span>{}</span>{}{}</label>)", label, control,
                        hint.empty() ? report::Html() : report::markup("<small>{}</small>", hint));
}

report::Html hidden_field(const std::string& name, const std::string& value) {
  return input(name, value, R"(type="hidden")");
}

report::Html input(const std::string& name, const std::string& value, const char* attributes) {
  return report::markup(R"(<input name="{}" value="{}" {}>)", name, value,
                        report::Html::trusted(attributes));
}

report::Html text_area(const std::string& name, const std::string& value, const char* attributes) {
  // Browsers drop a line break that directly follows <textarea>. One is added here, so that a line
  // break at the start of `value` survives.
  return report::markup("<textarea name=\"{}\" {}>\n{}</textarea>", name,
                        report::Html::trusted(attributes), clean_text(value));
}

report::Html checkbox(const std::string& name, const std::string& value, const report::Html& label,
                      bool checked) {
  return report::markup(
      R"(<label class="check">{} {}</label>)",
      input(name, value, checked ? R"(type="checkbox" checked)" : R"(type="checkbox")"), label);
}

report::Html current_password_field(const std::string& label, const std::string& name) {
  return labelled(label,
                  input(name, "", R"(type="password" required autocomplete="current-password")"));
}

report::Html new_password_field(const std::string& label) {
  return labelled(label,
                  input("password", "",
                        R"(type="password" required minlength="8" autocomplete="new-password")"),
                  "At least 8 characters.");
}

report::Html drop_down(const std::string& name, const std::vector<ListEntry>& choices,
                       const std::string& chosen) {
  report::Html options;
  for (const auto& [value, label] : choices)
    options += report::markup(R"(<option value="{}"{}>{}</option>)", value,
                              value == chosen ? " selected" : "", label);
  return report::markup(R"(<select name="{}">{}</select>)", name, options);
}

std::vector<ListEntry> problem_choices(const Visit& visit, const std::string& none) {
  std::vector<ListEntry> choices{ListEntry{"", none}};
  if (!visit.may(Access::problems)) return choices;
  for (const SiteProblem& problem : visit.snapshot->problems)
    choices.push_back(ListEntry{problem.slug(), problem.full_title()});
  return choices;
}

report::Html refusal_notice(const std::optional<Denial>& refusal) {
  if (!refusal) return {};
  return report::markup(R"(<p class="notice bad message" role="alert">{}</p>)", refusal->what());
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

}  // namespace arbitro::web
