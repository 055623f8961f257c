#include "languages/sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "languages/java_class.hpp"
#include "languages/program_folder.hpp"
#include "languages/source_text.hpp"

namespace arbitro::languages {
namespace {

bool is_header(const Path& name) {
  const std::string extension = lower_case(name.extension().native());
  return extension == ".h" || extension == ".hpp" || extension == ".hh";
}

/// Implements gather_sources(). It reads the program's own files, then the files that they import,
/// then the problem's additions, and enforces the limits on total size and number of files.
class SourceCollector {
 public:
  explicit SourceCollector(const SourceRequest& request)
      : request_(request),
        size_limit_(request.trusted ? max_problem_program_size : max_submission_size) {}

  Sources gather(const LanguageTable& table) {
    ProgramFiles program = files_of(request_, table);
    const auto first_text = [&] {
      return clean_text(read_file(program.files[0].path, size_limit_));
    };
    sources_.threads = request_.threads;
    sources_.language = program.language != nullptr
                            ? program.language
                            : &table.of_source(program.files[0].path, first_text());
    if (request_.additions) additions_ = request_.additions(*sources_.language);
    drop_replaced_files(program.files);
    sources_.name = Path(program.files[0].name).filename();
    if (const std::string start = first_text(); trim(start).empty()) {
      sources_.defect = sources_.name + " is empty";
    } else if (has_nul(start)) {
      sources_.defect = sources_.name + " is a binary file, not source code";
    }
    if (sources_.language == &table.scripted) {
      add_scripted(program.files);
    } else {
      add_own(program.files);
    }
    add_imports();
    sources_.own_size = total_size_;
    try {
      add_additions();
    } catch (const UsageError& error) {
      throw UnreadableAddition(error.what());
    }
    return std::move(sources_);
  }

 private:
  /// A file that has been read, but not yet scanned for imports.
  struct UnscannedFile {
    SourceFile file;
    std::string text;
  };

  std::string read_bytes(const Path& file) {
    std::string bytes = read_file(file, size_limit_);
    total_size_ += std::ssize(bytes);
    if (total_size_ > size_limit_ || ++file_count_ > max_program_files) {
      throw UsageError(fmt::format("with {}, the sources pass the limit of {} or {} files",
                                   display_name(file), format_bytes(size_limit_),
                                   max_program_files));
    }
    return bytes;
  }

  std::string read_text(const Path& file, bool of_package) {
    std::string text = clean_text(read_bytes(file));
    return of_package ? with_constants(std::move(text), request_.constants) : text;
  }

  bool is_packaged() const { return !request_.boundary.empty(); }

  /// Drops the submitted files that the problem's additions replace, and moves the contestant's own
  /// source to the front. Contestants often submit the provided grader along with their own work.
  /// Does nothing if no source would remain.
  void drop_replaced_files(std::vector<SourceFile>& files) const {
    if (additions_.files.empty()) return;
    const auto is_added = [&](const SourceFile& file) {
      return additions_.files.contains(Path(file.name).filename());
    };
    const auto rank = [&](const SourceFile& file) {
      return std::pair(!is_source_of(*sources_.language, file.name),
                       Path(file.name).stem() != additions_.submission_stem);
    };
    if (std::ranges::any_of(
            files, [&](const SourceFile& file) { return !is_added(file) && !rank(file).first; })) {
      std::erase_if(files, is_added);
      std::ranges::stable_sort(files, {}, rank);
    }
  }

  void add_scripted(const std::vector<SourceFile>& files) {
    for (const auto& [name, path] : files) {
      std::string bytes = read_bytes(path);
      sources_.texts[name] =
          has_nul(bytes) ? bytes : with_constants(clean_text(bytes), request_.constants);
    }
    sources_.compiled = {sources_.first_file_name = files[0].name};
  }

  void add_own(const std::vector<SourceFile>& files) {
    const auto is_compiled = [&](const SourceFile& file) {
      return is_source_of(*sources_.language, file.name) ||
             lower_case(Path(file.name).extension().native()) ==
                 lower_case(Path(files[0].name).extension().native());
    };
    const bool lone = std::ranges::count_if(files, is_compiled) == 1 && additions_.files.empty();
    for (const SourceFile& file : files) {
      const bool compiled = is_compiled(file);
      const bool is_text = compiled || is_header(file.name);
      std::string text = is_text ? read_text(file.path, is_packaged()) : read_bytes(file.path);
      const std::string name = compiled ? compiled_name(file.name, text, lone) : file.name;
      if (sources_.first_file_name.empty()) sources_.first_file_name = name;
      if (sources_.texts.contains(name)) {
        throw UsageError(fmt::format("two of the files are named {}", name));
      }
      if (compiled) sources_.compiled.push_back(name);
      if (is_text) {
        add({name, file.path}, std::move(text));
      } else {
        sources_.texts[name] = std::move(text);
        sources_.data.insert(name);
      }
    }
  }

