#include "strengthening/schema.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "languages/leading_directives.hpp"

namespace arbitro::strengthening {
namespace {

// The priority makes it run before the constructors of the program's global objects.
constexpr std::string_view c_prologue = R"(#include <stdio.h>
static int arbitro_mutant = -1;
__attribute__((constructor(101))) static void arbitro_choose(void) {
  FILE* file = fopen("arbitro-mutant", "r");
  if (file && fscanf(file, "%d", &arbitro_mutant) == 1) fclose(file);
}
#line 1
)";

constexpr std::string_view java_epilogue = R"(
class ArbitroMutant {
  static final int CHOSEN = read();
  static int read() {
    try (java.io.BufferedReader file =
             new java.io.BufferedReader(new java.io.FileReader("arbitro-mutant"))) {
      return Integer.parseInt(file.readLine());
    } catch (java.io.IOException error) {
      return -1;
    }
  }
}
)";

}  // namespace

std::string schema_of(std::string_view source, Dialect dialect,
                      const std::vector<Mutation>& mutations, std::set<std::size_t>& chosen) {
  std::vector<std::size_t> order(chosen.begin(), chosen.end());
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::pair(mutations[index].begin, source.size() - mutations[index].end);
  });
  const char* variable = dialect == Dialect::java ? "ArbitroMutant.CHOSEN" : "arbitro_mutant";
  std::string text;
  std::size_t done = 0;
  std::vector<const Mutation*> open;
  const auto copy_to = [&](std::size_t end) {
    for (; !open.empty() && open.back()->end <= end; open.pop_back()) {
      text += source.substr(done, open.back()->end - done);
      text += open.back()->form == Mutation::Form::expression ? "))" : "";
      done = open.back()->end;
    }
    text += source.substr(done, end - done);
    done = end;
  };
  for (const std::size_t index : order) {
    const Mutation& mutation = mutations[index];
    copy_to(mutation.begin);
    if (!open.empty() && mutation.end > open.back()->end) {
      chosen.erase(index);
      continue;
    }
    text +=
        mutation.form == Mutation::Form::expression
            ? fmt::format("({} == {} ? ({}) : (", variable, index, mutation.replacement)
            : fmt::format("if ({} == {}) {{ {} }} else ", variable, index, mutation.replacement);
    open.push_back(&mutation);
  }
  copy_to(source.size());
  if (dialect == Dialect::java) return text.append(java_epilogue);
  // The precompiled header is used only if it is the first thing that the source includes.
  const bool is_precompiled = languages::starts_by_including(source, "bits/stdc++.h");
  return fmt::format("{}{}{}", is_precompiled ? "#include <bits/stdc++.h>\n" : "", c_prologue,
                     text);
}

std::set<std::uint32_t> error_lines(std::string_view log, const std::string& file) {
  std::set<std::uint32_t> lines;
  for (const std::string& message : split(log, '\n')) {
    if (!message.starts_with(file + ":") ||
        !(contains(message, " error: ") || contains(message, "required from here") ||
          contains(message, "in expansion of macro"))) {
      continue;
    }
    std::uint32_t line = 0;
    std::from_chars(message.data() + file.size() + 1, message.data() + message.size(), line);
    lines.insert(line);
  }
  return lines;
}

}  // namespace arbitro::strengthening
