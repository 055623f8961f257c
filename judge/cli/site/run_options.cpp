#include "cli/site/run_options.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::cli {
namespace {

std::optional<std::vector<http::AddressRange>> parse_address_ranges(const std::string& text) {
  std::vector<http::AddressRange> ranges;
  if (text == "none") return ranges;
  for (const std::string& part : split(text, ',')) {
    const auto range = http::AddressRange::parse(std::string(trim(part)));
    if (!range) return std::nullopt;
    ranges.push_back(*range);
  }
  return ranges.empty() ? std::nullopt : std::optional(ranges);
}

std::string language_of_run(const languages::LanguageTable& table, const std::string& named,
                            const std::string& filename, std::string_view source) {
  if (!named.empty()) return table.named(printable(abridge(named, 100))).id;
  try {
    return table.of_source(filename, source).id;
  } catch (const languages::UnrecognisedSource&) {
    throw UsageError(fmt::format(
        "unknown language of {}: give a 'filename' with a known extension, or a 'language'",
        quoted_excerpt(filename)));
  }
}

/// Asks each tool for its version only once, because CodeRunner lists the languages for every
/// question that it grades. Thread-safe.
class LanguageVersions {
 public:
  explicit LanguageVersions(languages::Compiler& compiler) : compiler_(compiler) {}

  std::string of(const std::string& id) {
    const std::scoped_lock lock(mutex_);
    const auto [version, is_new] = known_.try_emplace(id);
    try {
      if (is_new) version->second = compiler_.toolchains().version_of(compiler_.table().named(id));
    } catch (const languages::MissingToolchain&) {
      return "";
    }
    return version->second;
  }

 private:
  languages::Compiler& compiler_;
  std::mutex mutex_;
  std::map<std::string, std::string> known_;
};

}  // namespace

void RunOptions::declare(OptionList& options) {
  const web::RunSetup usual;
  options.number("--run-limit", rate_,
                 fmt::format("Runs of one user a minute; by default {}", usual.runs_per_minute), 1,
                 1'000'000);
  options.number(
      "--run-queue", queue_length_,
      fmt::format("Runs that may wait or run at once; by default {}", usual.queue_length), 1,
      4'000);
  options.parsed("--run-time", "TIME", most_time_,
                 "The highest time limit that a run may ask for; by default 10s",
                 "a time such as 30s", parse_time_limit);
  options.parsed("--run-memory", "SIZE", most_memory_,
                 "The highest memory limit of a run; by default 1GiB", "a size such as 512MiB",
                 parse_bytes);
  options.flag("--jobe", jobe_, "Also answer as a Jobe server, for Moodle's CodeRunner");
  options.parsed("--jobe-from", "RANGE", jobe_from_,
                 "Jobe's callers that need no token; by default this machine",
                 "'none', or addresses such as 10.0.0.0/24,::1", parse_address_ranges);
  options.number("--jobe-limit", jobe_rate_,
                 fmt::format("Runs of one Jobe caller a minute; by default {}",
                             web::JobeSetup().runs_per_minute),
                 1, 1'000'000);
}

void RunOptions::check() const {
  if (!jobe_ && (jobe_from_ || jobe_rate_))
    throw UsageError("--jobe-from and --jobe-limit need --jobe");
  if (most_memory_.value_or(mebibyte) < mebibyte)
    throw UsageError("--run-memory is too low: no program runs in less than 1 MiB");
}

web::RunSetup RunOptions::setup(languages::Compiler& compiler) const {
  web::RunSetup setup;
  setup.runs_per_minute = static_cast<int>(rate_.value_or(setup.runs_per_minute));
  setup.queue_length = queue_length_.value_or(setup.queue_length);
  setup.most_time = most_time_.value_or(setup.most_time);
  setup.most_memory = most_memory_.value_or(setup.most_memory);
  setup.language_of = std::bind_front(language_of_run, std::cref(compiler.table()));
  if (!jobe_) return setup;
  web::JobeSetup& jobe = setup.jobe.emplace();
  jobe.trusted = jobe_from_.value_or(parse_address_ranges("127.0.0.0/8,::1").value());
  jobe.runs_per_minute = static_cast<int>(jobe_rate_.value_or(jobe.runs_per_minute));
  jobe.version_of =
      std::bind_front(&LanguageVersions::of, std::make_shared<LanguageVersions>(compiler));
  return setup;
}

}  // namespace arbitro::cli
