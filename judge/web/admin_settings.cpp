#include <algorithm>

#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"
#include "web/responses.hpp"
#include "web/stored_settings.hpp"

namespace arbitro::web {
namespace {

report::Html language_form(const Visit& visit, const std::optional<Denial>& refusal) {
  report::Html boxes;
  for (const KnownLanguage& language : visit.site.setup.languages) {
    boxes += checkbox(
        "language", language.id,
        language.name + (language.is_installed
                             ? report::Html()
                             : report::markup(R"( <small class="faint">not on this host</small>)")),
        std::ranges::count(visit.snapshot->languages, language.id, &KnownLanguage::id) > 0);
  }
  const report::Html undo =
      visit.snapshot->has_chosen_languages
          ? report::markup(
                R"( <button class="quiet" name="reset" value="yes">Go back to the contest's own list</button>)")
          : report::Html();
  return post_form(visit, "/admin/languages",
                   refusal_notice(refusal) +
                       confirmation(visit, "languages", "The languages are saved.") + boxes +
                       button("Save") + undo);
}

report::Html freeze_control(const Visit& visit) {
  const auto& freeze = visit.contest().freeze;
  if (!freeze) return faint("This contest has no freeze.");
  if (visit.snapshot->is_freeze_lifted)
    return report::markup("<p>The freeze is lifted: the standings show every result.</p>") +
           action_button(visit, "/admin/freeze?to=on", "Freeze again");
  return report::markup(
             "<p>The standings withhold the results of submissions from {} on, until you lift the "
             "freeze.</p>",
             moment(*freeze)) +
         action_button(visit, "/admin/freeze?to=off", "Lift the freeze", "",
                       "The standings will show every result at once.");
}

http::Response settings_form(Visit& visit, const std::optional<Denial>& refusal) {
  return admin_page_response(
      visit, "Settings", "/admin/settings",
      report::markup(R"(<div class="halves">{}{}</div>)",
                     card("Allowed languages", language_form(visit, refusal)),
                     card("Freeze", freeze_control(visit))));
}

http::Response try_languages(Visit& visit) {
  std::vector<std::string> chosen;
  if (visit.form.value("reset").empty()) {
    const std::vector<std::string> ticked = visit.form.values("language");
    for (const KnownLanguage& language : visit.site.setup.languages) {
      if (std::ranges::count(ticked, language.id) > 0) chosen.push_back(language.id);
    }
    if (chosen.empty()) throw bad_request("Choose at least one language.");
  }
  choose_languages(visit.database(), chosen);
  visit.site.live.refresh(db::Change::Kind::settings);
  return redirect_to("/admin/settings?done=languages");
}

}  // namespace

http::Response settings_page(Visit& visit) { return settings_form(visit, std::nullopt); }

http::Response set_languages(Visit& visit) {
  return or_form_again(visit, try_languages, settings_form);
}

http::Response set_freeze(Visit& visit) {
  set_freeze_lifted(visit.database(), visit.contest(), visit.query.value("to") == "off");
  visit.site.live.refresh(db::Change::Kind::settings);
  return redirect_to("/admin/settings");
}

}  // namespace arbitro::web
