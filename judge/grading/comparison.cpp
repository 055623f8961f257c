// Every comparison works in the same way. It quickly skips the bytes that are equal in both files,
// which is nearly all of a correct output, and examines tokens or lines only where the files
// differ.

#include "grading/comparison.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/byte_stream.hpp"

namespace arbitro::grading {
namespace {

constexpr Bytes max_number_length = 4096;
constexpr std::size_t excerpt_size = 61;

// Lambdas rather than functions, so that the loops that take them can inline them.
constexpr auto is_space = [](char byte) { return is_blank(byte); };
constexpr auto is_inline_blank = [](char byte) { return is_blank(byte) && byte != '\n'; };
constexpr auto is_token_byte = [](char byte) { return !is_blank(byte); };

std::size_t common_length(std::string_view left, std::string_view right) {
  constexpr std::size_t near = 32;
  constexpr std::size_t block = 256;
  const std::size_t size = std::min(left.size(), right.size());
  std::size_t length = 0;
  while (length < std::min(size, near) && left[length] == right[length]) ++length;
  if (length < near) return length;
  while (length + block <= size && std::memcmp(&left[length], &right[length], block) == 0) {
    length += block;
  }
  while (length < size && left[length] == right[length]) ++length;
  return length;
}

/// A submission's output and the expected answer, read side by side.
struct StreamPair {
  ByteStream output;
  ByteStream answer;

  StreamPair(const engine::File& output_file, const engine::File& answer_file)
      : output(output_file), answer(answer_file) {}

  bool both_at_end() { return output.at_end() && answer.at_end(); }

  void skip_byte_order_marks() {
    for (ByteStream* stream : {&output, &answer}) {
      if (stream->window().starts_with(byte_order_mark)) stream->advance(byte_order_mark.size());
    }
  }

  template <typename Predicate>
  void skip_while(Predicate belongs) {
    output.skip_while(belongs);
    answer.skip_while(belongs);
  }

  /// Skips the whitespace before the next token in both streams. Returns false if the whitespace
  /// differs in a way that `spacing` does not allow.
  bool skip_spacing(Comparison::Spacing spacing) {
    if (spacing == Comparison::Spacing::exact) {
      const auto at_blank = [](ByteStream& stream) {
        return !stream.at_end() && is_blank(stream.window()[0]);
      };
      while (at_blank(output) && at_blank(answer) && output.window()[0] == answer.window()[0])
        advance();
      return !at_blank(output) && !at_blank(answer);
    }
    if (spacing == Comparison::Spacing::line_breaks) {
      const auto at_break = [](ByteStream& stream) { return stream.window().starts_with('\n'); };
      for (skip_while(is_inline_blank); at_break(output) && at_break(answer);
           skip_while(is_inline_blank))
        advance();
      if (!at_break(output) && !at_break(answer)) return true;
      skip_while(is_space);
      return both_at_end();
    }
    skip_while(is_space);
    return true;
  }

  void advance() {
    output.advance(1);
    answer.advance(1);
  }

  /// Works like skip_equal(is_space), but is case-insensitive.
  Bytes skip_equal_ignoring_case() {
    Bytes shared = skip_equal(is_space);
    while (!output.at_end() && !answer.at_end() && is_letter(output.window()[0]) &&
           (output.window()[0] ^ answer.window()[0]) == ('a' ^ 'A')) {
      advance();
      const Bytes start = output.offset();
      const Bytes run = skip_equal(is_space);
      shared = run == output.offset() - start ? shared + 1 + run : run;
    }
    return shared;
  }

