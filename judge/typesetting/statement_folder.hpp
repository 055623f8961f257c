// Decides which of a package's files a statement may show. Whatever a statement shows is public, so
// a name or a link must not lead it to a hidden test, to a solution or out of the package.
#pragma once

#include "model/problem.hpp"

namespace arbitro::typesetting {

/// A statement may not use a file. The message gives the reason, as in "it is part of a hidden
/// test".
struct RefusedFile : UsageError {
  using UsageError::UsageError;
};

/// Returns whether the name has the extension of a picture that browsers show.
bool is_image(const Path& file);

bool is_unsafe_in_name(char byte);

class StatementFolder {
 public:
  StatementFolder(const Problem& problem, const Path& statement);

  /// Returns whether `name`, which is relative to the statement, is a regular file.
  bool has(const std::string& name) const;

  /// Returns the real path of an image or a PDF in the statement's folder or beneath it. Throws
  /// RefusedFile.
  Path picture(const std::string& name) const;

  /// Returns the real path of a text to include. That is a sample, an attachment, or a file in the
  /// statement's folder or beneath it. If the folder is the package's own, only LaTeX files count
  /// as the statement's. Throws RefusedFile.
  Path text(const std::string& name) const;

 private:
  /// Returns the real path of a regular file that the package may link to, or an empty path.
  Path resolve(const std::string& name) const;

  const Problem& problem_;
  Path folder_;
  bool is_package_folder_;
  std::set<Path> hidden_files_;
  std::set<Path> public_files_;
};

}  // namespace arbitro::typesetting
