#include "formats/foreign_folder.hpp"

#include <algorithm>
#include <array>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/foreign_language.hpp"

namespace arbitro::formats {
namespace {

constexpr std::size_t max_reported_errors = 20;

constexpr Conventions foreign_conventions{.has_native_manifest = false,
                                          .validates_stored_tests = false,
                                          .skips_unrunnable_validators = true,
                                          .answers_are_outputs = false,
                                          .probe_failures_are_warnings = true,
                                          .expects_checksums = false,
                                          .ignores_unknown_languages = true,
                                          .allows_languages_without_grader = true,
                                          .allows_dated_sources = true,
                                          .uses_cms_file_names = true,
                                          .has_sample_markers = true,
                                          .samples_need_public_subtask = false,
                                          .hides_interactor_input = true};

}  // namespace

Problem ForeignFolder::start(std::string format, const Path& manifest) const {
  return {.name = root_.filename(),
          .title = root_.filename(),
          .format = std::move(format),
          .conventions = foreign_conventions,
          .manifest = manifest,
          .boundary = root_,
          .link_roots = link_roots_,
          .folders = {root_},
          .checking = {{.forgives_byte_order_mark = false}}};
}

std::string ForeignFolder::text_of(const Path& file) const {
  require_within_any(file, link_roots_);
  return document_text(read_file(file, 32 * mebibyte));
}

YamlNode ForeignFolder::yaml_of(const Path& file,
                                std::map<std::string, std::string> constants) const {
  if (!is_file(file)) return {};
  require_within_any(file, link_roots_);
  return read_yaml(file, {true, std::move(constants)});
}

NamedFiles ForeignFolder::files_in(const Path& folder) const {
  NamedFiles files;
  if (!is_folder(folder)) return files;
  require_within_any(folder, link_roots_);
  for (const Path& name : files_beneath(folder, 1000)) files[name] = folder / name;
  return files;
}

Program ForeignFolder::program_at(const Path& path) const {
  Program program{.files = {path}, .origin = {path}};
  require_within_any(path, link_roots_);
  if (!is_folder(path)) {
    program.language = foreign_language_of(path, text_of(path));
    return program;
  }
  if (is_file(path / "build") || is_file(path / "run")) return program;
  for (const Path& file : files_with(path, {".py"})) {
    if (is_python2(text_of(file))) program.language = "python2";
  }
  return program;
}

void ForeignFolder::add_error(const Origin& where, std::string message, std::string remedy) {
  errors_.push_back(where.diagnose(std::move(message), std::move(remedy)));
  if (errors_.size() == max_reported_errors) throw_if_any();
}

void ForeignFolder::throw_if_any() const {
  if (!errors_.empty()) throw PackageError(errors_);
}

bool is_file(const Path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

bool may_be_source(const Path& file) {
  constexpr std::array others{".bak", ".bin", ".class", ".desc",     ".disabled", ".exe",
                              ".h",   ".hpp", ".in",    ".md",       ".o",        ".orig",
                              ".out", ".pdf", ".pyc",   ".template", ".txt",      ".yaml"};
  const std::string extension = lower_case(file.extension().native());
  if (std::ranges::count(others, extension) > 0 || file.native().ends_with('~') || !is_file(file))
    return false;
  const std::string start = read_start(open_regular_file(file).get(), 4);
  return extension.empty() ? start.starts_with("#!") : start != "\177ELF";
}

std::vector<Path> files_with(const Path& folder, const std::vector<std::string>& extensions) {
  std::vector<Path> files;
  for (const Path name : file_names_in(folder)) {
    if (extensions.empty() || std::ranges::count(extensions, name.extension().native()) > 0)
      files.push_back(folder / name);
  }
  return files;
}

}  // namespace arbitro::formats
