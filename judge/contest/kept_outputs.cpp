#include "contest/kept_outputs.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "base/archive/zip_reader.hpp"
#include "base/os/work_folder.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {
namespace {

bool has_extension(const SubmittedFile& file, std::string_view extension) {
  return lower_case(file.name).ends_with(extension);
}

}  // namespace

// These are the names that grading::OutputNames accepts for a test whose name is a number.
std::optional<std::size_t> OutputKeeper::test_of(const Path& name) const {
  const std::string text = lower_case(name.native());
  const char* const end = text.data() + text.size();
  std::size_t test = 0;
  const auto parsed = std::from_chars(std::find_if(text.data(), end, is_digit), end, test);
  if (parsed.ec != std::errc() || test >= test_count_) return std::nullopt;
  const std::string padded = fmt::format("{:03}", test);
  const std::vector<std::string> names{padded + ".out",
                                       padded + ".ans",
                                       padded + ".txt",
                                       "output_" + padded + ".txt",
                                       "output" + padded + ".txt",
                                       fmt::format("output{}.txt", test)};
  return std::ranges::count(names, text) > 0 ? std::optional(test) : std::nullopt;
}

std::optional<std::vector<SubmittedFile>> OutputKeeper::unzipped(
    const std::vector<SubmittedFile>& files) const {
  if (files.size() != 1 ||
      !(has_extension(files[0], ".zip") || files[0].bytes.starts_with("PK\3\4")))
    return files;
  const TemporaryFolder folder(std::filesystem::temp_directory_path() / "arbitro-outputs");
  const Path zip = Path(folder.path()) / "outputs.zip";
  const Path place = Path(folder.path()) / "outputs";
  const ArchiveLimits limits{4 * test_count_ + 1000, size_limit_, size_limit_};
  replace_file(zip, files[0].bytes);
  try {
    unpack_zip(zip, place, limits);
  } catch (const BadZip&) {
    return std::nullopt;
  }
  std::vector<SubmittedFile> contents;
  std::set<Path> seen;
  for (const Path& name : files_beneath(place, limits.entries)) {
    // Two outputs of one name are both kept, so that the submission is refused as ambiguous.
    const bool is_wanted = seen.insert(name.filename()).second || test_of(name.filename());
    if (is_wanted && is_regular_file(symlink_status(place / name)))
      contents.push_back({name.filename(), read_file(place / name, size_limit_)});
  }
  return contents;
}

OutputKeeper::Outputs OutputKeeper::outputs_in(const std::vector<SubmittedFile>& files) const {
  std::vector<SubmittedFile> loose = unzipped(files).value_or(std::vector<SubmittedFile>());
  // As in grading, an .out file wins over any other, and then .ans files are not outputs at all.
  const bool has_out = std::ranges::any_of(loose, [&](const SubmittedFile& file) {
    return has_extension(file, ".out") && test_of(file.name);
  });
  Outputs outputs;
  for (SubmittedFile& file : loose) {
    const auto test = test_of(file.name);
    if (!test || (has_out && has_extension(file, ".ans"))) continue;
    if (!outputs.contains(*test) || has_extension(file, ".out"))
      outputs[*test] = std::move(file.bytes);
  }
  return outputs;
}

bool OutputKeeper::fill_in(std::vector<SubmittedFile>& files, Outputs earlier) const {
  std::optional<std::vector<SubmittedFile>> loose = unzipped(files);
  if (!loose) return true;
  for (const auto& [test, bytes] : outputs_in(*loose)) earlier.erase(test);
  if (earlier.empty()) return true;
  files = std::move(*loose);
  // An .ans file that is not an output would clash with the output that is kept for its test.
  std::erase_if(files, [&](const SubmittedFile& file) {
    const auto test = test_of(file.name);
    return test && earlier.contains(*test);
  });
  for (auto& [test, bytes] : earlier)
    files.push_back({fmt::format("output_{:03}.txt", test), std::move(bytes)});
  Bytes size = 0;
  for (const SubmittedFile& file : files) size += std::ssize(file.bytes);
  return size <= size_limit_;
}

}  // namespace arbitro::contest
