#include "grading/attempt_folder.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::grading {

Path AttemptFolder::add(const std::string& name, std::string_view bytes) const {
  const std::string shown = quoted_excerpt(name);
  if (name.empty() || name == "." || name == ".." || contains(name, "/") || has_nul(name)) {
    throw UsageError(shown + " cannot be the name of a file");
  }
  Path path = path_ / name;
  const Descriptor made = try_open(path, O_WRONLY | O_CREAT | O_EXCL);
  const int error = made ? 0 : errno;
  if (error == EEXIST) throw UsageError("two of the files are named " + shown);
  if (error == ENAMETOOLONG) throw UsageError("the name " + shown + " is too long");
  if (error != 0) throw_system_fault("write " + display_name(path), error);
  write_all(made.get(), bytes, "write " + display_name(path));
  return path;
}

}  // namespace arbitro::grading
