#pragma once

#include <string>
#include <string_view>

#include "base/os/files.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::test {

/// The folder that holds bin/, tests/ and share/.
Path build_folder();

/// A temporary folder for one test. Its path contains a space, as users' paths often do.
class Scratch {
 public:
  Scratch();

  Path path() const { return folder_.path(); }
  Path operator/(const std::string& name) const { return path() / name; }

  /// Writes a file, and creates any missing folders above it.
  Path write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

 private:
  TemporaryFolder folder_;
};

/// Encodes ASCII text as Windows Notepad does when it saves as "Unicode".
std::string as_utf16(std::string_view text);

}  // namespace arbitro::test
