#include <fmt/core.h>

#include "base/text/text.hpp"
#include "report/test_strength.hpp"
#include "report/text/report.hpp"

namespace arbitro::report {
namespace {

constexpr int max_excerpt_lines = 40;
constexpr std::size_t max_excerpt_bytes = 4000;

std::string section(const std::string& heading, const Excerpt& excerpt, const Palette& palette) {
  std::size_t end = 0;
  for (int line = 0; line < max_excerpt_lines && end < excerpt.text.size(); ++line)
    end = std::min(excerpt.text.find('\n', end), excerpt.text.size() - 1) + 1;
  const std::string shown = excerpt.text.substr(0, std::min(end, max_excerpt_bytes));
  std::string text = "\n" + palette.paint(heading, TextStyle::strong) + "\n" + palette.paint(shown);
  if (!text.ends_with('\n')) text += '\n';
  if (excerpt.size == 0) text += palette.paint("(nothing)", TextStyle::faint) + "\n";
  if (const Bytes rest = excerpt.size - std::ssize(shown); rest > 0)
    text += palette.paint("(and " + format_bytes(rest) + " more)", TextStyle::faint) + "\n";
  return text;
}

std::string describe_inputs_tried(const StressResult& result) {
  return fmt::format(
      "{} (seed {}{})", counted(result.tried, "input"), result.seed,
      result.passed_over == 0 ? "" : fmt::format("; {} more were not valid", result.passed_over));
}

}  // namespace

std::string summary_of(const StressResult& result, const Palette& palette) {
  const std::string start =
      palette.paint(result.problem, TextStyle::strong) + ": " + palette.paint(result.submission);
  if (!result.failure) {
    return fmt::format("{} {} {}{}\n", start, palette.paint("passed", TextStyle::good),
                       describe_inputs_tried(result),
                       result.ran_out_of_time ? " before the time ran out" : "");
  }
  const Verdict verdict = result.failure->judgement.verdict;
  return fmt::format("{} gets {} on {}{}\n", start,
                     palette.paint(to_string(verdict), text_style_of(verdict)),
                     palette.paint(result.failure->command),
                     result.saved ? ", saved as " + palette.paint(result.saved->file) : "");
}

std::string to_text(const StressResult& result, const Palette& palette) {
  std::string text = summary_of(result, palette);
  if (!result.failure) return text;
  const StressResult::Failure& failure = *result.failure;
  text += "found in " + describe_inputs_tried(result);
  if (failure.first_size > failure.input.size) {
    text += fmt::format(", and shrunk from {} to {}", format_bytes(failure.first_size),
                        format_bytes(failure.input.size));
  }
  text += result.ran_out_of_time ? "; the time for shrinking ran out\n" : "\n";
  if (!failure.subtasks.empty())
    text += "it satisfies " + palette.paint(join(failure.subtasks, ", ")) + "\n";

  const std::string noun = failure.is_dialogue ? "dialogue" : "output";
  text += section("input", failure.input, palette);
  if (failure.model_output)
    text += section("the model solution's " + noun, *failure.model_output, palette);
  text += section("the submission's " + noun, failure.output, palette);
  if (failure.judgement.verdict == Verdict::RTE && !failure.errors.empty())
    text += section("its stderr", {failure.errors, std::ssize(failure.errors)}, palette);
  text += "\n" + to_text(failure.judgement, palette);
  if (failure.model_judgement && failure.model_judgement->verdict != Verdict::AC)
    text += "the model solution itself gets " + to_text(*failure.model_judgement, palette);
  if (result.saved) {
    text += fmt::format("\nit is now a test of {}{}; verify shows what the listed solutions get\n",
                        palette.paint(join(result.saved->subtasks, ", ")),
                        result.saved->edited_manifest ? ", by a new entry in problem.yaml" : "");
  }
  return text;
}

}  // namespace arbitro::report
