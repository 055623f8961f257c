#include "strengthening/mutations.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::strengthening {
namespace {

using Form = Mutation::Form;
using LexemeKind = similarity::Token::Kind;

enum Rank : std::uint8_t { capacity, boundary, dropped_condition, dropped_statement, other_change };

/// A constant from this value on is taken to be a capacity or an "infinity".
constexpr std::int64_t large_constant = 50;
/// Narrowed loop bounds nearly all show the same gap, so a few are enough.
constexpr int max_narrowed_bounds = 3;

std::string quoted_code(std::string_view code) {
  constexpr std::size_t longest = 70;
  const std::string line = join(words_of(code), " ");
  return "`" + printable(line.size() > longest ? line.substr(0, longest) + "..." : line) + "`";
}

class Mutator {
 public:
  Mutator(const similarity::SourceFile& file, Dialect dialect)
      : source_(file.text), at_(file, dialect), dialect_(dialect) {
    for (int index = 0; index < at_.size(); ++index) {
      // These lines check or speed up a program, and are no part of its method.
      if (is_any(at_[index],
                 "assert static_assert cerr stderr sync_with_stdio tie reserve freopen fclose "
                 "import __name__")) {
        skipped_lines_.insert(at_[index].line);
      }
      has_long_ = has_long_ || is_any(at_[index], "long int64_t");
    }
  }

  std::vector<Mutation> run() && {
    narrow_every_long();
    for (const Lexeme& number : at_.macro_numbers()) change_number(number, Form::declaration, "");
    for (int index = 0; index < at_.size(); ++index) {
      const Lexeme& lexeme = at_[index];
      if (skipped_lines_.contains(lexeme.line)) continue;
      if (lexeme.kind == LexemeKind::number) change_number_at(index);
      if (!lexeme.in_function) continue;
      change_operator(index);
      change_call(index);
      if (is_any(lexeme, "if elif while")) drop_branch(index);
      if (lexeme.starts_statement) change_statement(index);
    }
    std::ranges::stable_sort(found_, {}, &Mutation::rank);
    return std::move(found_);
  }

 private:
  bool is_python() const { return dialect_ == Dialect::python; }

  std::string truth(bool value) const {
    if (is_python()) return value ? "True" : "False";
    if (dialect_ == Dialect::java) return value ? "true" : "false";
    return value ? "1" : "0";
  }

  void add(const Lexeme& first, const Lexeme& last, std::string replacement, Form form, Rank rank,
           const std::string& what) {
    if (!seen_.emplace(first.begin, last.end(), replacement).second) return;
    found_.push_back({first.begin, last.end(), std::move(replacement), form, rank, first.line,
                      last.line, fmt::format("line {}: {}", first.line, what)});
  }

  void replace(int first, int last, const std::string& replacement, Rank rank,
               Form form = Form::expression) {
    if (first > last) return;
    add(at_[first], at_[last], replacement, form, rank,
        quoted_code(at_.text(first, last)) + " becomes " + quoted_code(replacement));
  }

  void narrow_every_long() {
    if (is_python() || !has_long_) return;
    std::string text(source_);
    for (int index = at_.size() - 1; index >= 0; --index) {
      const Lexeme& lexeme = at_[index];
      if (!is_any(lexeme, "long int64_t") || at_[index + 1].is("double")) continue;
      const bool is_redundant = is_any(at_[index + 1], "long int unsigned");
      text.replace(lexeme.begin, lexeme.text.size(), is_redundant ? "" : "int");
    }
    for (const auto& [wide, narrow] : {std::pair{"%lld", "%d"},
                                       {"%llu", "%u"},
                                       {"%ld", "%d"},
                                       {"nextLong", "nextInt"},
                                       {"Long.parseLong", "Integer.parseInt"}}) {
      text = replace_all(text, wide, narrow);
    }
    found_.push_back({0, source_.size(), text, Form::declaration, capacity, 1, 1,
                      "every 64-bit integer becomes `int`"});
  }

