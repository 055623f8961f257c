#include "exporting/package_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::exporting {

PackageFolder::PackageFolder(Path root) : root_(std::move(root)) {
  checked(mkdir(root_.c_str(), 0777), "make a folder for the export");
}

void PackageFolder::add_contents(const std::string& name, int contents) {
  const Path path = (root_ / name).lexically_normal();
  if (!is_within(path, root_)) throw UsageError(name + " would be outside the exported package");
  if (!names_.insert(path.lexically_relative(root_).native()).second) {
    if (digest_of_file(open_regular_file(path).get()) == digest_of_file(contents)) return;
    throw UsageError(fmt::format("two different files would both be exported as {}", name));
  }
  make_folder(path.parent_path());
  copy_contents(contents, open_file(path, O_WRONLY | O_CREAT | O_EXCL).get(), "write " + name);
}

void PackageFolder::add_text(const std::string& name, std::string_view text) {
  const Descriptor contents = memory_file();
  write_all(contents.get(), text, "write " + name);
  add_contents(name, contents.get());
}

void PackageFolder::add_file(const std::string& name, const engine::File& file) {
  const auto contents = file.open();
  add_contents(name, contents->get());
  file.require_intact(*contents);
}

void PackageFolder::add_copy(const std::string& name, const Path& file) {
  add_contents(name, open_regular_file(file).get());
}

void PackageFolder::add_link(const std::string& name, const std::string& earlier) {
  const Path path = root_ / name;
  make_folder(path.parent_path());
  const Path target = (root_ / earlier).lexically_relative(path.parent_path());
  // Some file systems have no links.
  if (symlink(target.c_str(), path.c_str()) < 0) add_copy(name, root_ / earlier);
  names_.insert(name);
}

void PackageFolder::make_executable(const std::string& name) const {
  checked(chmod((root_ / name).c_str(), 0755), "make " + name + " executable");
}

std::string portable_name(std::string_view name) {
  std::string result;
  for (const char byte : name) {
    const bool is_allowed = is_word_byte(byte) || (!result.empty() && (byte == '.' || byte == '-'));
    result += is_allowed ? byte : '_';
  }
  return result;
}

std::string portable_stem(std::string_view name) {
  return replace_all(portable_name(name), ".", "_");
}

std::string unused_name(const std::string& name, std::set<std::string>& taken) {
  std::string result = name;
  for (int number = 2; !taken.insert(lower_case(result)).second; ++number) {
    result = fmt::format("{}_{}{}", Path(name).replace_extension().native(), number,
                         Path(name).extension().native());
  }
  return result;
}

}  // namespace arbitro::exporting
