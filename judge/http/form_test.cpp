#include "http/form.hpp"

#include <random>

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "http/message.hpp"

namespace arbitro::http {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view multipart = "multipart/form-data; boundary=b";

std::string part(const std::string& parameters, const std::string& content,
                 const std::string& boundary = "b") {
  return "--" + boundary + "\r\nContent-Disposition: form-data; " + parameters + "\r\n\r\n" +
         content + "\r\n";
}

std::string error_of(std::string_view type, std::string_view body) {
  try {
    parse_form(type, body);
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

TEST(Request, FindsHeadersAndCookies) {
  Request request;
  request.headers = {{"accept", "*/*"}, {"cookie", "xid=0; flag; id=a=b;last= 1 ; id=later"}};
  EXPECT_EQ(request.header("Accept"), "*/*");
  EXPECT_EQ(request.header("origin"), "");
  EXPECT_EQ(request.cookie("id"), "a=b");
  EXPECT_EQ(request.cookie("last"), "1");
  EXPECT_EQ(request.cookie("flag"), "");
}

TEST(Form, ReadsAQuery) {
  const Form form = parse_query("a=1+%2B+1&&flag&a=x=y&%c3%BC=%00&");
  EXPECT_THAT(form.values("a"), ElementsAre("1 + 1", "x=y"));
  EXPECT_EQ(form.value("a"), "1 + 1");
  EXPECT_THAT(form.values("flag"), ElementsAre(""));
  EXPECT_EQ(form.value("ü"), "\0"s);
  EXPECT_EQ(form.value("absent"), "");
  EXPECT_EQ(parse_form("Application/X-WWW-Form-Urlencoded;charset=UTF-8", "a=b").value("a"), "b");
}

TEST(Form, ReadsWhatChromeFirefoxAndCurlSend) {
  for (const std::string boundary :
       {"----WebKitFormBoundary7MA4YWxkTrZu0gW", "----geckoformboundary5b1e2f0c9d8a7b6c4e3d2f1a",
        "---------------------------9051914041544843365972754266",
        "------------------------d74496d66958873e"}) {
    const std::string body =
        part("name=\"text\"", "one\r\ntwo\r\n", boundary) + part("name=\"empty\"", "", boundary) +
        part("name=\"file\"; filename=\"müller (1).cpp\"\r\nContent-Type: text/x-c++src",
             "int x;\n", boundary) +
        part("name=\"file\"; filename=\"\"\r\nContent-Type: application/octet-stream", "",
             boundary) +
        part(R"(name="file"; filename="empty.py")", "", boundary) + "--" + boundary + "--\r\n";
    EXPECT_THAT(parse_form("multipart/form-data; boundary=" + boundary, body).fields,
                ElementsAre(FieldsAre("text", "one\r\ntwo\r\n", ""), FieldsAre("empty", "", ""),
                            FieldsAre("file", "int x;\n", "müller (1).cpp"),
                            FieldsAre("file", "", "empty.py")));
  }
}

TEST(Form, ReadsAQuotedBoundaryAPreambleAndOddSpelling) {
  const std::string body =
      "preamble\r\n--a; b=c \t\r\ncontent-type: text/plain\r\n"
      "content-disposition:form-data;filename=x.c;NAME=f\r\n\r\nx\r\n--a; b=c--\r\nepilogue";
  EXPECT_THAT(parse_form("Multipart/Form-Data; charset=utf-8; Boundary=\"a; b=c\"", body).fields,
              ElementsAre(FieldsAre("f", "x", "x.c")));
  EXPECT_THAT(parse_form(multipart, "--b--\r\n").fields, IsEmpty());
  EXPECT_THAT(parse_form("", "").fields, IsEmpty());
}

TEST(Form, KeepsFileNamesAsTheyWereSent) {
  const auto name_in = [](const std::string& quoted) {
    const std::string body = part(R"(name="f"; filename=")" + quoted + "\"", "x") + "--b--";
    return parse_form(multipart, body).fields.at(0).filename;
  };
  for (const std::string name : {"a%22b.cpp", "100%.c", "a; name=b.c", R"(C:\new\a.c)", "a\\"}) {
    EXPECT_EQ(name_in(name), name);
  }
  EXPECT_EQ(name_in(R"(a\"b.c)"), "a\"b.c");
}

TEST(Form, KeepsAnyContent) {
  const std::vector<std::string> bits{"\r",  "\n",   "\r\n",     "-", "--",
                                      "\0"s, "\xff", "\r\n--bx", " "};
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  for (int round = 0; round < 500; ++round) {
    std::string content;
    for (int i = 0; i < round % 12; ++i) content += bits[random() % bits.size()];
    const std::string body = part("name=a", content) + part("name=a", content) + "--b--";
    ASSERT_THAT(parse_form(multipart, body).values("a"), ElementsAre(content, content));
  }
}

TEST(Form, RefusesEveryTruncation) {
  const std::string body = part("name=a", "1") + part("name=f; filename=f.c", "int x;") + "--b--";
  EXPECT_EQ(error_of(multipart, body), "");
  for (std::size_t size = 0; size < body.size(); ++size) {
    EXPECT_THAT(error_of(multipart, body.substr(0, size)), HasSubstr("closing boundary")) << size;
  }
}

TEST(Form, SaysWhatIsMalformed) {
  EXPECT_THAT(error_of("application/json", "{}"), HasSubstr("not 'application/json'"));
  EXPECT_THAT(error_of("multipart/form-data", "--"), HasSubstr("needs a boundary"));
  EXPECT_THAT(error_of(multipart, part("filename=a", "") + "--b--"), HasSubstr("no name"));
  EXPECT_THAT(error_of(multipart, part("name=\"a", "") + "--b--"), HasSubstr("quote is left open"));
  EXPECT_THAT(error_of(multipart, "--b\r\nx\r\n--b--"), HasSubstr("no blank line"));
}

TEST(Form, LimitsTheNumberOfFields) {
  const std::string encoded = "application/x-www-form-urlencoded";
  std::string query;
  std::string parts;
  for (std::size_t i = 0; i < most_fields; ++i) {
    query += "a=1&";
    parts += part("name=a", "1");
  }
  EXPECT_EQ(parse_form(encoded, query).fields.size(), most_fields);
  EXPECT_EQ(parse_form(multipart, parts + "--b--").fields.size(), most_fields);
  EXPECT_THAT(error_of(encoded, query + "a"), HasSubstr("at most 1000 fields"));
  EXPECT_THAT(error_of(multipart, parts + part("name=a", "") + "--b--"),
              HasSubstr("at most 1000 fields"));
}

}  // namespace
}  // namespace arbitro::http
