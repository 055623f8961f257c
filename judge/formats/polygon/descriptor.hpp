// The parsed problem.xml of a Polygon package, and the steps of reading it.
#pragma once

#include <optional>
#include <pugixml.hpp>

#include "formats/foreign_folder.hpp"

namespace arbitro::formats {

/// Holds the parsed problem.xml. It maps elements to line numbers for error messages, and resolves
/// the paths that they contain.
class PolygonDescriptor {
 public:
  explicit PolygonDescriptor(ForeignFolder& folder);

  ForeignFolder& folder() const { return folder_; }
  pugi::xml_node root() const { return document_.child("problem"); }
  Origin origin_of(pugi::xml_node node) const;
  void add_error(pugi::xml_node node, std::string message, std::string remedy) const;

  /// Resolves a path relative to the package's root. If the path leads out of the package, records
  /// an error at `node` and returns an empty path.
  Path resolve_path(pugi::xml_node node, const std::string& relative) const;

  /// Returns the program named by the element's <source> child. If the file is missing, records an
  /// error and returns nullopt.
  std::optional<Program> program_of(pugi::xml_node node) const;

  /// Returns the path of a numbered test's file. `pattern` names the child of `testset` that holds
  /// the format: for example, "tests/%02d" and the number 7 give tests/07.
  Path numbered(pugi::xml_node testset, const char* pattern, std::size_t number) const;

 private:
  int line_at(std::ptrdiff_t offset) const;

  ForeignFolder& folder_;
  std::vector<std::ptrdiff_t> line_starts_{0};
  pugi::xml_document document_;
};

/// Fills in the tests and the subtasks. The validators must already have been read.
void read_polygon_tests(const PolygonDescriptor& descriptor, pugi::xml_node testset,
                        Problem& problem);

/// Fills in the self-tests of a <validator> or a <checker>.
void read_polygon_self_tests(const PolygonDescriptor& descriptor, pugi::xml_node program,
                             Problem& problem);

}  // namespace arbitro::formats
