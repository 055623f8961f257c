#include "web/intake.hpp"

#include <algorithm>
#include <set>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/kept_outputs.hpp"
#include "contest/loose_files.hpp"
#include "db/submissions.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/source_language.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t longest_name = 200;

bool takes_outputs(const contest::Handout& problem) {
  return problem.type == TaskType::output_only;
}

/// Strips any folders from the file names, because some browsers and scripts send a full path.
/// Throws a Denial if a name is invalid or used twice.
void settle_names(std::vector<contest::SubmittedFile>& files) {
  std::set<std::string> seen;
  for (auto& [name, bytes] : files) {
    name = to_utf8(name.substr(name.find_last_of("/\\") + 1));
    const bool has_controls =
        std::ranges::any_of(name, [](char byte) { return static_cast<unsigned char>(byte) < ' '; });
    if (name.empty() || name == "." || name == ".." || name.size() > longest_name || has_controls) {
      throw bad_request(
          views::phrase("{{name}} cannot be a file's name, which has 1 to {{limit}} bytes of text.",
                        {{"name", quoted_excerpt(name)}, {"limit", longest_name}}));
    }
    if (!seen.insert(name).second) {
      throw bad_request(
          views::phrase("Two of the files are named {{name}}.", {{"name", quoted_excerpt(name)}}));
    }
  }
}

/// Adds to `files` the outputs that they lack and that the user's previous submission has.
void add_previous_outputs(const Visit& visit, contest::Mode mode,
                          std::vector<contest::SubmittedFile>& files) {
  // A submission already holds what it kept from those before it. Look further back only past
  // submissions in which no output can be found, such as a damaged zip.
  constexpr std::size_t most_searched = 10;
  const SiteProblem& problem = visit.problem();
  const contest::OutputKeeper keeper(*problem.handout().kept_outputs,
                                     4 * visit.contest().outputs_limit);
  for (const contest::Submission& earlier :
       db::list_submissions(visit.database(), {.user = visit.participant_id,
                                               .problem = problem.key(),
                                               .mode = mode,
                                               .most = most_searched})) {
    auto outputs = keeper.outputs_in(db::files_of(visit.database(), earlier.id));
    if (outputs.empty()) continue;
    if (!keeper.fill_in(files, std::move(outputs))) {
      throw Denial(
          413, "too_large",
          views::phrase("With the outputs kept from your previous submission, this is larger "
                        "than {{limit}}. Send all your outputs as one zip.",
                        {{"limit", views::decimal(format_bytes(keeper.size_limit()))}}));
    }
    settle_names(files);
    return;
  }
}

}  // namespace

Bytes size_limit(const contest::Contest& contest, const contest::Handout& problem) {
  if (takes_outputs(problem)) return contest.outputs_limit;
  return std::min(contest.source_limit, problem.source_limit.value_or(contest.source_limit));
}

Bytes submission_body_limit(const Visit& visit) {
  const contest::Handout& problem = visit.problem().handout();
  // JSON escaping can turn one byte into six (\u0001), so source code gets 6 times its size limit.
  // Outputs get only 1.5 times, because outputs that escaping would inflate can be sent as base64.
  return size_limit(visit.contest(), problem) * (takes_outputs(problem) ? 3 : 12) / 2 +
         256 * kibibyte;
}

Denial too_large(const Visit& visit) {
  const Bytes limit = size_limit(visit.contest(), visit.problem().handout());
  return {413, "too_large",
          views::phrase("The submission is larger than the limit of {{limit}}.",
                        {{"limit", views::decimal(format_bytes(limit))}})};
}

contest::Submission take_submission(const Visit& visit, std::vector<contest::SubmittedFile> files,
                                    const std::string& language, const std::string& hint) {
  const SiteProblem& problem = visit.problem();
  const bool outputs = takes_outputs(problem.handout());
  if (files.empty()) throw bad_request("There is no file to grade.");
  if (const std::size_t most =
          outputs ? contest::most_submitted_outputs : contest::most_submitted_sources;
      files.size() > most)
    throw Denial(
        413, "too_large",
        views::phrase("The limit is {{limit}} files; send more as one zip.", {{"limit", most}}));
  settle_names(files);
  Bytes size = 0;
  for (const contest::SubmittedFile& file : files) size += std::ssize(file.bytes);
  if (size > size_limit(visit.contest(), problem.handout())) throw too_large(visit);
  if (size == 0)
    throw bad_request(
        views::phrase("{{name}} is empty.", {{"name", quoted_excerpt(files[0].name)}}));

  contest::NewSubmission submission{
      .user = visit.participant_id,
      .problem = problem.key(),
      .time = visit.request.received,
      .contest = visit.contest().id,
      .mode = visit.mode(visit.query.value("practice") == "yes").value(),
      .sender = visit.is_in_team() ? visit.user_id() : 0};
  if (!outputs) {
    const KnownLanguage chosen =
        language.empty() ? language_of(visit, files, hint) : language_named(visit, language);
    std::ranges::stable_partition(
        files, [&](const contest::SubmittedFile& file) { return is_source(file, chosen); });
    submission.language = chosen.id;
  }
  submission.files = std::move(files);
  // Late work starts its author's clock, so that it counts if they are given more time.
  if (submission.mode == contest::Mode::regular && visit.period().awaits_clock) {
    change_memberships(visit, {submission.user}, [&](contest::Member& member) {
      member.started = member.started.value_or(submission.time);
    });
  }
  // Work that comes too late to count uses no attempt.
  const contest::Period period = visit.period();
  if (period.most_attempts && period.counts({.time = submission.time, .mode = submission.mode}))
    submission.attempt_limit = {*period.most_attempts, period.start.value_or(Instant())};

  const contest::Rate& rate = visit.contest().submission_rate;
  try {
    const auto limit = visit.is_staff() ? std::nullopt : std::optional(rate);
    const contest::Id id =
        problem.handout().kept_outputs
            ? db::add_completed_submission(
                  visit.database(), submission, limit,
                  std::bind_front(add_previous_outputs, std::cref(visit), submission.mode))
            : db::add_submission(visit.database(), submission, limit);
    return {.id = id, .time = submission.time, .mode = submission.mode};
  } catch (const db::NoAttemptsLeft&) {
    throw Denial(403, "no_attempts_left",
                 views::plural_phrase("You have used your {{count}} attempt at this problem.",
                                      "You have used all your {{count}} attempts at this problem.",
                                      *period.most_attempts, {{"count", *period.most_attempts}}));
  } catch (const db::TooSoon& refusal) {
    throw too_often(
        views::plural_phrase("{{count}} submission in {{period}}",
                             "{{count}} submissions in {{period}}", rate.count,
                             {{"count", rate.count}, {"period", long_duration(rate.period)}}),
        refusal.wait);
  }
}

}  // namespace arbitro::web