  void change_number(const Lexeme& number, Form form, const std::string& context) {
    const std::string digits = replace_all(replace_all(number.text, "'", ""), "_", "");
    std::int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [rest, error] = std::from_chars(digits.data(), end, value);
    const std::string suffix(rest, end);
    if (error != std::errc() || value == INT64_MAX) return;
    const auto becomes = [&](const std::string& other, Rank rank) {
      add(number, number, other, form, rank,
          fmt::format("{} becomes {}{}", quoted_code(number.text), quoted_code(other), context));
    };
    if (suffix.size() > 1 && suffix[0] == 'e') {
      becomes(fmt::format("({} / 10)", number.text), capacity);
    } else if (suffix.find_first_not_of("uUlL") != std::string::npos) {
      return;
    } else if (value >= large_constant) {
      becomes(std::to_string(value / 10 * 9) + suffix, capacity);
      becomes(std::to_string(value / 10) + suffix, boundary);
    } else if (form != Form::declaration) {
      if (value > 0) becomes(std::to_string(value - 1) + suffix, other_change);
      becomes(std::to_string(value + 1) + suffix, other_change);
    }
  }

  void change_number_at(int index) {
    if (at_[index - 2].kind == LexemeKind::number && at_[index - 2].text.ends_with('e')) return;
    int first = index;
    int last = index;
    while (at_[first - 1].line == at_[index].line && index - first < 8) --first;
    while (at_[last + 1].line == at_[index].line && last - index < 8) ++last;
    change_number(at_[index], at_[index].in_function ? Form::expression : Form::declaration,
                  " in " + quoted_code(at_.text(first, last)));
  }

  void change_operator(int index) {
    const Binding level = at_.binding(index);
    if (level == Binding::none || level == Binding::separator) return;
    // The sign in `a * -b` or in `1e-9` is no binary operator.
    const Lexeme& before = at_[index - 1];
    if (at_.binding(index - 1) != Binding::none ||
        (before.kind == LexemeKind::number && before.text.ends_with('e'))) {
      return;
    }
    const int first = at_.operand_start(index, level == Binding::product ? Binding::sum : level);
    const int last = at_.operand_end(index, level);
    if (first == index || last == index) return;
    const std::string left = at_.text(first, index - 1);
    const std::string right = at_.text(index + 1, last);
    if (level == Binding::comparison) {
      change_comparison(first, index, last);
    } else if (level == Binding::both || level == Binding::either) {
      drop_operand(first, index - 1, level);
      drop_operand(index + 1, last, level);
    } else if (at_[index].is("%") || level == Binding::sum) {
      replace(first, last, left, at_[index].is("%") ? dropped_condition : other_change);
    } else if (at_[index].is("*") && has_long_ && !is_python() &&
               before.kind != LexemeKind::ignored) {
      replace(first, last, fmt::format("(int)({} * {})", left, right), boundary);
    }
  }

  void drop_operand(int first, int last, Binding level) {
    add(at_[first], at_[last], truth(level == Binding::both), Form::expression, dropped_condition,
        "the condition " + quoted_code(at_.text(first, last)) + " is dropped");
  }

  void change_comparison(int first, int index, int last) {
    const std::string left = at_.text(first, index - 1);
    const std::string right = at_.text(index + 1, last);
    const auto becomes = [&](std::string_view sign, const std::string& bound, Rank rank) {
      replace(first, last, fmt::format("{} {} {}", left, sign, bound), rank);
    };
    const Lexeme& sign = at_[index];
    if (is_any(sign, "== !=")) {
      // An order makes no sense for pointers, iterators and texts.
      if (is_any(at_[last], ") NULL nullptr null None") || at_[last].kind == LexemeKind::string)
        return;
      becomes(sign.is("==") ? "<=" : "<", right, other_change);
      becomes(sign.is("==") ? ">=" : ">", right, other_change);
      return;
    }
    const bool is_strict = sign.text.size() == 1;
    becomes(std::string(sign.text.substr(0, 1)) + (is_strict ? "=" : ""), right, boundary);
    const bool ends_loop = at_[first - 1].is(";") && at_[last + 1].is(";");
    if (!ends_loop) return;
    if (is_strict) becomes(sign.text, right + (sign.is("<") ? " - 1" : " + 1"), boundary);
    if (sign.text[0] == '<' && at_[last].kind != LexemeKind::number &&
        narrowed_bounds_++ < max_narrowed_bounds) {
      becomes(sign.text, "(short)(" + right + ")", capacity);
      becomes(sign.text, (dialect_ == Dialect::java ? "(byte)(" : "(signed char)(") + right + ")",
              boundary);
    }
  }

