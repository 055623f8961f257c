#include "web/intake.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/kept_outputs.hpp"
#include "contest/loose_files.hpp"
#include "db/submissions.hpp"
#include "web/handlers.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t longest_name = 200;

bool takes_outputs(const contest::Handout& problem) {
  return problem.type == TaskType::output_only;
}

Denial wrong_language(const Visit& visit, const std::string& cause) {
  std::vector<std::string> choices;
  for (const KnownLanguage& language : visit.snapshot->languages_for(visit.problem()))
    choices.push_back(language.name + " (" + language.id + ")");
  return {400, "language",
          choices.empty() ? "This problem takes none of the allowed languages; tell the organisers."
                          : cause + " Choose one of: " + join(choices, ", ") + "."};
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
      throw bad_request(fmt::format("{} cannot be a file's name, which has 1 to {} bytes of text.",
                                    quoted_excerpt(name), longest_name));
    }
    if (!seen.insert(name).second)
      throw bad_request("Two of the files are named " + quoted_excerpt(name) + ".");
  }
}

bool is_source(const contest::SubmittedFile& file, const KnownLanguage& language) {
  const std::string extension = lower_case(Path(file.name).extension().native());
  return !extension.empty() && std::ranges::count(language.extensions, extension.substr(1)) > 0;
}

/// Returns the language in which the problem's own judge would run files in the `usual` language,
/// if the site offers that one.
KnownLanguage with_preference(const Visit& visit, const KnownLanguage& usual,
                              const std::vector<contest::SubmittedFile>& files) {
  std::vector<std::string_view> texts;
  texts.reserve(files.size());
  for (const contest::SubmittedFile& file : files) texts.emplace_back(file.bytes);
  const std::vector<KnownLanguage> offered = visit.snapshot->languages_for(visit.problem());
  for (const PreferredLanguage& rule : visit.problem().handout().preferred_languages) {
    const auto preferred = std::ranges::find(offered, rule.preferred, &KnownLanguage::id);
    if (preferred != offered.end() && rule.applies_to(usual.id, texts)) return *preferred;
  }
  return usual;
}

/// Adds to `files` the outputs that they lack and that the user's previous submission has.
void add_previous_outputs(const Visit& visit, std::vector<contest::SubmittedFile>& files) {
  // A submission already holds what it kept from those before it. Look further back only past
  // submissions in which no output can be found, such as a damaged zip.
  constexpr std::size_t most_searched = 10;
  const SiteProblem& problem = visit.problem();
  const contest::OutputKeeper keeper(*problem.handout().kept_outputs,
                                     4 * visit.contest().outputs_limit);
  for (const contest::Submission& earlier : db::list_submissions(
           visit.database(),
           {.user = visit.user.value().id, .problem = problem.slug(), .most = most_searched})) {
    auto outputs = keeper.outputs_in(db::files_of(visit.database(), earlier.id));
    if (outputs.empty()) continue;
    if (!keeper.fill_in(files, std::move(outputs))) {
      throw Denial(413, "too_large",
                   "With the outputs kept from your previous submission, this is larger than " +
                       format_bytes(keeper.size_limit()) + ". Send all your outputs as one zip.");
    }
    settle_names(files);
    return;
  }
}

/// Returns the language that the file's "#!" line selects, by the same rule as `arbitro grade`.
/// Throws a Denial if the problem does not take that language.
std::optional<KnownLanguage> language_by_shebang(const Visit& visit,
                                                 const contest::SubmittedFile& file) {
  const std::string text = clean_text(std::string_view(file.bytes).substr(0, kibibyte));
  const std::string line = text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
  std::string id;
  for (const KnownLanguage& language : visit.site.setup.languages) {
    if (!language.shebang.empty() && contains(line, language.shebang)) id = language.id;
  }
  return id.empty() ? std::nullopt : std::optional(language_named(visit, id));
}

KnownLanguage language_of(const Visit& visit, const std::vector<contest::SubmittedFile>& files) {
  if (auto chosen = language_by_shebang(visit, files[0])) return std::move(*chosen);
  const std::vector<KnownLanguage> languages = visit.snapshot->languages_for(visit.problem());
  for (const contest::SubmittedFile& file : files) {
    // The last language with the extension wins, as it does in the language table.
    for (const KnownLanguage& language : languages | std::views::reverse) {
      if (is_source(file, language)) return language;
    }
  }
  if (lower_case(files[0].name).ends_with(".zip"))
    throw wrong_language(visit, "A zip needs its language named.");
  throw wrong_language(visit, "The name " + quoted_excerpt(files[0].name) +
                                  " tells of no language that this problem takes.");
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
  return {413, "too_large",
          "The submission is larger than the limit of " +
              format_bytes(size_limit(visit.contest(), visit.problem().handout())) + "."};
}

KnownLanguage language_named(const Visit& visit, const std::string& id) {
  for (const KnownLanguage& language : visit.snapshot->languages_for(visit.problem())) {
    if (language.id == id) return language;
  }
  throw wrong_language(
      visit, id.empty() ? "Pasted code needs a language."
                        : "This problem does not take the language " + quoted_excerpt(id) + ".");
}

contest::Id take_submission(const Visit& visit, std::vector<contest::SubmittedFile> files,
                            const std::string& language) {
  const SiteProblem& problem = visit.problem();
  const bool outputs = takes_outputs(problem.handout());
  if (files.empty()) throw bad_request("There is no file to grade.");
  if (const std::size_t most =
          outputs ? contest::most_submitted_outputs : contest::most_submitted_sources;
      files.size() > most)
    throw Denial(413, "too_large",
                 fmt::format("The limit is {} files; send more as one zip.", most));
  settle_names(files);
  Bytes size = 0;
  for (const contest::SubmittedFile& file : files) size += std::ssize(file.bytes);
  if (size > size_limit(visit.contest(), problem.handout())) throw too_large(visit);
  if (size == 0) throw bad_request(quoted_excerpt(files[0].name) + " is empty.");

  contest::NewSubmission submission{
      .user = visit.user.value().id, .problem = problem.slug(), .time = visit.request.received};
  if (!outputs) {
    const KnownLanguage chosen = language.empty()
                                     ? with_preference(visit, language_of(visit, files), files)
                                     : language_named(visit, language);
    std::ranges::stable_partition(
        files, [&](const contest::SubmittedFile& file) { return is_source(file, chosen); });
    submission.language = chosen.id;
  }
  if (problem.handout().kept_outputs) add_previous_outputs(visit, files);
  submission.files = std::move(files);
  const contest::Rate& rate = visit.contest().submission_rate;
  try {
    return db::add_submission(visit.database(), submission,
                              visit.is_admin() ? std::nullopt : std::optional(rate));
  } catch (const db::TooSoon& refusal) {
    throw too_often(describe(rate, rate.count == 1 ? "submission" : "submissions"), refusal.wait);
  }
}

}  // namespace arbitro::web
