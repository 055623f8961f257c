#include <climits>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "lenient_reader.hpp"
#include "problem_testing.hpp"
#include "quoted_text.hpp"
#include "strict_reader.hpp"

namespace arbitro {
namespace {

using testing::HasSubstr;
using namespace std::string_view_literals;

TEST(Quote, EscapesAllButPrintableAscii) {
  EXPECT_EQ(quote("a \"b\"\\\t\r\n\0\x1b\x7f\xff"sv), R"("a \"b\"\\\t\r\n\x00\x1b\x7f\xff")");
  EXPECT_EQ(quote('N'), "'N'");
  EXPECT_EQ(quote('\''), R"('\'')");
  EXPECT_EQ(quote('\0'), R"('\x00')");
}

TEST(Quote, ShortensPastFortyBytes) {
  const std::string forty(40, 'x');
  EXPECT_EQ(quote(forty), '"' + forty + '"');
  EXPECT_EQ(quote(forty + 'y'), '"' + forty + "\"...");
}

// Reads two digits on one line and a word of the letters "abc" on the next. Returns the reader's
// error message, or "no error".
std::string strict_error(std::string_view text) {
  return error_of<InvalidInput>([&] {
    StrictReader input(text);
    input.read_integer("a", 0, 9);
    input.read_space();
    if (input.read_integer("b", 0, 9) == 7) input.fail("b is unlucky");
    input.read_newline();
    input.read_word("the word", "abc");
    input.read_newline();
    input.read_end();
  });
}

TEST(StrictReader, ReturnsWhatItReads) {
  StrictReader input("-9223372036854775808 -0.50 w@rd\n two  words\n\n");
  EXPECT_EQ(input.read_integer<std::int64_t>("n", INT64_MIN, 0), INT64_MIN);
  input.read_space();
  EXPECT_EQ(input.read_decimal("x", -1, 1, 2), -0.5);
  input.read_space();
  EXPECT_EQ(input.read_word("a word"), "w@rd");
  input.read_newline();
  EXPECT_EQ(input.read_line("a line"), " two  words");
  EXPECT_FALSE(input.at_end());
  EXPECT_EQ(input.read_line("a line"), "");
  EXPECT_TRUE(input.at_end());
}

TEST(StrictReader, NamesThePlaceAndTheByte) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"1 2\nabc\n", "no error"},
      {"", "line 1, column 1: expected a, found the end of the file"},
      {"\n1 2\n", "line 1, column 1: expected a, found an empty line"},
      {"\xef\xbb\xbf"
       "1",
       "line 1, column 1: expected a, found a UTF-8 BOM (0xEF 0xBB 0xBF)"},
      {"\xff\xfe"
       "1",
       R"(line 1, column 1: expected a, found a UTF-16 BOM "\xff\xfe")"},
      {" 1 2\n", "line 1, column 1: expected a, found a space (0x20)"},
      {"1\n", "line 1, column 2: expected a space, found the end of the line"},
      {"1\t2\n", "line 1, column 2: expected a space, found a tab (0x09)"},
      {"1  2\n", "line 1, column 3: expected b, found a space (0x20)"},
      {"1 7\n", "line 1, column 3: b is unlucky"},
      {"1 2 \n", "line 1, column 4: expected the end of the line, found a trailing space (0x20)"},
      {"1 2\t\n", "line 1, column 4: expected the end of the line, found a trailing tab (0x09)"},
      {"1 2\r\n", "line 1, column 4: expected the end of the line, found a carriage return (CR"},
      {"1 2\0\n"sv, R"(line 1, column 4: expected the end of the line, found '\x00')"},
      {"1 2\nabd\n", R"(line 2, column 3: the word may hold only "abc", found 'd')"},
      {"1 2\nabc", "line 2, column 4: expected the end of the line, found the end of the file"},
      {"1 2\nabc\n\n", "line 3, column 1: expected the end of the file, found an empty line"},
      {"1 2\nabc\nx", "line 3, column 1: expected the end of the file, found 'x'"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(strict_error(text), HasSubstr(message));
}

TEST(StrictReader, RefusesALineThatIsNotCleanText) {
  const auto error = [](std::string_view text) {
    return error_of<InvalidInput>([&] { StrictReader(text).read_line("a name"); });
  };
  EXPECT_THAT(error("a b  \n"), HasSubstr("column 4: expected the end of the line, found a trail"));
  EXPECT_THAT(error(" \n"), HasSubstr("column 1: expected the end of the line, found a trailing"));
  EXPECT_THAT(error("a\xe8\n"), HasSubstr(R"(found '\xe8')"));
  EXPECT_THAT(error(""), HasSubstr("expected a name, found the end of the file"));
}

TEST(StrictReader, TakesOnlyPlainDecimals) {
  for (const char* text : {"0", "0.0", "-1.25", "10", "9.50"}) {
    EXPECT_EQ(StrictReader(text).read_decimal("x", -10, 10, 2), std::stod(text));
  }
  for (const char* text :
       {".5", "5.", "+1", "01.5", "1e0", "1.0e0", "1.234", "-0", "-0.0", "10.01", "nan", "1.2.3"}) {
    EXPECT_THROW(StrictReader(text).read_decimal("x", -10, 10, 2), InvalidInput) << text;
  }
}

LenientReader output(std::string_view text) { return {text, Source::output}; }

TEST(BothReaders, TakeOnlyPlainIntegersThatFit) {
  for (const char* text : {"0", "-1", "2147483647", "-2147483648"}) {
    EXPECT_EQ(StrictReader(text).read_integer("n", INT_MIN, INT_MAX), std::stoi(text));
    EXPECT_EQ(output(text).read_integer("n", INT_MIN, INT_MAX), std::stoi(text));
  }
  for (const char* text : {"+1", "01", "00", "-0", "-01", "-", "--1", "1.0", "1e2", "0x10", "1,",
                           "2147483648", "-2147483649", "4294967297", "18446744073709551617"}) {
    EXPECT_THROW(StrictReader(text).read_integer("n", INT_MIN, INT_MAX), InvalidInput) << text;
    EXPECT_THROW(output(text).read_integer("n", INT_MIN, INT_MAX), ReadError) << text;
  }
}

TEST(BothReaders, KeepToTheRange) {
  for (const char* text : {"-1", "2", "6"}) {
    EXPECT_THROW(StrictReader(text).read_integer("n", 3U, 5U), InvalidInput) << text;
    EXPECT_THROW(output(text).read_integer("n", 3U, 5U), ReadError) << text;
    EXPECT_THROW(output(text).read_decimal("x", 3, 5), ReadError) << text;
  }
}

TEST(LenientReader, TakesAnyFiniteDecimal) {
  for (const char* text : {"1e2", "+1", ".5", "5.", "-0.0", "007", "1E-3", "1e308"}) {
    EXPECT_EQ(output(text).read_decimal("x"), std::stod(text));
  }
  EXPECT_EQ(output("1e-999").read_decimal("x"), 0);
  for (const char* text : {"nan", "-NaN", "inf", "Infinity", "0x10", "0x1p2", "1e999", "-1e999",
                           ".", "+", "e1", "1e", "1e+", "1.2.3", "1,5", "1-1", "1f"}) {
    EXPECT_THAT(error_of<ReadError>([&] { output(text).read_decimal("x"); }),
                HasSubstr("expected x (a finite decimal), found \"" + std::string(text)));
  }
}

TEST(LenientReader, ReadsSloppyTextLikeCleanText) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string text = make_sloppy("1 \t2\n3 the rest\n  indented  line\nlast\n", random);
    LenientReader reader = output(text);
    for (const int number : {1, 2, 3}) EXPECT_EQ(reader.read_integer("n", 0, 9), number);
    EXPECT_EQ(reader.read_line("a line"), " the rest");
    EXPECT_EQ(reader.read_line("a line"), "  indented  line");
    EXPECT_FALSE(reader.at_end());
    EXPECT_EQ(reader.read_word("a word"), "last");
    EXPECT_TRUE(reader.at_end());
  }
}