  void change_call(int index) {
    const int close = at_[index + 1].partner;
    if (!at_[index + 1].is("(") || close < index + 3) return;
    const int first = is_any(at_[index - 2], "std Math") ? index - 2 : index;
    const int first_end = at_.operand_end(index + 1, Binding::separator);
    const bool has_two = at_[first_end + 1].is(",") &&
                         at_.operand_end(first_end + 1, Binding::separator) == close - 1;
    const std::string arguments = at_.text(index + 1, close);
    const Lexeme& name = at_[index];
    if (is_any(name, "min max") && has_two) {
      replace(first, close, "(" + at_.text(index + 2, first_end) + ")", dropped_condition);
      replace(first, close, "(" + at_.text(first_end + 2, close - 1) + ")", dropped_condition);
    } else if (is_any(name, "abs llabs fabs sorted")) {
      replace(first, close, arguments, dropped_condition);
    } else if (name.is("range") && is_python()) {
      change_range(index, first_end == close - 1, has_two);
    }
    for (const auto& [one, other] :
         {std::pair{"lower_bound", "upper_bound"}, {"bisect_left", "bisect_right"}}) {
      if (!name.is(one) && !name.is(other)) continue;
      const int start = at_.operand_start(index, Binding::product);
      replace(start, close, at_.text(start, index - 1) + (name.is(one) ? other : one) + arguments,
              boundary);
    }
  }

  void change_range(int index, bool has_one, bool has_two) {
    const int close = at_[index + 1].partner;
    const std::string inside = at_.text(index + 2, close - 1);
    if (has_one || has_two) replace(index, close, "range(" + inside + " - 1)", boundary);
    if (!has_one) return;
    replace(index, close, "range(1, " + inside + ")", boundary);
    if (narrowed_bounds_++ < max_narrowed_bounds)
      replace(index, close, "range(min(" + inside + ", 32767))", capacity);
  }

  void drop_branch(int index) {
    int first = index + 2;
    int last = at_[index + 1].partner - 1;
    if (is_python()) {
      first = index + 1;
      for (last = index; last + 1 < at_.size() && !at_[last + 1].is(":");)
        last = std::max(last + 1, at_[last + 1].partner);
    }
    if (first > last || !at_[index].starts_statement || is_any(at_[first], "true True")) return;
    for (const bool value : {false, true}) {
      if (value && at_[index].is("while")) continue;
      add(at_[first], at_[last], truth(value), Form::expression, dropped_condition,
          fmt::format("{} is {} true", quoted_code(at_.text(first, last)),
                      value ? "always" : "never"));
    }
  }

  bool is_declaration(int first, int last) const {
    if (is_python()) return false;
    if (is_any(at_[first + 1], "* &")) return true;
    for (int index = first; index < last && !at_[index].assigns(); ++index) {
      if (at_[index].opens()) index = std::max(index, at_[index].partner);
      const Lexeme& lexeme = at_[index];
      const bool ends_type = lexeme.is_name() || (lexeme.partner >= 0 && is_any(lexeme, "> ]"));
      if (ends_type && at_[index + 1].is_name()) return true;
    }
    return false;
  }

  void change_statement(int first) {
    const Lexeme& start = at_[first];
    const std::optional<int> last = at_.statement_end(first);
    const bool may_be_dropped = start.is_name() || is_any(start, "break continue ++ -- std");
    if (!last || !may_be_dropped || is_declaration(first, *last)) return;
    add(start, at_[*last], is_python() ? "pass" : ";", Form::statement, dropped_statement,
        quoted_code(at_.text(first, *last)) + " is dropped");
    const int sign = at_.operand_end(first, Binding::separator) + 1;
    if (!at_[sign].is("+=")) return;
    const std::string target = at_.text(first, sign - 1);
    replace(first, *last, target + " = " + at_.text(sign + 1, *last), other_change,
            Form::statement);
  }

  std::string_view source_;
  Syntax at_;
  Dialect dialect_;
  std::set<std::uint32_t> skipped_lines_;
  bool has_long_ = false;
  int narrowed_bounds_ = 0;
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutations_of(const similarity::SourceFile& file, Dialect dialect) {
  return Mutator(file, dialect).run();
}

std::string with_mutation(std::string source, const Mutation& mutation) {
  return source.replace(mutation.begin, mutation.end - mutation.begin, mutation.replacement);
}

}  // namespace arbitro::strengthening
