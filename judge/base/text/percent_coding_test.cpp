#include "base/text/percent_coding.hpp"

#include <gtest/gtest.h>

#include "base/errors.hpp"

namespace arbitro::inline base {
namespace {

TEST(PercentCoding, KeepsEveryByte) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  EXPECT_EQ(percent_decoded(percent_encoded(bytes)), bytes);
  EXPECT_EQ(percent_encoded("a/b c+ü-._~", "/"), "a/b%20c%2B%C3%BC-._~");
  EXPECT_EQ(percent_decoded("c++"), "c++");
  for (const char* text : {"%", "%4", "%4g", "%-1", "%+1", "% 1"}) {
    EXPECT_THROW(percent_decoded(text), UsageError) << text;
  }
}

}  // namespace
}  // namespace arbitro::inline base
