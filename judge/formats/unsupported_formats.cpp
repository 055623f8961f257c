#include "formats/unsupported_formats.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/foreign_folder.hpp"

namespace arbitro::formats {
namespace {

struct KnownDescriptor {
  std::string_view judge;
  std::string_view file;  ///< The file's name, in lower case.
  /// Words separated by spaces, of which the file must contain one. If empty, the name is enough.
  std::string_view signs;
};

/// The first entry that matches is used.
constexpr auto known_descriptors = std::to_array<KnownDescriptor>({
    {"DMOJ", "init.yml", ""},
    {"Luogu", "config.yml", "subtaskId:"},
    {"Sinol (SIO2)", "config.yml", "sinol_ scores: time_limits: extra_compilation_files:"},
    {"Hydro", "config.yaml", "subtasks: cases: checker_type: interactor: time: memory:"},
    {"Hydro", "config.yml", "checker_type:"},
    {"SYZOJ", "data.yml", "inputFile: specialJudge: subtasks:"},
    {"UOJ", "problem.conf", "n_tests use_builtin_"},
    {"QDUOJ", "problem.json", "test_case_score"},
    {"TPS", "subtasks.json", "global_validators"},
    {"Library Checker", "info.toml", "[[tests]]"},
    {"DOMjudge", "domjudge-problem.ini", ""},
});

std::string start_of_descriptor(const Path& file) {
  return is_file(file) ? clean_text(read_start(open_regular_file(file).get(), mebibyte)) : "";
}

/// Returns whether `sign` occurs in `text`, other than as the end of a longer word.
bool has_sign(std::string_view text, std::string_view sign) {
  for (std::size_t at = 0; (at = text.find(sign, at)) != std::string_view::npos; ++at) {
    if (at == 0 || !is_word_byte(text[at - 1])) return true;
  }
  return false;
}

[[noreturn]] void refuse_format(const Path& file, std::string_view judge) {
  throw PackageError(Diagnostic{
      file, 0, fmt::format("this describes a {} problem, and that format is not supported", judge),
      "copy the tests into a problem made with 'arbitro new', and give the limits, the checker "
      "and the points in its problem.yaml"});
}

}  // namespace

void refuse_known_descriptor(const Path& file) {
  const std::string name = lower_case(file.filename().native());
  for (const KnownDescriptor& known : known_descriptors) {
    if (known.file != name) continue;
    const std::string text = start_of_descriptor(file);
    const auto is_present = [&](const std::string& sign) { return has_sign(text, sign); };
    if (known.signs.empty() || std::ranges::any_of(words_of(known.signs), is_present))
      refuse_format(file, known.judge);
  }
}

void refuse_hydro_manifest(const Path& folder) {
  const Path manifest = folder / "problem.yaml";
  if (!is_file(manifest) || !is_folder(folder / "testdata") || is_folder(folder / "data")) return;
  const std::string text = "\n" + start_of_descriptor(manifest);
  const auto has_key = [&](const std::string& key) { return contains(text, "\n" + key + ":"); };
  if (has_sign(text, "format:")) return;
  if (is_file(folder / "testdata/config.yaml") || has_key("pid") || has_key("tag") ||
      has_key("owner"))
    refuse_format(manifest, "Hydro");
}

bool looks_like_descriptor(const Path& file) {
  constexpr std::array extensions{".cdf",  ".cfg",        ".conf", ".config", ".info", ".ini",
                                  ".json", ".properties", ".toml", ".xml",    ".yaml", ".yml"};
  constexpr std::array stems{"config", "info",     "limits",   "points",  "scores",
                             "score",  "settings", "subtasks", "testplan"};
  const std::string extension = lower_case(file.extension().native());
  return std::ranges::count(extensions, extension) > 0 ||
         ((extension.empty() || extension == ".txt") &&
          std::ranges::count(stems, lower_case(file.stem().native())) > 0);
}

}  // namespace arbitro::formats
