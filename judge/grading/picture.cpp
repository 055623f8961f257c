#include "grading/picture.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/jury_limits.hpp"
#include "grading/test_set.hpp"

namespace arbitro::grading {
namespace {

constexpr sandbox::RunLimits drawing_limits{preparation_limits.cpu, preparation_limits.wall,
                                            preparation_limits.memory, 64 * mebibyte};
constexpr sandbox::RunLimits page_limits =
    sandbox::limits_for(std::chrono::seconds(3), 2 * gibibyte, mebibyte);

/// A solution's output that is larger than this is still passed to the visualizer, but neither that
/// output nor its picture is cached.
constexpr Bytes largest_cached_output = mebibyte;

std::string draw_within(JuryPrograms& jury, const sandbox::RunLimits& limits,
                        const engine::File& input, const std::optional<engine::File>& output,
                        const std::stop_token& stop = {}) {
  const languages::Executable& visualizer = jury.executable(*jury.problem().visualizer);
  std::vector<std::string> arguments{"input"};
  if (output) arguments.emplace_back("output");
  engine::Action action = visualizer.invoke(limits, arguments);
  action.label = "draw with " + visualizer.name;
  action.inputs["input"] = input;
  if (output) {
    const bool worth_storing = jury.caches_results() && output->size() <= largest_cached_output;
    action.inputs["output"] = worth_storing ? jury.engine().store().put(*output) : *output;
  }
  const engine::ActionResult result = jury.engine().run(action, engine::Caching::reuse, stop);
  const std::string who = "the visualizer " + printable(visualizer.name);
  if (!result.outcome.succeeded()) throw JudgeError(describe_failure(who, action, result.outcome));
  std::string svg = result.standard_output.read(result.standard_output.size());
  if (!trim(clean_text(svg.substr(0, kibibyte))).starts_with('<') || !contains(svg, "<svg"))
    throw JudgeError(fmt::format("{} printed {}, not an SVG", who, quoted_excerpt(svg)));
  return svg;
}

Illustration if_possible(JuryPrograms& jury, const std::function<std::string()>& draw) {
  const auto& visualizer = jury.problem().visualizer;
  if (!visualizer) return {};
  try {
    if (const auto obstacle = jury.why_cannot_run(*visualizer))
      return {.fault =
                  fmt::format("the visualizer {} cannot run: {}", visualizer->name(), *obstacle)};
    return {.svg = draw()};
  } catch (const PackageError& error) {
    return {.fault = error.what()};
  } catch (const JudgeError& error) {
    return {.fault = error.what()};
  }
}

}  // namespace

std::string draw_picture(JuryPrograms& jury, const engine::File& input,
                         const std::optional<engine::File>& output) {
  return draw_within(jury, drawing_limits, input, output);
}

Illustration illustrate(JuryPrograms& jury, const engine::File& input,
                        const std::optional<engine::File>& output, const std::stop_token& stop) {
  return if_possible(jury, [&] { return draw_within(jury, page_limits, input, output, stop); });
}

Illustration illustrate_sample(JuryPrograms& jury) {
  return if_possible(jury, [&] {
    const Problem& problem = jury.problem();
    const auto first_public = std::ranges::find_if(problem.tests, &Test::is_public);
    const Test& test = first_public == problem.tests.end() ? problem.tests[0] : *first_public;
    TestData data = load_test(jury, test);
    if (problem.interactor) return draw_within(jury, page_limits, data.input, std::nullopt);
    if (test.answer.empty()) data.answer = model_answer(jury, data, "test " + test.name);
    return draw_within(jury, page_limits, data.input,
                       data.answer.size() > 0 ? std::optional(data.answer) : std::nullopt);
  });
}

}  // namespace arbitro::grading
