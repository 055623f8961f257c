#include "batch/result_file.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "batch/json_outline.hpp"
#include "batch/line_reader.hpp"

namespace arbitro::batch {
namespace {

constexpr Bytes max_result_size = gibibyte;

std::uint64_t result_key(const Digest& job, const Digest& revision) {
  return std::stoull(digest_of(job + revision).substr(0, 16), nullptr, 16);
}

Descriptor open_locked(const Path& path) {
  Descriptor file = try_open(path, O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK);
  const auto refuse = [&](std::string_view why) {
    throw UsageError(fmt::format("cannot write {}: {}", display_name(path), why));
  };
  if (!file) refuse(std::generic_category().message(errno));
  const bool is_taken = flock(file.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
  struct stat status{};
  checked(fstat(file.get(), &status), "inspect " + display_name(path));
  if (!S_ISREG(status.st_mode)) refuse("it is not a regular file");
  // A file with no name has just been replaced by another batch.
  if (is_taken || status.st_nlink == 0) refuse("another batch is writing to it");
  return file;
}

bool ends_with_line_feed(int file) {
  std::string last(1, '\0');
  return read_at(file, size_of(file) - 1, last) == "\n";
}

/// Returns whether the text may be the start of a result. A power failure can leave NULs instead.
bool may_be_torn(std::string_view text) {
  const std::string_view start = R"({"id":)";
  text = text.substr(0, text.find('\0'));
  return text.starts_with(start) || start.starts_with(text);
}

}  // namespace

ResultFile::ResultFile(const Path& path, bool resumes, const engine::Store& store)
    : path_(path), file_(open_locked(path)) {
  if (size_of(file_.get()) == 0) return;
  if (!resumes) {
    throw UsageError(display_name(path) +
                     " is not empty; give --resume to go on from its results, or remove it");
  }
  if (is_utf16(read_start(file_.get(), 2)))
    throw UsageError(display_name(path) + " is UTF-16; save it as UTF-8 to resume from it");
  const std::vector<std::size_t> unwanted = read_results(store);
  if (!unwanted.empty() || !ends_with_line_feed(file_.get())) remove_lines(unwanted, store);
  std::ranges::sort(keys_);
  claimed_.resize(keys_.size());
}

std::vector<std::size_t> ResultFile::read_results(const engine::Store& store) {
  std::vector<std::size_t> unwanted;
  LineReader lines(file_.get(), max_result_size, store);
  while (const std::optional<Line> line = lines.next()) {
    const JsonOutline outline = outline_of(line->text);
    const bool is_whole = outline.error.empty();
    const std::string verdict = outline.text_at("/report/verdict");
    const Digest job = outline.text_at("/digest");
    const bool is_failure = verdict == "JE" || outline.values.contains("/error/line");
    if (is_whole ? is_failure
                 : may_be_torn(line->text) && !ends_with_line_feed(file_.get()) && !lines.next()) {
      unwanted.push_back(line->number);
    } else if (is_whole && !verdict.empty() && !job.empty()) {
      keys_.push_back(result_key(job, outline.text_at("/report/revision")));
    } else {
      throw UsageError(fmt::format("cannot resume: line {} of {} was not written by batch --out",
                                   line->number, display_name(path_)));
    }
  }
  return unwanted;
}

void ResultFile::remove_lines(const std::vector<std::size_t>& numbers, const engine::Store& store) {
  const std::string what = "write " + display_name(path_);
  const Path real = canonical(path_);
  const Path draft_path = real.parent_path() / ("." + real.filename().native() + ".draft");
  Descriptor draft = open_locked(draft_path);
  try {
    checked(ftruncate(draft.get(), 0), what);
    fchmod(draft.get(), static_cast<mode_t>(status(real).permissions()));
    checked(lseek(file_.get(), 0, SEEK_SET), what);
    LineReader lines(file_.get(), max_result_size, store);
    while (const std::optional<Line> line = lines.next()) {
      if (!std::ranges::binary_search(numbers, line->number))
        write_all(draft.get(), line->text + "\n", what);
    }
    checked(fsync(draft.get()), what);
    checked(::rename(draft_path.c_str(), real.c_str()), what);
  } catch (...) {
    unlink(draft_path.c_str());
    throw;
  }
  file_ = std::move(draft);
}

bool ResultFile::claim(const Digest& job, const Digest& revision) {
  const auto same = std::ranges::equal_range(keys_, result_key(job, revision));
  const std::scoped_lock lock(mutex_);
  const auto first = claimed_.begin() + (same.begin() - keys_.begin());
  const auto last = first + std::ssize(same);
  // Equal keys are claimed in order.
  const auto next = std::partition_point(first, last, [](bool claimed) { return claimed; });
  if (next == last) return false;
  *next = true;
  return true;
}

std::size_t ResultFile::unclaimed_count() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::count(claimed_, false);
}

}  // namespace arbitro::batch
