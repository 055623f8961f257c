#pragma once

#include <memory>
#include <string>

#include "base/digest.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::engine {

/// Contents that never change: either stored by digest, or passing through an open descriptor.
class File {
 public:
  /// An empty file.
  File() = default;
  File(Digest digest, Bytes size, std::string path)
      : digest_(std::move(digest)), size_(size), path_(std::move(path)) {}
  explicit File(Descriptor contents)
      : size_(size_of(contents.get())),
        contents_(std::make_shared<const Descriptor>(std::move(contents))) {}

  /// Whether a cache key can name it.
  bool is_stored() const { return contents_ == nullptr; }
  /// Empty unless it is stored, and for the empty file.
  const Digest& digest() const { return digest_; }
  const std::string& path() const { return path_; }
  Bytes size() const { return size_; }

  /// The descriptor may be shared, so read it by offset.
  std::shared_ptr<const Descriptor> open() const {
    if (contents_) return contents_;
    return std::make_shared<const Descriptor>(
        open_file(path_.empty() ? "/dev/null" : path_, O_RDONLY));
  }

  std::string read(Bytes limit) const { return read_start(open()->get(), limit); }

 private:
  Digest digest_;
  Bytes size_ = 0;
  std::string path_;
  std::shared_ptr<const Descriptor> contents_;
};

}  // namespace arbitro::engine
