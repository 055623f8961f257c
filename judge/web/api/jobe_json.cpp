#include "web/api/jobe_json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "db/runs.hpp"
#include "web/api/request_json.hpp"

namespace arbitro::web {
namespace {

constexpr double jobe_megabyte = 1000 * kibibyte;
constexpr double most_jobe_seconds = 120;
constexpr double most_jobe_stream_megabytes = 16;
constexpr double most_jobe_disk_megabytes = 512;
constexpr std::size_t most_jobe_files = 200;
constexpr std::size_t longest_jobe_name = 200;

enum class JobeOutcome {
  compile_error = 11,
  runtime_error = 12,
  time_limit = 13,
  success = 15,
  memory_limit = 17,
  internal_error = 20,
  overload = 21
};

void require_jobe_size(const char* name, const std::string& text) {
  if (std::ssize(text) <= largest_jobe_text) return;
  throw UsageError(
      fmt::format("{} is larger than the limit of {}", name, format_bytes(largest_jobe_text)));
}

std::string required_jobe_text(const report::Json& spec, const char* key) {
  std::optional<std::string> text = text_member(spec, key);
  if (!text) throw UsageError(fmt::format("run_spec is missing the required attribute '{}'", key));
  return std::move(*text);
}

/// Returns whether a name is that of a file in the work folder, and cannot be taken for an option
/// or a pattern.
bool is_jobe_file_name(const std::string& name) {
  const auto is_odd = [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || contains("/\\*?[]{}@", {&byte, 1});
  };
  return !name.empty() && name.size() <= longest_jobe_name && name != "." && name != ".." &&
         !name.starts_with('-') && std::ranges::none_of(name, is_odd);
}

/// Returns nullopt if the parameter is absent or blank. PHP clients may send a number as text.
std::optional<double> jobe_number(const report::Json& parameters, const char* key) {
  const report::Json& value = member_of(parameters, key);
  if (value.is_number()) return value.get<double>();
  if (value.is_null() || (value.is_string() && value.get<std::string>().empty()))
    return std::nullopt;
  const auto number = parse_decimal(value.is_string() ? value.get<std::string>() : "");
  if (!number) throw UsageError(fmt::format("{} must be a number", key));
  return static_cast<double>(*number);
}

double jobe_limit(const report::Json& parameters, const char* key, double usual, double most,
                  const char* unit) {
  const double limit = jobe_number(parameters, key).value_or(usual);
  if (limit > most) {
    throw UsageError(
        fmt::format("{} exceeds maximum allowed on this Jobe server ({} {})", key, most, unit));
  }
  if (limit <= 0) throw UsageError(fmt::format("{} must be above 0", key));
  return limit;
}

/// Jobe joins a list of arguments and gives it to a shell, so each may hold quotes or several
/// words.
std::optional<std::vector<std::string>> jobe_arguments(const report::Json& parameters,
                                                       const char* key) {
  const report::Json& list = member_of(parameters, key);
  if (list.is_null()) return std::nullopt;
  if (!list.is_array() || !std::ranges::all_of(list, &report::Json::is_primitive))
    throw UsageError(fmt::format("{} must be a list of strings", key));
  std::string line;
  for (const report::Json& item : list)
    line.append(item.is_string() ? item.get<std::string>() : item.dump()).append(" ");
  if (std::ssize(line) > 16 * kibibyte || has_nul(line))
    throw UsageError(fmt::format("{} must be at most 16 KiB of text", key));
  auto words = split_words(line);
  if (!words) throw UsageError(fmt::format("{} has a quote that is not closed", key));
  return words;
}

void read_jobe_limits(const report::Json& parameters, const RunSetup& setup,
                      contest::RunOrder& order, contest::JobeOptions& options) {
  const auto bytes_in = [](double megabytes) {
    return static_cast<Bytes>(std::ceil(megabytes * jobe_megabyte));
  };
  order.time = std::chrono::ceil<Milliseconds>(std::chrono::duration<double>(
      jobe_limit(parameters, "cputime", 5, most_jobe_seconds, "secs")));
  options.stream_size =
      bytes_in(jobe_limit(parameters, "streamsize", 2, most_jobe_stream_megabytes, "MB"));
  const double disk = jobe_number(parameters, "disklimit") == -1
                          ? most_jobe_disk_megabytes
                          : jobe_limit(parameters, "disklimit", 20, most_jobe_disk_megabytes, "MB");
  order.output = std::max(bytes_in(disk), options.stream_size);

  // Jobe limits the address space, so questions ask for far more than they use, or 0 for no limit.
  // Such a request gets the site's maximum. Jobe leaves Java's memory and threads to the JVM.
  const bool is_java = order.language == "java";
  const double memory =
      jobe_number(parameters, "memorylimit").value_or(order.language == "python" ? 1000 : 400);
  if (memory < 0) throw UsageError("memorylimit must not be negative");
  const bool takes_most =
      is_java || memory == 0 || memory * jobe_megabyte > static_cast<double>(setup.most_memory);
  order.memory = takes_most ? setup.most_memory : std::max(bytes_in(memory), mebibyte);
  const double processes = jobe_number(parameters, "numprocs").value_or(0);
  options.processes = is_java ? 0 : static_cast<int>(std::clamp(processes, 0.0, 1e6));
}

std::map<std::string, std::string> jobe_file_ids(const report::Json& list) {
  if (!list.is_null() && !list.is_array()) throw UsageError("file_list must be a list");
  if (list.size() > most_jobe_files)
    throw UsageError(fmt::format("file_list has more than the limit of {} files", most_jobe_files));
  std::map<std::string, std::string> ids;
  for (const report::Json& file : list) {
    const bool is_pair = file.is_array() && (file.size() == 2 || file.size() == 3) &&
                         file[0].is_string() && file[1].is_string();
    if (!is_pair || !is_jobe_file_name(file[1].get<std::string>()))
      throw UsageError("Invalid file specifier: " + quoted_excerpt(file.dump()));
    require_jobe_file_id(ids[file[1].get<std::string>()] = file[0].get<std::string>());
  }
  return ids;
}

/// Returns UTF-8 as it is. In anything else, writes each byte that is not plain ASCII as an escape.
std::string jobe_stream_text(const std::string& bytes) {
  if (is_utf8(bytes)) return bytes;
  std::string text;
  for (const char byte : bytes) {
    if ((byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\r' || byte == '\t') {
      text += byte;
    } else {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  }
  return text;
}

JobeOutcome jobe_outcome(const contest::RunAnswer& answer) {
  using Status = contest::RunAnswer::Status;
  if (answer.status == Status::waited_too_long) return JobeOutcome::overload;
  if (answer.status != Status::done) return JobeOutcome::internal_error;
  switch (answer.trial.verdict) {
    case Verdict::AC:
      return JobeOutcome::success;
    case Verdict::CE:
      return JobeOutcome::compile_error;
    case Verdict::TLE:
      return JobeOutcome::time_limit;
    case Verdict::MLE:
      return JobeOutcome::memory_limit;
    default:
      return JobeOutcome::runtime_error;
  }
}

}  // namespace

std::map<std::string, std::string> jobe_languages() {
  return {{"c", "c"},           {"cpp", "cpp"},       {"java", "java"}, {"nodejs", "javascript"},
          {"octave", "octave"}, {"pascal", "pascal"}, {"php", "php"},   {"python2", "python2"},
          {"python3", "python"}};
}

contest::RunOrder parse_jobe_run(const std::string& json, const RunSetup& setup) {
  const report::Json body = parse_bounded(json);
  const report::Json& spec = member_of(body, "run_spec");
  if (!spec.is_object()) throw UsageError("No run_spec attribute found in post data");
  contest::RunOrder order;
  order.source = required_jobe_text(spec, "sourcecode");
  order.input = text_member(spec, "input").value_or("");
  require_jobe_size("sourcecode", order.source);
  require_jobe_size("input", order.input);
  const std::string name = lower_case(required_jobe_text(spec, "language_id"));
  order.language = jobe_languages()[name];
  if (order.language.empty())
    throw UsageError(fmt::format("Language {} is not known", quoted_excerpt(name)));
  order.filename = text_member(spec, "sourcefilename").value_or("");
  // Old versions of CodeRunner give every Java program this name.
  if (order.filename == "prog.java") order.filename.clear();
  if (!order.filename.empty() && !is_jobe_file_name(order.filename))
    throw UsageError("The sourcefilename for the run_spec is illegal");

  // PHP writes an empty object as an empty list.
  const report::Json& parameters = member_of(spec, "parameters");
  if (!parameters.is_object() && !parameters.empty())
    throw UsageError("parameters must be an object");
  contest::JobeOptions& options = order.jobe.emplace();
  read_jobe_limits(parameters, setup, order, options);
  options.compile = jobe_arguments(parameters, "compileargs");
  options.interpreter = jobe_arguments(parameters, "interpreterargs");
  options.link = jobe_arguments(parameters, "linkargs").value_or(options.link);
  options.run = jobe_arguments(parameters, "runargs").value_or(options.run);
  options.main_class = text_member(parameters, "main_class").value_or("");
  options.file_ids = jobe_file_ids(member_of(spec, "file_list"));
  return order;
}

std::string parse_jobe_file(const std::string& json) {
  const std::optional<std::string> encoded = text_member(parse_bounded(json), "file_contents");
  if (!encoded) throw UsageError("file_contents is missing");
  std::optional<std::string> content = from_base64(*encoded);
  if (!content) throw UsageError("file_contents is not valid base-64");
  require_jobe_size("The file", *content);
  return std::move(*content);
}

void require_jobe_file_id(const std::string& id) {
  const auto is_plain = [](char byte) { return is_letter(byte) || is_digit(byte); };
  if (id.size() < 8 || id.size() > longest_jobe_name || !std::ranges::all_of(id, is_plain)) {
    throw UsageError(fmt::format("The file id {} must have 8 to {} letters and digits",
                                 quoted_excerpt(id), longest_jobe_name));
  }
}

std::string jobe_result_json(const contest::RunAnswer& answer) {
  return report::dump({{"run_id", std::to_string(db::new_run_key())},
                       {"outcome", static_cast<int>(jobe_outcome(answer))},
                       {"cmpinfo", jobe_stream_text(answer.trial.compile.log)},
                       {"stdout", jobe_stream_text(answer.trial.output)},
                       {"stderr", jobe_stream_text(answer.trial.errors)}});
}

std::string jobe_languages_json(const std::map<std::string, std::string>& versions) {
  return report::dump(report::array_of(
      versions, [](const auto& one) { return report::Json::array({one.first, one.second}); }));
}

std::string jobe_text_json(const std::string& text) { return report::dump(report::Json(text)); }

}  // namespace arbitro::web