  std::string compiled_name(const Path& name, const std::string& text, bool lone) {
    const std::string& pattern = sources_.language->source;
    const bool is_first = sources_.first_file_name.empty();
    if (contains(pattern, "{class}")) {
      const JavaNames names = java_names(to_utf8(text));
      if (is_first) sources_.main_class = names.main_class;
      const bool is_descriptor =
          !lone && (name.stem() == "package-info" || name.stem() == "module-info");
      const std::string file =
          replace_all(pattern, "{class}", is_descriptor ? name.stem().native() : names.file_class);
      // Use a numbered folder if the file name is taken. That happens if two Java packages have
      // classes of the same name, or if a file declares no class.
      return sources_.texts.contains(file) ? fmt::format("{}/{}", file_count_, file) : file;
    }
    if (lone) return pattern;
    const bool renamed = is_first && !additions_.submission_stem.empty();
    std::string stem =
        renamed ? additions_.submission_stem : Path(name).replace_extension().native();
    std::ranges::replace_if(
        stem, [](char byte) { return !is_word_byte(byte) && byte != '/'; }, '_');
    return stem + Path(pattern).extension().string();
  }

  void add(const SourceFile& file, std::string text) {
    unscanned_.push_back({file, text});
    sources_.texts[file.name] = encoded_for(*sources_.language, std::move(text));
  }

  void add_imports() {
    while (!unscanned_.empty()) {
      const UnscannedFile importer = std::move(unscanned_.back());
      unscanned_.pop_back();
      for (const std::string& name :
           imports_of(importer.text, sources_.language->imports, request_.trusted)) {
        const SourceFile found = find_import(name, importer.file);
        if (found.path.empty() || sources_.texts.contains(found.name)) continue;
        add(found, read_text(found.path, is_packaged()));
      }
    }
  }

  SourceFile find_import(const std::string& name, const SourceFile& importer) const {
    const Path beside = importer.path.parent_path() / name;
    const std::string place = Path(importer.name).parent_path() / name;
    std::error_code ignored;
    // A file never imports itself: in a generator named random.py, `import random` means the
    // standard module.
    if (beside == importer.path || additions_.files.contains(place)) return {};
    if (is_packaged() ? is_regular_file(beside, ignored)
                      : is_regular_file(symlink_status(beside, ignored))) {
      if (is_packaged() && !is_in_library(importer.path)) require_within(beside, request_.boundary);
      return {place, beside};
    }
    if (is_packaged() && is_symlink(symlink_status(beside, ignored)))
      throw UsageError(display_name(beside) + " is a link to a file that is missing");
    if (!request_.trusted || sources_.language->imports == Imports::modules) return {};
    std::vector<Path> folders{request_.files[0].parent_path()};
    folders.insert(folders.end(), request_.library.begin(), request_.library.end());
    for (const Path& folder : folders) {
      if (!is_regular_file(folder / name, ignored)) continue;
      if (is_packaged() && !is_in_library(folder)) require_within(folder / name, request_.boundary);
      return {name, folder / name};
    }
    return {};
  }

  /// Returns whether `path` is outside the package, and therefore belongs to the library of headers
  /// that every problem may include.
  bool is_in_library(const Path& path) const { return !is_within(path, request_.boundary); }

  void add_additions() {
    size_limit_ += max_problem_program_size;
    for (const auto& [name, path] : additions_.files) {
      const bool compiled = is_source_of(*sources_.language, name);
      if (!compiled && !is_header(name)) {
        sources_.texts[name] = read_bytes(path);
        sources_.data.insert(name);
        continue;
      }
      const std::string& text = sources_.texts[name] =
          encoded_for(*sources_.language, read_text(path, true));
      if (!compiled) continue;
      const bool is_entry = name == additions_.entry;
      if (is_entry) {
        std::erase(sources_.compiled, name);
        sources_.compiled.insert(sources_.compiled.begin(), name);
        if (!sources_.main_class.empty()) sources_.main_class = java_names(text).main_class;
      } else if (std::ranges::count(sources_.compiled, name) == 0) {
        sources_.compiled.push_back(name);
      }
    }
  }

  const SourceRequest& request_;
  Bytes size_limit_;
  Bytes total_size_ = 0;
  std::size_t file_count_ = 0;
  Additions additions_;
  Sources sources_;
  std::vector<UnscannedFile> unscanned_;
};

}  // namespace

Sources gather_sources(const SourceRequest& request, const LanguageTable& table) {
  return SourceCollector(request).gather(table);
}

}  // namespace arbitro::languages
