#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/handout_assets.hpp"
#include "contest/loose_files.hpp"
#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/credentials.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/intake.hpp"
#include "web/layout.hpp"
#include "web/responses.hpp"
#include "web/statement_view.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

report::Html limits_of(const contest::Handout& handout) {
  if (handout.type == TaskType::output_only) return facts({{"Hand in", "Outputs, not a program"}});
  const auto channel = [&](const std::string& file, const std::string& stream) {
    if (file.empty()) return stream;
    return handout.io.or_stdio ? file + " or " + stream : file;
  };
  const bool is_batch = handout.type == TaskType::batch;
  return facts({{"Time limit", format_duration(handout.time_limit)},
                {"Memory limit", format_bytes(handout.memory_limit)},
                {"Kind", is_batch ? "" : "Interactive"},
                {"Input", is_batch ? channel(handout.io.input_file, "stdin") : ""},
                {"Output", is_batch ? channel(handout.io.output_file, "stdout") : ""}});
}

report::Html source_controls(const Visit& visit, const std::vector<contest::Submission>& earlier) {
  // The language of the user's previous submission is preselected. site.js clears that selection if
  // the user picks a file whose extension does not belong to that language.
  const std::string last = earlier.empty() ? "" : earlier[0].language;
  std::vector<ListEntry> choices{ListEntry{"", "By the file's name"}};
  std::string extensions = "zip";
  for (const KnownLanguage& language : visit.snapshot->languages_for(visit.problem())) {
    choices.push_back(ListEntry{language.id, language.name});
    if (language.id == last) extensions += " " + join(language.extensions, " ");
  }
  return labelled("Upload a file",
                  report::markup(R"(<input name="files" type="file" multiple data-usual="{}">)",
                                 extensions)) +
         labelled(
             "Or paste your code",
             text_area(
                 "source", visit.form.value("source"),
                 R"(class="code" rows="9" wrap="off" spellcheck="false" autocapitalize="none")")) +
         labelled("Language",
                  drop_down("language", choices,
                            visit.request.method == "GET" ? last : visit.form.value("language")));
}

report::Html submit_box(const Visit& visit, const std::vector<contest::Submission>& earlier,
                        const std::optional<Denial>& refusal) {
  const SiteProblem& problem = visit.problem();
  if (!visit.user)
    return report::markup("<p>{} to submit a solution.</p>",
                          link("/login?next=" + address_of(problem), "Log in"));
  if (!visit.may(Access::submitting)) return report::markup("<p>The contest is over.</p>");
  const report::Html controls =
      problem.handout().type == TaskType::output_only
          ? labelled("Your outputs", input("files", "", R"(type="file" multiple required)"),
                     problem.handout().kept_outputs
                         ? "A file for each test, named after it, or one zip of them. Those that "
                           "you leave out are kept from your previous submission."
                         : "A file for each test, named after it, or one zip of them.")
          : source_controls(visit, earlier);
  const report::Html late = visit.phase() == contest::Phase::over
                                ? faint("The contest is over, so this will not count.")
                                : report::Html();
  return post_form(
      visit, address_of(problem) + "/submissions",
      refusal_notice(refusal) + controls + late +
          report::markup(
              R"(<button data-limit="{}">Submit</button> <small class="faint">Up to {}</small>)",
              size_limit(visit.contest(), problem.handout()),
              format_bytes(size_limit(visit.contest(), problem.handout()))));
}

report::Html recent_submissions(const SiteProblem& problem,
                                const std::vector<contest::Submission>& earlier) {
  report::HtmlTable table("Your submissions", {"Number", "Result", "Points"}, "llr");
  for (const contest::Submission& one : earlier)
    table.add({submission_link(one.id), status_badge(one),
               one.summary ? points_of(*one.summary) : report::Html()});
  const report::Html all = earlier.empty()
                               ? report::Html()
                               : faint(link(submissions_address(problem), "All submissions"));
  return live_region("recent", "submission", card("Your submissions", table.render() + all),
                     any_pending(earlier));
}

