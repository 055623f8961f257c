#include "languages/precompiled_header.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "base/wire.hpp"
#include "languages/admission.hpp"
#include "languages/leading_directives.hpp"

namespace arbitro::languages {
namespace {

// g++ preprocesses a whole source before it obeys `#pragma GCC optimize`, so the source never sees
// the pragma change these macros. A precompiled header would hold the changed values.
constexpr std::array optimization_macros{
    "__OPTIMIZE__",         "__OPTIMIZE_SIZE__",    "__FAST_MATH__",       "__NO_MATH_ERRNO__",
    "__SUPPORT_SNAN__",     "__FINITE_MATH_ONLY__", "__RECIPROCAL_MATH__", "__NO_SIGNED_ZEROS__",
    "__NO_TRAPPING_MATH__", "__ASSOCIATIVE_MATH__", "__ROUNDING_MATH__"};

// A header and a source whose machine code shows which options and macros were in force.
constexpr std::string_view sample_header = R"(#ifndef SAMPLE
#define SAMPLE
template <class T> struct Cursor {
  T* at;
  T next() { return *at++; }
};
inline int square(int value) { return value * value; }
template <class T> T sum(Cursor<T> cursor, int count) {
  T total = 0;
  for (int i = 0; i < count; ++i) total += cursor.next() * square(i);
  return total;
}
#endif
)";
constexpr std::string_view sample_source = R"(
double reals(double* values, int count) { Cursor<double> all = {values}; return sum(all, count); }
int integers(int* values, int count) { Cursor<int> all = {values}; return sum(all, square(count)); }
#define QUOTED(text) #text
#define EXPANDED(text) QUOTED(text)
const char* macros = EXPANDED(__OPTIMIZE__ __FAST_MATH__ __FINITE_MATH_ONLY__ __NO_MATH_ERRNO__
                              __SSE4_2__ __AVX__ __AVX2__ __FMA__ __POPCNT__ __BMI__ __LZCNT__);
)";

std::string for_optimization_macros(std::string_view pragma) {
  std::string lines;
  for (const char* macro : optimization_macros)
    lines += fmt::format("#pragma {}(\"{}\")\n", pragma, macro);
  return lines;
}

/// Builds and applies precompiled headers for one compilation's flags and one source's pragmas.
class Precompiler {
 public:
  Precompiler(engine::Engine& engine, const engine::Action& compilation, std::string source_name,
              std::string pragmas)
      : engine_(engine),
        compilation_(compilation),
        source_name_(std::move(source_name)),
        pragmas_(std::move(pragmas)) {}

  /// Precompiles `text`. The pragmas are undone at its end, because the source repeats them.
  std::optional<engine::File> build(const std::string& label, std::string text) const {
    if (!pragmas_.empty()) {
      text = fmt::format("#pragma GCC push_options\n{}{}#pragma GCC pop_options\n{}", pragmas_,
                         text, for_optimization_macros("push_macro"));
    }
    return output_of(action_for("precompile " + label, text, {"-c", "-x", "c++-header"}));
  }

  /// The name has the header's digest, which a source cannot know. So a source cannot find out with
  /// __has_include whether someone else has used the same directives.
  engine::Action apply(const engine::File& header, engine::Action action) const {
    const std::string name = fmt::format("{}-{}", precompiled_prefix, header.digest());
    action.large_inputs[name + ".h.gch"] = header;
    if (!pragmas_.empty()) {
      action.inputs[name + "-macros.h"] = engine_.store().put(for_optimization_macros("pop_macro"));
      action.command.insert(action.command.begin() + 1, {"-include", name + "-macros.h"});
    }
    action.command.insert(action.command.begin() + 1, {"-include", name + ".h"});
    return action;
  }

  /// Returns whether a sample compiles to the same assembly with and without a precompiled header.
  /// GCC 12 does not for some orders of pragmas, such as target("avx2") before optimize("Ofast").
  bool preserves_pragmas() const {
    if (pragmas_.empty()) return true;
    const auto header = build("a sample", std::string(sample_header));
    if (!header) return false;
    const engine::Action sample = action_for(
        "try the pragmas on a sample",
        fmt::format("{}{}{}", pragmas_, sample_header, sample_source), {"-S", "-x", "c++"});
    const auto plain = output_of(sample);
    const auto quick = output_of(apply(*header, sample));
    return plain && quick && plain->digest() == quick->digest();
  }

 private:
  /// Returns the source's own command, so that all the flags are identical, with `text` in place of
  /// the source. A failure is cached, or else every source would wait for it again.
  engine::Action action_for(std::string label, std::string_view text,
                            const std::vector<std::string>& flags) const {
    const std::string name = fmt::format("{}.h", precompiled_prefix);
    engine::Action action = compilation_;
    action.label = std::move(label);
    action.inputs = {{name, engine_.store().put(text)}};
    action.remember_failure = true;
    std::ranges::replace(action.command, source_name_, name);
    action.command.insert(action.command.begin() + 1, flags.begin(), flags.end());
    return action;
  }

  /// Returns nullopt if there is a warning, since the source's author would not get to see it.
  std::optional<engine::File> output_of(const engine::Action& action) const {
    const engine::ActionResult result = engine_.run(action);
    if (!result.outcome.succeeded() || result.outputs.size() != 1 ||
        contains(result.outcome.errors, precompiled_prefix)) {
      return std::nullopt;
    }
    return result.outputs.begin()->second;
  }

  engine::Engine& engine_;
  const engine::Action& compilation_;
  std::string source_name_;
  std::string pragmas_;
};

}  // namespace

std::optional<engine::Action> with_precompiled_header(engine::Engine& engine,
                                                      const Sources& sources,
                                                      const engine::Action& compilation) {
  const std::vector<std::string>& known = sources.language->precompile;
  if (known.empty() || sources.texts.size() > 1) return std::nullopt;
  const std::string& source = sources.compiled[0];
  const LeadingDirectives leading = leading_directives(sources.texts.at(source), known);
  if (leading.headers.empty()) return std::nullopt;
  std::string text = leading.macros;
  for (const std::string& header : leading.headers) text += fmt::format("#include <{}>\n", header);

  const Precompiler precompiler(engine, compilation, source, leading.pragmas);
  if (!starts_by_including(sources.texts.at(source), known[0])) {
    const Digest key =
        digest_of(wire::encode(leading.pragmas, text, compilation.command, compilation.toolchain));
    if (!is_wanted_again(engine.store(), key, compilation) || !precompiler.preserves_pragmas() ||
        !claim_slot(engine.store(), key, std::chrono::system_clock::now())) {
      return std::nullopt;
    }
  }
  const auto header = precompiler.build(join(leading.headers, " "), text);
  return header ? std::optional(precompiler.apply(*header, compilation)) : std::nullopt;
}

}  // namespace arbitro::languages
