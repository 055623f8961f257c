// The input is SETTINGS|OUTPUT|ANSWER. The settings are letters, and two digits for buffer sizes.

#include <cfloat>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "grading/comparison.hpp"
#include "plain_reading.hpp"

namespace fuzz {
namespace {

using arbitro::Comparison;
using arbitro::engine::File;

Comparison comparison_of(std::string_view settings) {
  const auto has = [&](const char* letter) { return arbitro::contains(settings, letter); };
  Comparison comparison;
  if (has("l") || has("x")) {
    comparison.kind = has("l") ? Comparison::Kind::lines : Comparison::Kind::exact;
    return comparison;
  }
  if (has("a")) comparison.absolute_tolerance = 0.5;
  if (has("z")) comparison.absolute_tolerance = 0;
  if (has("r")) comparison.relative_tolerance = 1e-6;
  if (has("n")) comparison.spacing = Comparison::Spacing::line_breaks;
  if (has("s")) comparison.spacing = Comparison::Spacing::exact;
  comparison.ignores_case = has("i");
  comparison.forgives_byte_order_mark = !has("m");
  return comparison;
}

Texts lines_in(std::string_view text) {
  Texts lines = lines_of(without_mark(text), " \t\r\f\v");
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

/// Splits the text into tokens. Each blank that the comparison cares about becomes an item too.
Texts items_in(std::string_view text, const Comparison& comparison) {
  const bool by_line = comparison.spacing == Comparison::Spacing::line_breaks;
  Texts items;
  bool in_token = false;
  for (const char byte : comparison.forgives_byte_order_mark ? without_mark(text) : text) {
    if (!arbitro::is_blank(byte)) {
      if (!in_token) items.emplace_back();
      items.back() += byte;
    } else if (comparison.spacing == Comparison::Spacing::exact || (by_line && byte == '\n')) {
      items.emplace_back(1, byte);
    }
    in_token = !arbitro::is_blank(byte);
  }
  while (by_line && !items.empty() && items.back() == "\n") items.pop_back();
  return items;
}

/// Numbers may miss the tolerance by `margin`, which is a fraction of their size.
bool items_match(const std::string& printed, const std::string& right, const Comparison& comparison,
                 long double margin) {
  if (printed == right) return true;
  if (comparison.ignores_case && arbitro::lower_case(printed) == arbitro::lower_case(right))
    return true;
  if (!comparison.absolute_tolerance && !comparison.relative_tolerance) return false;
  if (!is_decimal(printed) || !is_decimal(right)) return false;
  const long double found = std::strtold(printed.c_str(), nullptr);
  const long double expected = std::strtold(right.c_str(), nullptr);
  const long double size = std::fabs(expected);
  const long double allowed = std::max<long double>(
      comparison.absolute_tolerance.value_or(0), comparison.relative_tolerance.value_or(0) * size);
  return std::isfinite(found) && std::isfinite(expected) &&
         std::fabs(found - expected) <= allowed + margin * std::max(size, allowed);
}

bool is_right(const Comparison& comparison, std::string_view output, std::string_view answer,
              long double margin) {
  if (comparison.kind == Comparison::Kind::exact) return output == answer;
  if (comparison.kind == Comparison::Kind::lines) return lines_in(output) == lines_in(answer);
  return std::ranges::equal(items_in(output, comparison), items_in(answer, comparison),
                            [&](const std::string& printed, const std::string& right) {
                              return items_match(printed, right, comparison, margin);
                            });
}

File file_of(std::string_view text) {
  arbitro::Descriptor file = arbitro::memory_file();
  arbitro::write_all(file.get(), text, "write");
  return File(std::move(file));
}

/// A file is read through a buffer of the size that the file claims. Claiming a small size makes a
/// short text cross many buffer boundaries, which are normally 64 KiB apart. The first buffer must
/// have room for a byte order mark.
File in_chunks(const File& file, char digit) {
  const arbitro::Bytes chunk = 3 + (digit & 15);
  return {{}, std::min(file.size(), chunk), "/proc/self/fd/" + std::to_string(file.open()->get())};
}

}  // namespace

void try_input(std::string_view input) {
  const std::string_view settings = take_until(input, '|');
  if (settings.size() < 2) return;
  const Comparison comparison = comparison_of(settings);
  const std::string_view printed = take_until(input, '|');
  const File output = file_of(printed);
  const File answer = file_of(input);

  const auto whole = arbitro::grading::compare(comparison, output, answer);
  if (whole.verdict == arbitro::Verdict::AC) {
    require(is_right(comparison, printed, input, 2 * DBL_EPSILON), "a wrong output is refused");
  } else {
    require(!is_right(comparison, printed, input, 0), "a right output is accepted");
    require(!whole.message.empty() && arbitro::printable(whole.message) == whole.message &&
                !arbitro::contains(whole.message, "\n"),
            "the message is one printable line");
  }
  const File in_pieces = in_chunks(output, settings[0]);
  const auto chunked =
      arbitro::grading::compare(comparison, in_pieces, in_chunks(answer, settings[1]));
  require(chunked.verdict == whole.verdict && chunked.message == whole.message,
          "the size of the buffers changes nothing");
  require(arbitro::grading::compare(comparison, output, in_pieces).verdict == arbitro::Verdict::AC,
          "a text equals itself");
}

}  // namespace fuzz