report::Html subtasks_of(const contest::Handout& handout) {
  if (handout.subtasks.size() < 2 || handout.max_score == 0) return {};
  report::HtmlTable table("Subtasks", {"Subtask", "Points"}, "lr");
  for (const contest::Handout::Subtask& subtask : handout.subtasks)
    table.add({subtask.name, subtask.points.rounded()});
  return card("Subtasks", table.render());
}

report::Html downloads_of(const SiteProblem& problem) {
  report::Html items;
  for (const contest::Asset& file : problem.handout().downloads)
    items +=
        report::markup(R"(<li><a href="{}" download>{}</a> <small class="faint">{}</small></li>)",
                       address_of(problem, file), file.name, format_bytes(file.size));
  return items.empty() ? report::Html() : card("Downloads", report::markup("<ul>{}</ul>", items));
}

http::Response problem_form(Visit& visit, const std::optional<Denial>& refusal) {
  const SiteProblem& problem = visit.problem();
  std::vector<contest::Submission> earlier;
  if (visit.user)
    earlier = db::list_submissions(visit.database(),
                                   {.user = visit.user->id, .problem = problem.slug(), .most = 5});
  const report::Html statement = statement_view(visit, problem);
  const report::Html side = report::markup(R"(<div id="submit"{}>{}</div>)",
                                           visit.may(Access::submitting) ? "" : " data-live",
                                           card("Submit", submit_box(visit, earlier, refusal))) +
                            recent_submissions(problem, earlier) + subtasks_of(problem.handout()) +
                            downloads_of(problem);
  return page_response(
      visit,
      {problem.title(), "/",
       heading(problem.full_title(),
               report::markup(R"(<a class="jump" href="#submit">Submit</a>)")) +
           report::markup(
               R"(<div class="problem{}">{}<aside>{}</aside></div>)", refusal ? " form-first" : "",
               live_region("statement", "problems",
                           report::markup(
                               R"(<span data-say hidden>The problem is now in revision {}.</span>)",
                               problem.revision.number) +
                               limits_of(problem.handout()) + statement),
               side),
       contains(statement.source(), "<x-equation"),
       visit.request.method == "GET" ? "" : address_of(problem)});
}

http::Response try_submission(Visit& visit) {
  std::vector<contest::SubmittedFile> files;
  for (const http::Field& field : visit.form.fields) {
    if (field.name == "files" && !field.filename.empty())
      files.push_back(contest::SubmittedFile{field.filename, field.value});
  }
  contest::put_start_first(files);
  const std::string language = visit.form.value("language");
  if (const std::string pasted = clean_text(visit.form.value("source")); !trim(pasted).empty()) {
    if (!files.empty())
      throw bad_request("There is both a file and pasted code. Send only one of them.");
    const KnownLanguage known = language_named(visit, language);
    files.push_back(contest::SubmittedFile{
        "solution" + (known.extensions.empty() ? "" : "." + known.extensions[0]), pasted});
  }
  if (files.empty()) throw bad_request("Choose a file, or paste your code.");
  return redirect_to(submission_address(take_submission(visit, std::move(files), language)));
}

}  // namespace

http::Response problem_page(Visit& visit) {
  http::Response response = problem_form(visit, std::nullopt);
  if (const std::string language = visit.query.value("lang"); is_plain_name(language))
    set_cookie(response, visit, statement_cookie, language);
  return response;
}

http::Response problem_file(Visit& visit) {
  const std::vector<contest::Asset> assets = contest::assets_of(visit.problem().handout());
  const auto found = std::ranges::find(assets, visit.parameters.at(1), &contest::Asset::name);
  if (found == assets.end()) throw not_found("file");
  return asset_response(visit, *found);
}

http::Response submit_form(Visit& visit) {
  return or_form_again(visit, try_submission, problem_form);
}

}  // namespace arbitro::web