TEST(LenientReader, TreatsNoOtherByteAsBlank) {
  for (const std::string_view text :
       {"a\rb"sv, "a\0"sv, "a\f"sv, "a\v"sv, "a\x1a"sv, "a\xc2\xa0"sv, "a\xef\xbb\xbf"sv}) {
    EXPECT_EQ(output(text).read_word("a word"), text);
  }
}

TEST(LenientReader, ALineReaderEndsWithItsLine) {
  LenientReader file = output("\n1 2\n3\n");
  LenientReader line = file.read_line_as_reader("a pair");
  EXPECT_EQ(line.read_word("a"), "1");
  EXPECT_EQ(error_of<ReadError>([&] { LenientReader(line).read_end(); }),
            R"(line 2: expected the end of the line, found "2" in "1 2")");
  EXPECT_EQ(line.read_word("b"), "2");
  EXPECT_EQ(error_of<ReadError>([&] { line.read_word("c"); }),
            "line 2: expected c, found the end of the line");
  EXPECT_EQ(file.read_word("d"), "3");
}

std::string lenient_error(std::string_view text) {
  return error_of<ReadError>([&] {
    LenientReader reader = output(text);
    const int n = reader.read_integer("n", 1, 9);
    if (!reader.at_end() && n == 7) reader.fail("n is unlucky");
    reader.read_end();
  });
}

TEST(LenientReader, NamesTheLineAndWhatItFound) {
  for (const char* nothing : {"", " \r\n\n\t", "\xef\xbb\xbf", "\xef\xbb\xbf\r\n"}) {
    EXPECT_EQ(lenient_error(nothing), "expected n, found the end of the file");
  }
  EXPECT_EQ(lenient_error("\r\n\nx"), R"(line 3: expected n (an integer from 1 to 9), found "x")");
  EXPECT_THAT(lenient_error("Enter n: 5"), HasSubstr(R"(found "Enter" in "Enter n: 5")"));
  EXPECT_THAT(lenient_error("05"), HasSubstr(R"(with no + or leading zeros), found "05")"));
  EXPECT_THAT(lenient_error("5\0"sv), HasSubstr(R"(found "5\x00")"));
  EXPECT_EQ(lenient_error("5\n\nx y\n"), R"(line 3: expected the end of the file, found "x y")");
  EXPECT_EQ(lenient_error("7\n\n8\n"), "line 1: n is unlucky");
  EXPECT_EQ(lenient_error("\xff\xfe"
                          "5\0"sv),
            "the file is UTF-16; save it as UTF-8 or ASCII");
}

TEST(BothReaders, SurviveJunk) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = make_junk("1 2\nabc\n", random);
    EXPECT_PRED1(is_presentable, strict_error(text));
    EXPECT_PRED1(is_presentable, lenient_error(text));
  }
}

}  // namespace
}  // namespace arbitro
