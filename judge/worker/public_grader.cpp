#include "worker/public_grader.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "db/files.hpp"
#include "grading/harness.hpp"
#include "languages/source_text.hpp"
#include "model/unit_testing.hpp"

namespace arbitro::worker {

GraderCopy use_public_grader(const grading::JuryPrograms& jury, const contest::Handout& handout,
                             db::Database& database, languages::Sources& sources) {
  const languages::Language& language = *sources.language;
  const std::vector<contest::Asset>& downloads = handout.downloads;
  const languages::Additions grader =
      grading::additions_for(jury.problem(), jury.compiler().table(), language);
  GraderCopy found = GraderCopy::same;
  for (const auto& [name, path] : grader.files) {
    const std::string real = read_file(path, languages::max_problem_program_size);
    if (real.empty() || std::ranges::count(downloads, digest_of(real), &contest::Asset::digest) > 0)
      continue;
    const auto copy = std::ranges::find(downloads, name, &contest::Asset::name);
    if (copy != downloads.end() && copy->size <= languages::max_problem_program_size) {
      std::string bytes = db::read_asset(database, *copy);
      sources.texts[name] = sources.data.contains(name)
                                ? std::move(bytes)
                                : languages::encoded_for(language, clean_text(bytes));
      found = GraderCopy::different;
    } else if (is_header_name(name)) {
      sources.texts.erase(name);
    } else {
      return GraderCopy::missing;
    }
  }
  return found;
}

}  // namespace arbitro::worker
