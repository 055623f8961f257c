#pragma once

#include <memory>
#include <string>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::engine {

/// A file of the cache was changed or deleted while it was in use. No result that depends on the
/// file may count. Repeating the work replaces the file.
struct DamagedCache : HostFault {
  using HostFault::HostFault;
};

/// Immutable file contents, used as the input or output of an action. A File is either stored in
/// the Store under its digest, or held only through an open descriptor.
class File {
 public:
  /// Creates an empty file, which counts as stored.
  File() = default;
  File(Digest digest, Bytes size, std::string path)
      : digest_(std::move(digest)), size_(size), path_(std::move(path)) {}
  explicit File(Descriptor contents)
      : size_(size_of(contents.get())),
        contents_(std::make_shared<const Descriptor>(std::move(contents))) {}

  /// Returns whether the file is identified by a digest, and so can be part of a cache key.
  bool is_stored() const { return contents_ == nullptr; }
  /// Returns the digest. It is empty for a file that is not stored, and for a default-constructed
  /// File.
  const Digest& digest() const { return digest_; }
  const std::string& path() const { return path_; }
  Bytes size() const { return size_; }

  /// Returns a descriptor for reading. Other users may share it, so read at explicit offsets and do
  /// not rely on its position. Throws DamagedCache if a stored file is missing or damaged.
  std::shared_ptr<const Descriptor> open() const;

  /// Throws DamagedCache if the file has been damaged since open() returned `opened`. Call it after
  /// reading, before trusting a result.
  void require_intact(const Descriptor& opened) const;

  std::string read(Bytes limit) const { return read_start(open()->get(), limit); }

 private:
  Digest digest_;
  Bytes size_ = 0;
  std::string path_;
  std::shared_ptr<const Descriptor> contents_;
};

}  // namespace arbitro::engine
