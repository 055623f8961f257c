#include "strengthening/syntax.hpp"

#include "base/text/text.hpp"

namespace arbitro::strengthening {
namespace {

using TokenKind = similarity::Token::Kind;

/// A search for the end of a template, an operand or a statement gives up after so many lexemes.
constexpr int longest_scan = 200;

}  // namespace

std::optional<Dialect> dialect_of(const Path& file) {
  const Path extension = file.extension();
  if (extension == ".c" || extension == ".cpp") return Dialect::c;
  if (extension == ".java") return Dialect::java;
  if (extension == ".py") return Dialect::python;
  return std::nullopt;
}

bool is_any(const Lexeme& lexeme, std::string_view words) {
  for (std::size_t start = 0; start < words.size();) {
    const std::size_t end = std::min(words.find(' ', start), words.size());
    if (lexeme.is(words.substr(start, end - start))) return true;
    start = end + 1;
  }
  return false;
}

Syntax::Syntax(const similarity::SourceFile& file, Dialect dialect)
    : source_(file.text), dialect_(dialect) {
  read_lexemes(file);
  for (int index = 1; index < size() && dialect != Dialect::python; ++index) {
    if (lexemes_[index].is("<")) match_template(index);
  }
  match_brackets();
  mark_statements();
}

const Lexeme& Syntax::operator[](int index) const {
  return index < 0 || index >= size() ? nothing_ : lexemes_[index];
}

void Syntax::read_lexemes(const similarity::SourceFile& file) {
  bool in_directive = false;
  bool in_macro = false;
  std::size_t end = 0;
  for (const similarity::Token& token : similarity::tokenize(file).tokens) {
    const Lexeme lexeme{token, static_cast<std::size_t>(token.text.data() - source_.data())};
    if (lexeme.begin < end) continue;  // It is a name inside a string.
    end = lexeme.end();
    if (token.starts_line) {
      in_directive = dialect_ == Dialect::c && token.is("#");
      in_macro = false;
    }
    in_macro = in_macro || (in_directive && token.is("define"));
    if (in_macro && token.kind == TokenKind::number) macro_numbers_.push_back(lexeme);
    if (!in_directive) lexemes_.push_back(lexeme);
  }
}

void Syntax::match_template(int opening) {
  int depth = 0;
  for (int index = opening; index < std::min(size(), opening + longest_scan); ++index) {
    const Lexeme& lexeme = lexemes_[index];
    if (lexeme.is("<")) ++depth;
    if (lexeme.is(">") && --depth == 0) {
      lexemes_[opening].partner = index;
      lexemes_[index].partner = opening;
      return;
    }
    if (lexeme.kind == TokenKind::symbol && !is_any(lexeme, "< > , * & . [ ] +")) return;
  }
}

void Syntax::match_brackets() {
  std::vector<int> open;
  for (int index = 0; index < size(); ++index) {
    if (lexemes_[index].opens()) open.push_back(index);
    if (!lexemes_[index].closes() || open.empty()) continue;
    lexemes_[index].partner = open.back();
    lexemes_[open.back()].partner = index;
    open.pop_back();
  }
}

bool Syntax::opens_block(int index, bool in_function) const {
  const Syntax& at = *this;
  if (!at[index].is("{")) return false;
  if (at[index - 1].is(")")) return true;
  if (in_function) return at[index].starts_statement || is_any(at[index - 1], "-> :");
  // Qualifiers, a return type or a list of exceptions may follow a function's parameters.
  for (int before = index - 1; before >= 0 && !is_any(at[before], "; { } ="); --before) {
    if (at[before].is(")")) return true;
  }
  return false;
}

bool Syntax::ends_header(int index) const {
  const Syntax& at = *this;
  return dialect_ != Dialect::python && at[index].is(")") &&
         is_any(at[at[index].partner - 1], "if for while");
}

void Syntax::mark_statements() {
  struct Scope {
    bool is_block = false;
    bool in_function = false;
  };
  const bool is_python = dialect_ == Dialect::python;
  std::vector<Scope> scopes{{is_python, is_python}};
  for (int index = 0; index < size(); ++index) {
    Lexeme& lexeme = lexemes_[index];
    if (lexeme.closes() && scopes.size() > 1) scopes.pop_back();
    const Scope scope = scopes.back();
    const bool follows_end =
        is_any((*this)[index - 1], "; { } else do try finally") || ends_header(index - 1);
    lexeme.in_function = scope.in_function;
    lexeme.starts_statement =
        scope.is_block && !lexeme.closes() && (is_python ? lexeme.starts_line : follows_end);
    if (!lexeme.opens()) continue;
    const bool is_block = !is_python && opens_block(index, scope.in_function);
    scopes.push_back({is_block, is_block || scope.in_function});
  }
}

Binding Syntax::binding(int index) const {
  const Syntax& at = *this;
  const Lexeme& lexeme = at[index];
  if (lexeme.partner >= 0) return Binding::none;
  if (lexeme.text.empty() || lexeme.assigns() || lexeme.kind == TokenKind::control ||
      is_any(lexeme, "; , ? : return case in is not lambda yield assert throw") ||
      (dialect_ == Dialect::java && lexeme.is("->"))) {
    return Binding::separator;
  }
  if (is_any(lexeme, "|| or")) return Binding::either;
  if (is_any(lexeme, "&& and")) return Binding::both;
  if (is_any(lexeme, "& | ^"))
    return dialect_ == Dialect::python ? Binding::shift : Binding::bitwise;
  // The tokenizer splits ">>", which may close two templates.
  if (lexeme.is("<<") || (lexeme.is(">") && (at[index - 1].is(">") || at[index + 1].is(">"))))
    return Binding::shift;
  if (is_any(lexeme, "< <= > >= == !=")) return Binding::comparison;
  if (is_any(lexeme, "+ -")) return Binding::sum;
  return is_any(lexeme, "* / // %") ? Binding::product : Binding::none;
}

int Syntax::operand_start(int index, Binding level) const {
  const Syntax& at = *this;
  for (int first = index; index - first < longest_scan;) {
    const Lexeme& before = at[first - 1];
    if (at[first].starts_statement || before.opens() || before.partner >= first ||
        binding(first - 1) <= level) {
      return first;
    }
    first = before.partner >= 0 ? before.partner : first - 1;
  }
  return index;
}

int Syntax::operand_end(int index, Binding level) const {
  const Syntax& at = *this;
  for (int last = index; last - index < longest_scan;) {
    const Lexeme& after = at[last + 1];
    if (after.starts_statement || after.closes() || (after.partner >= 0 && after.partner <= last) ||
        binding(last + 1) <= level) {
      return last;
    }
    last = std::max(after.partner, last + 1);
  }
  return index;
}

std::optional<int> Syntax::statement_end(int first) const {
  const Syntax& at = *this;
  for (int last = first; last < std::min(size(), first + longest_scan); ++last) {
    if (dialect_ != Dialect::python && is_any(at[last], "{ }")) break;
    if (at[last].opens()) last = std::max(last, at[last].partner);
    if (dialect_ != Dialect::python ? at[last].is(";")
                                    : last + 1 == size() || at[last + 1].starts_statement) {
      return at[last].is(":") ? std::nullopt : std::optional(last);
    }
  }
  return std::nullopt;
}

std::string Syntax::text(int first, int last) const {
  if (first > last) return "";
  const Syntax& at = *this;
  const std::string_view whole = source_.substr(at[first].begin, at[last].end() - at[first].begin);
  if (dialect_ == Dialect::python || !contains(whole, "\n")) return std::string(whole);
  std::string line(at[first].text);
  for (int index = first + 1; index <= last; ++index)
    line.append(at[index].begin > at[index - 1].end() ? " " : "").append(at[index].text);
  return line;
}

}  // namespace arbitro::strengthening