  /// Skips the bytes that are equal in both streams. Returns how many of the skipped bytes come
  /// after the last separator, that is, the length of the common prefix of the current token or
  /// line.
  template <typename Predicate>
  Bytes skip_equal(Predicate separates) {
    Bytes run = 0;
    while (true) {
      const std::string_view same =
          output.window().substr(0, common_length(output.window(), answer.window()));
      if (same.empty()) return run;
      const Bytes tail = std::find_if(same.rbegin(), same.rend(), separates) - same.rbegin();
      run = tail + (tail == std::ssize(same) ? run : 0);
      output.advance(same.size());
      answer.advance(same.size());
    }
  }
};

/// The first token or line that differs. `output` and `answer` are its offsets in the two files,
/// and `detail` is extra text for the message.
struct Difference {
  Bytes output = 0;
  Bytes answer = 0;
  Bytes shared = 0;  ///< The length of the common prefix of the token or line.
  std::string detail;
  bool in_spacing = false;
};

bool at_token_end(ByteStream& stream) { return stream.at_end() || is_blank(stream.window()[0]); }

/// Reads the rest of the current token and parses the whole token as a number. `behind` is how many
/// of the token's bytes have already been consumed.
std::optional<long double> finish_number(ByteStream& stream, Bytes behind) {
  if (behind > max_number_length) return std::nullopt;
  std::string token = stream.behind(behind);
  while (!at_token_end(stream) && std::ssize(token) <= max_number_length) {
    token += stream.window()[0];
    stream.advance(1);
  }
  return std::ssize(token) <= max_number_length ? parse_decimal(token) : std::nullopt;
}

/// Compares the current tokens as numbers. Returns nullopt if they match within the tolerance, and
/// otherwise the text (possibly empty) to append to the message.
std::optional<std::string> compare_numbers(const Comparison& comparison, StreamPair& pair,
                                           Bytes shared) {
  const auto found = finish_number(pair.output, shared);
  const auto expected = finish_number(pair.answer, shared);
  if (!expected) return "";
  if (!found) return ", which is not a finite decimal number";
  const long double error = std::fabs(*found - *expected);
  const long double size = std::fabs(*expected);
  const long double allowed = std::max<long double>(
      comparison.absolute_tolerance.value_or(0), comparison.relative_tolerance.value_or(0) * size);
  // An error of exactly the tolerance must be accepted. Decimal fractions are not exact in binary,
  // so a little slack is added for rounding.
  if (error <= allowed + (allowed > 0 ? allowed * DBL_EPSILON + 2 * LDBL_EPSILON * size : 0)) {
    return std::nullopt;
  }
  return fmt::format(" (absolute error {:.3g}, relative error {:.3g})", error, error / size);
}

std::optional<Difference> first_token_difference(const Comparison& comparison, StreamPair& pair) {
  const bool numeric = comparison.absolute_tolerance || comparison.relative_tolerance;
  while (true) {
    if (!pair.skip_spacing(comparison.spacing)) {
      return Difference{
          .output = pair.output.offset(), .answer = pair.answer.offset(), .in_spacing = true};
    }
    if (pair.both_at_end()) return std::nullopt;
    const Bytes start = pair.output.offset();
    const Bytes shared =
        comparison.ignores_case ? pair.skip_equal_ignoring_case() : pair.skip_equal(is_space);
    if (at_token_end(pair.output) && at_token_end(pair.answer)) continue;
    // The files differ only in the whitespace between tokens, which skip_spacing() checks next.
    if (shared == 0 && pair.output.offset() > start) continue;
    Difference difference{pair.output.offset() - shared, pair.answer.offset() - shared, shared};
    if (!numeric || (shared == 0 && (pair.output.at_end() || pair.answer.at_end()))) {
      return difference;
    }
    if (auto detail = compare_numbers(comparison, pair, shared)) {
      difference.detail = std::move(*detail);
      return difference;
    }
  }
}

std::optional<Difference> first_line_difference(StreamPair& pair) {
  const auto is_newline = [](char byte) { return byte == '\n'; };
  while (true) {
    const Bytes shared = pair.skip_equal(is_newline);
    Difference difference{pair.output.offset() - shared, pair.answer.offset() - shared, shared};
    pair.skip_while(is_inline_blank);
    if (!at_token_end(pair.output) || !at_token_end(pair.answer)) return difference;
    if (!pair.output.at_end() && !pair.answer.at_end()) continue;
    pair.skip_while(is_space);
    if (pair.both_at_end()) return std::nullopt;
    return Difference{pair.output.offset(), pair.answer.offset()};
  }
}

std::optional<Difference> first_difference(const Comparison& comparison, StreamPair& pair) {
  return comparison.kind == Comparison::Kind::lines ? first_line_difference(pair)
                                                    : first_token_difference(comparison, pair);
}

std::size_t line_at(const engine::File& file, Bytes offset) {
  ByteStream stream(file);
  std::size_t line = 1;
  while (stream.offset() < offset && !stream.at_end()) {
    const std::string_view part = stream.window().substr(0, offset - stream.offset());
    line += std::ranges::count(part, '\n');
    stream.advance(part.size());
  }
  return line;
}

/// Quotes the token or line at `offset` for a message. If its first `shared` bytes, which match the
/// other file, are many, the quotation starts shortly before the difference.
std::string excerpt(const ByteStream& stream, Bytes offset, Bytes shared, bool whole_line) {
  const Bytes skipped = shared > 40 ? shared - 20 : 0;
  std::string text = stream.peek(offset + skipped, excerpt_size);
  if (text.empty()) return "the end of the output";
  text.erase(whole_line ? std::ranges::find(text, '\n') : std::ranges::find_if(text, is_blank),
             text.end());
  return quoted_excerpt(skipped > 0 ? "..." + text : text);
}

/// Counts the tokens, and leaves the stream at the end.
std::size_t count_tokens(ByteStream& stream) {
  std::size_t count = 0;
  for (stream.skip_while(is_space); !stream.at_end(); stream.skip_while(is_space)) {
    ++count;
    stream.skip_while(is_token_byte);
  }
  return count;
}

/// Detects an output that is the whole correct answer preceded by extra text, such as a prompt.
/// Returns the start of the extra text, or nullopt if the output is not of that form.
std::optional<std::string> text_before_answer(Comparison comparison, const engine::File& output,
                                              const engine::File& answer) {
  constexpr Bytes longest_prompt = 4 * kibibyte;
  StreamPair pair(output, answer);
  const std::string start = pair.output.peek(0, longest_prompt);
  if (std::ranges::none_of(start, [](char byte) { return is_letter(byte) || byte == '>'; })) {
    return std::nullopt;
  }
  const std::size_t printed = count_tokens(pair.output);
  const std::size_t expected = count_tokens(pair.answer);
  if (expected == 0 || printed < expected) return std::nullopt;
  pair.output.seek(0);
  for (std::size_t extra = expected; extra < printed; ++extra) {
    pair.output.skip_while(is_space);
    pair.output.skip_while(is_token_byte);
  }
  pair.output.skip_while(is_space);
  // The answer's first token may be stuck to the prompt, as in "Sum:5".
  const Bytes token = pair.output.offset();
  std::string head = pair.output.peek(token, longest_prompt);
  head.erase(std::ranges::find_if(head, is_blank), head.end());
  comparison.kind = Comparison::Kind::tokens;
  for (const Bytes from : {token, token + static_cast<Bytes>(head.find_last_of(":=?>") + 1)}) {
    pair.output.seek(from);
    pair.answer.seek(0);
    const std::string_view before = trim(std::string_view(start).substr(0, from));
    if (!before.empty() && !first_difference(comparison, pair)) return std::string(before);
  }
  return std::nullopt;
}

std::string next_byte(ByteStream& stream) {
  return stream.at_end() ? "the end of the output" : quoted_excerpt(stream.window().substr(0, 1));
}

std::optional<std::string> exact_mismatch(const engine::File& output, const engine::File& answer) {
  StreamPair pair(output, answer);
  pair.skip_equal([](char /*byte*/) { return true; });
  if (pair.both_at_end()) return std::nullopt;

  const Bytes offset = pair.output.offset();
  return fmt::format("byte {} (line {}): expected {}, found {}", offset + 1,
                     line_at(output, offset), next_byte(pair.answer), next_byte(pair.output));
}

std::optional<std::string> mismatch(const Comparison& comparison, const engine::File& output,
                                    const engine::File& answer) {
  if (comparison.kind == Comparison::Kind::exact) return exact_mismatch(output, answer);
  StreamPair pair(output, answer);
  if (comparison.forgives_byte_order_mark) pair.skip_byte_order_marks();
  const auto difference = first_difference(comparison, pair);
  if (!difference) return std::nullopt;
  if (difference->in_spacing && !pair.output.at_end() && !pair.answer.at_end() &&
      comparison.spacing == Comparison::Spacing::line_breaks) {
    return fmt::format("line {}: the lines are not broken as in the answer",
                       line_at(output, difference->output));
  }
  if (difference->in_spacing && comparison.spacing == Comparison::Spacing::exact) {
    return fmt::format("line {}: expected {}, found {}", line_at(output, difference->output),
                       next_byte(pair.answer), next_byte(pair.output));
  }
  const bool lines = comparison.kind == Comparison::Kind::lines;
  return fmt::format("line {}: expected {}, found {}{}", line_at(output, difference->output),
                     excerpt(pair.answer, difference->answer, difference->shared, lines),
                     excerpt(pair.output, difference->output, difference->shared, lines),
                     difference->detail);
}

}  // namespace

Judgement compare(const Comparison& comparison, const engine::File& output,
                  const engine::File& answer) {
  const auto opened_output = output.open();
  const auto opened_answer = answer.open();
  auto message = mismatch(comparison, output, answer);
  output.require_intact(*opened_output);
  answer.require_intact(*opened_answer);
  if (!message) return {Verdict::AC, 1};
  if (output.size() == 0) {
    message = "the output is empty";
  } else if (const auto extra = text_before_answer(comparison, output, answer)) {
    *message += "; the right answer follows extra text, " + quoted_excerpt(*extra);
  }
  return {Verdict::WA, 0, std::move(*message)};
}

}  // namespace arbitro::grading
