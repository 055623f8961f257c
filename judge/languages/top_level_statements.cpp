#include "languages/top_level_statements.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::languages {

std::string with_main_method(std::string_view source) {
  std::size_t start = 0;
  while (start < source.size()) {
    const std::size_t end = std::min(source.find('\n', start), source.size() - 1) + 1;
    const std::string_view line = trim(source.substr(start, end - start));
    const bool is_directive = line.starts_with("using ") && !contains(line, "(");
    if (!line.empty() && !line.starts_with("//") && !is_directive) break;
    start = end;
  }
  return "using System; using System.Collections.Generic; using System.IO; using System.Linq; " +
         std::string(source.substr(0, start)) +
         "class Program { static void Main(string[] args) { " + std::string(source.substr(start)) +
         "\n}}\n";
}

}  // namespace arbitro::languages
