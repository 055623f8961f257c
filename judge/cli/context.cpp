#include "cli/context.hpp"

#include "base/archive/zip_reader.hpp"
#include "report/text/report.hpp"

namespace arbitro::cli {

Path Context::unpacked(const Path& path) const {
  if (!is_zip(path)) return path;
  Path folder = unpacker.unpack(path);
  while (const auto inner = sole_subfolder(folder)) folder = *inner;
  return folder;
}

ExitStatus Context::present_report(const Report& report) const {
  if (options.json) {
    console.print(report::to_json(report));
  } else if (options.verbosity == Verbosity::quiet) {
    console.print(report::summary_of(report, console.palette()));
  } else {
    console.print(
        report::to_text(report, console.palette(), options.verbosity == Verbosity::verbose));
  }
  return status_of(report.verdict);
}

ExitStatus status_of(Verdict verdict) {
  if (verdict == Verdict::JE) return ExitStatus::fault;
  return verdict == Verdict::AC ? ExitStatus::success : ExitStatus::answer_is_no;
}

}  // namespace arbitro::cli
