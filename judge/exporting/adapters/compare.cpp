// A checker that compares the output with the answer as Arbitro does. `arbitro export` uses it if
// the other judge has no such comparison built in. It is called as `compare INPUT OUTPUT ANSWER`,
// and exits with 0 for a correct output and 1 for a wrong one.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

namespace {

enum class Spacing {
  free,         // Any whitespace may separate the tokens.
  line_breaks,  // Each line must have the same tokens. Blank lines at the end are ignored.
  lines,        // Only whitespace at the end of a line, or of the file, is ignored.
  exact
};

struct Rules {
  Spacing spacing;
  bool ignores_case;
  bool forgives_byte_order_mark;
  double absolute_tolerance;  // Numbers are compared as text if both tolerances are negative.
  double relative_tolerance;
};

constexpr Rules rules = {COMPARISON_RULES};
constexpr std::string_view blanks = " \t\n\v\f\r";

std::string contents_of(const char* name) {
  const std::ifstream file(name, std::ios::binary);
  if (!file) std::exit(3);
  std::ostringstream stream;
  stream << file.rdbuf();
  const std::string text = stream.str();
  const bool has_mark = rules.forgives_byte_order_mark && text.rfind("\xEF\xBB\xBF", 0) == 0;
  return text.substr(has_mark ? 3 : 0);
}

// Removes the first `length` bytes from `text`, and returns them.
std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view start = text.substr(0, length);
  text.remove_prefix(start.size());
  return start;
}

// Returns what counts of the whitespace before a token, or before the end of the file.
std::string significant(std::string_view space, bool is_at_end) {
  if (rules.spacing == Spacing::exact) return std::string(space);
  if (rules.spacing == Spacing::free || is_at_end) return "";
  std::string kept(std::count(space.begin(), space.end(), '\n'), '\n');
  if (rules.spacing == Spacing::lines) kept += space.substr(space.rfind('\n') + 1);
  return kept;
}

bool parse_decimal(const std::string& token, long double& number) {
  char* end = nullptr;
  number = std::strtold(token.c_str(), &end);
  return !token.empty() && token.size() <= 4096 && *end == '\0' && std::isfinite(number) &&
         token.find_first_not_of("0123456789+-.eE") == std::string::npos;
}

bool tokens_match(std::string_view found, std::string_view expected) {
  const auto fold = [](char byte) {
    return rules.ignores_case && byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
  };
  if (std::equal(found.begin(), found.end(), expected.begin(), expected.end(),
                 [&](char left, char right) { return fold(left) == fold(right); }))
    return true;
  long double given = 0;
  long double wanted = 0;
  if ((rules.absolute_tolerance < 0 && rules.relative_tolerance < 0) ||
      !parse_decimal(std::string(found), given) || !parse_decimal(std::string(expected), wanted))
    return false;
  const long double size = std::fabs(wanted);
  const long double allowed =
      std::max<long double>({0, rules.absolute_tolerance, rules.relative_tolerance * size});
  // Decimal fractions are not exact in binary, so a little slack is added for rounding.
  const long double slack = allowed > 0 ? allowed * DBL_EPSILON + 2 * LDBL_EPSILON * size : 0;
  return std::fabs(given - wanted) <= allowed + slack;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 4) return 3;
  const std::string output_text = contents_of(arguments[2]);
  const std::string answer_text = contents_of(arguments[3]);
  std::string_view output = output_text;
  std::string_view answer = answer_text;
  for (std::size_t token = 1; !output.empty() || !answer.empty(); ++token) {
    const std::string_view output_space = take(output, output.find_first_not_of(blanks));
    const std::string_view answer_space = take(answer, answer.find_first_not_of(blanks));
    if (significant(output_space, output.empty()) != significant(answer_space, answer.empty()) ||
        !tokens_match(take(output, output.find_first_of(blanks)),
                      take(answer, answer.find_first_of(blanks)))) {
      std::fprintf(stderr, "the output differs from the answer at token %zu\n", token);
      return 1;
    }
  }
  return 0;
}
