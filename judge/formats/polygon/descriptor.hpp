// problem.xml, and the parts of reading it.
#pragma once

#include <optional>
#include <pugixml.hpp>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {

class PolygonDescriptor {
 public:
  explicit PolygonDescriptor(ForeignFolder& folder);

  ForeignFolder& folder() const { return folder_; }
  pugi::xml_node root() const { return document_.child("problem"); }
  Origin origin_of(pugi::xml_node node) const;
  void complain(pugi::xml_node node, std::string message, std::string remedy) const;

  /// Records a mistake, and gives an empty path, if it leads out of the package.
  Path place(pugi::xml_node node, const std::string& relative) const;

  /// The program of an element that has a <source>. Records a mistake if the file is missing.
  std::optional<Program> program_of(pugi::xml_node node) const;

  /// The file of the test with this number, by a pattern such as "tests/%02d" in `testset`.
  Path numbered(pugi::xml_node testset, const char* pattern, std::size_t number) const;

 private:
  int line_at(std::ptrdiff_t offset) const;

  ForeignFolder& folder_;
  std::vector<std::ptrdiff_t> line_starts_{0};
  pugi::xml_document document_;
};

/// Fills in the tests and the subtasks. The validators must be known.
void read_polygon_tests(const PolygonDescriptor& descriptor, pugi::xml_node testset,
                        Problem& problem);

/// Fills in the self-tests of a <validator> or a <checker>.
void read_polygon_self_tests(const PolygonDescriptor& descriptor, pugi::xml_node program,
                             Problem& problem);

}  // namespace arbitro::formats
