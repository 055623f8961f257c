#pragma once

#include <optional>

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Returns the nearest git work tree that contains `folder`, as a canonical path. A package may
/// link to the files of that tree, since the problems of one contest often share some.
///
/// Returns nullopt if the tree is a home folder or holds one, because it then has a user's private
/// files. It also does so if the tree's .git belongs neither to this user nor to the owner of
/// `folder`, because anybody can make a .git in a shared folder such as /tmp.
std::optional<Path> git_work_tree_of(const Path& folder);

}  // namespace arbitro::formats
