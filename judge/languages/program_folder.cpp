#include "languages/program_folder.hpp"

#include <algorithm>
#include <climits>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "model/entry_rank.hpp"

namespace arbitro::languages {
namespace {

std::vector<SourceFile> list_files(const SourceRequest& request) {
  const Path& folder = request.files[0];
  std::vector<SourceFile> files;
  for (const Path& name : files_beneath(folder, max_program_files)) {
    if (request.boundary.empty() && is_symlink(folder / name)) {
      throw UsageError(display_name(folder / name) + " is a link, which a submission may not hold");
    }
    if (!request.boundary.empty()) require_within_any(folder / name, request.link_roots);
    files.push_back({name, folder / name});
  }
  return files;
}

/// Ranks a source as a candidate for the program's entry point. A lower rank is more likely.
int rank_as_entry(const SourceFile& file, const std::string& entry) {
  const std::string stem = Path(file.name).stem();
  // `entry` may be a class name. Such a name includes its package, and Kotlin forms it by adding
  // "Kt" to the file's name: "app.MainKt" means Main.kt.
  const std::string wanted = lower_case(entry.substr(entry.rfind('.') + 1));
  if (file.name == entry || lower_case(stem) == wanted || lower_case(stem) + "kt" == wanted)
    return 0;
  return entry_rank(file.name, read_start(open_regular_file(file.path).get(), max_submission_size));
}

}  // namespace

ProgramFiles files_of(const SourceRequest& request, const LanguageTable& table) {
  ProgramFiles program;
  if (!request.language.empty()) program.language = &table.named(request.language);
  if (std::error_code ignored; !is_directory(request.files.at(0), ignored)) {
    for (const Path& file : request.files) program.files.push_back({file.filename(), file});
    return program;
  }
  if (request.files.size() > 1) throw UsageError("give either one folder, or files");
  program.files = list_files(request);
  const auto is_script = [](const SourceFile& file) {
    return file.name == "build" || file.name == "run";
  };
  if (request.trusted && std::ranges::any_of(program.files, is_script)) {
    std::ranges::stable_partition(program.files, is_script);
    return {program.files, &table.scripted};
  }
  auto first = program.files.end();
  int best = INT_MAX;
  for (auto file = program.files.begin(); file != program.files.end(); ++file) {
    const bool is_source = program.language != nullptr ? is_source_of(*program.language, file->name)
                                                       : table.has_known_extension(file->name);
    const int rank = is_source ? rank_as_entry(*file, request.entry) : INT_MAX;
    if (rank < best) std::tie(best, first) = std::pair(rank, file);
  }
  if (first == program.files.end()) {
    throw UnknownLanguage(
        fmt::format("{} holds no source in a known language", display_name(request.files[0])));
  }
  std::rotate(program.files.begin(), first, first + 1);
  return program;
}

}  // namespace arbitro::languages
