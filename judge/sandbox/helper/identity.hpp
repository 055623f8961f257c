// Sets the namespaces, user ids and privileges of the helper and of the programs that it runs.
#pragma once

#include <sys/types.h>

namespace arbitro::sandbox {

/// The id of the user `nobody`, and of its group.
constexpr uid_t nobody = 65534;

/// Moves the helper into new user, mount, network, IPC and host-name namespaces, keeping its ids.
/// Returns whether programs can run as `nobody` there, which requires the judge to run as root.
bool enter_namespaces();

void become_nobody();

/// Lets the program that this process executes next enter other namespaces, even if the user is not
/// root. That power reaches only the namespaces of the helper's own runs.
void keep_namespace_capabilities();

/// Permanently drops all capabilities, even for user 0, and stops set-user-id files from granting
/// privileges.
void drop_privileges();

}  // namespace arbitro::sandbox
