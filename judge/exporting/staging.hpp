#pragma once

#include <string>
#include <vector>

#include "exporting/package_folder.hpp"

namespace arbitro::exporting {

/// A hidden folder beside an export's destination, in which the package is written and checked. The
/// package then appears at the destination in one step, so a failure leaves nothing there.
class Staging {
 public:
  /// `destination` is a zip if its name ends in .zip or .kpp, and otherwise a folder. Throws
  /// UsageError if it exists and is not an empty folder, or is a folder within one of `sources`.
  Staging(const std::string& destination, const std::vector<Path>& sources);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() { discard(); }

  /// Returns the destination's own name, without the extension of a zip.
  std::string package_name() const;

  /// Returns an empty folder that is named after the package.
  PackageFolder new_folder();

  /// Moves the package to the destination. In a zip, the files are in a folder named after the
  /// package if `wrapped` is true. Never replaces a file, even one that has appeared meanwhile.
  void publish(const PackageFolder& package, bool wrapped) const;

  /// Removes the hidden folder. Another thread may call this.
  void discard() const;

 private:
  Path destination_;
  bool is_zip_ = false;
  Path folder_;
  int folder_count_ = 0;
};

}  // namespace arbitro::exporting
