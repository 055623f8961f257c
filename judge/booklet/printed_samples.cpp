#include "booklet/printed_samples.hpp"

#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "engine/import.hpp"
#include "grading/test_set.hpp"
#include "statements/sanitizer.hpp"
#include "typesetting/samples.hpp"

namespace arbitro::booklet {
namespace {

constexpr std::size_t most_samples = 10;
constexpr Bytes longest_sample = 2 * kibibyte;
constexpr int most_sample_lines = 50;

/// Returns the words of each <pre> element, still escaped.
std::set<std::vector<std::string>> code_blocks_in(std::string_view html) {
  std::set<std::vector<std::string>> blocks;
  for (std::size_t start = 0; (start = html.find("<pre>")) != std::string_view::npos;) {
    html.remove_prefix(start + 5);
    const std::string_view block = html.substr(0, html.find("</pre>"));
    blocks.insert(words_of(replace_all(replace_all(block, "<code>", ""), "</code>", "")));
    html.remove_prefix(block.size());
  }
  return blocks;
}

/// Returns as much of the file as is printed, and sets `is_cut` if that is not all.
std::string printed_start(const engine::File& file, bool& is_cut) {
  const std::string text = file.read(longest_sample + 4);
  std::size_t end = 0;
  for (int lines = 0; end < text.size() && lines < most_sample_lines; ++end) {
    if (text[end] == '\n') ++lines;
  }
  end = std::min(end, character_boundary(text, std::min<std::size_t>(end, longest_sample)));
  is_cut = is_cut || static_cast<Bytes>(end) < file.size();
  return text.substr(0, end);
}

}  // namespace

std::vector<PrintedSample> printed_samples(grading::JuryPrograms& jury, std::string_view statement,
                                           bool is_draft, std::vector<Diagnostic>& warnings) {
  const Problem& problem = jury.problem();
  if (problem.type == TaskType::unit_tests) return {};
  engine::Store& store = jury.engine().store();
  const auto blocks = code_blocks_in(statement);
  std::vector<PrintedSample> samples;
  const auto add = [&](const engine::File& input, const engine::File& answer, bool is_dialogue) {
    if (input.size() + answer.size() == 0) return;
    if (blocks.contains(words_of(statements::escaped(input.read(mebibyte))))) return;
    PrintedSample& sample = samples.emplace_back();
    sample.input = printed_start(input, sample.is_cut);
    sample.answer = printed_start(answer, sample.is_cut);
    sample.is_dialogue = is_dialogue;
  };
  for (const Test& test : problem.tests) {
    const PublicFiles& files = test.public_files;
    if (!test.is_public || files.has_interaction || samples.size() > most_samples) continue;
    const bool needs_input = files.input.empty() && typesetting::shows_own_input(problem);
    const bool needs_answer = files.answer.empty() && typesetting::shows_own_answer(problem, test);
    const bool needs_solution = needs_answer && test.answer.empty();
    if (is_draft && (test.generator || needs_solution)) continue;
    grading::TestData data;
    if (needs_input || needs_answer) data = grading::load_test(jury, test);
    if (needs_solution) data.answer = grading::model_answer(jury, data, "test " + test.name);
    if (!needs_input) data.input = engine::File();
    if (!needs_answer) data.answer = engine::File();
    add(files.input.empty() ? data.input : engine::import_test_data(store, files.input),
        files.answer.empty() ? data.answer : engine::import_test_data(store, files.answer), false);
  }
  for (const Path& dialogue : problem.sample_interactions)
    add(engine::import_test_data(store, dialogue), engine::File(), true);
  if (samples.size() > most_samples) {
    samples.resize(most_samples);
    warnings.push_back(
        {problem.manifest, 0, fmt::format("only the first {} samples are printed", most_samples)});
  }
  return samples;
}

}  // namespace arbitro::booklet
