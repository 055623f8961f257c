// The result of `booklet`.
#pragma once

#include <string>
#include <vector>

#include "report/text/table.hpp"

namespace arbitro::report {

struct WrittenBooklet {
  struct Entry {
    std::string label;
    std::string name;
    std::string language;
  };

  std::string file;
  std::vector<Entry> problems;
  std::vector<std::string> warnings;
};

std::string to_text(const WrittenBooklet& booklet, const Palette& palette);
std::string to_json(const WrittenBooklet& booklet);

}  // namespace arbitro::report
