// Who the helper and its programs are to the kernel.
#pragma once

namespace arbitro::sandbox {

/// Moves the helper into new user, mount, network, IPC and host-name namespaces, keeping its ids.
/// Returns whether programs can be run as `nobody` there, which takes a judge that is root.
bool enter_namespaces();

void become_nobody();

/// Gives up every capability for good, even for user 0, and the effect of set-user-id files.
void drop_privileges();

}  // namespace arbitro::sandbox
