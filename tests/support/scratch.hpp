#pragma once

#include <string>
#include <string_view>

#include "base/os/files.hpp"
#include "base/os/work_folder.hpp"

namespace arbitro::test {

/// The folder that holds bin/, tests/ and share/.
Path build_folder();

/// A folder for one test, with a space in its path as users' folders have.
class Scratch {
 public:
  Scratch();

  Path path() const { return folder_.path(); }
  Path operator/(const std::string& name) const { return path() / name; }

  /// Makes the folders on the way, too.
  Path write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;

 private:
  TemporaryFolder folder_;
};

/// ASCII text as Windows Notepad saves it under "Unicode".
std::string as_utf16(std::string_view text);

}  // namespace arbitro::test
