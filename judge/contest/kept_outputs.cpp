#include "contest/kept_outputs.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "contest/zip_contents.hpp"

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
  if (!is_lone_zip(files)) return files;
  auto all = zip_contents(files[0].bytes, {4 * test_count_ + 1000, size_limit_, size_limit_});
  if (!all) return std::nullopt;
  std::vector<SubmittedFile> contents;
  std::set<std::string> seen;
  for (SubmittedFile& file : *all) {
    // Two outputs of one name are both kept, so that the submission is refused as ambiguous.
    if (seen.insert(file.name).second || test_of(file.name)) contents.push_back(std::move(file));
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
