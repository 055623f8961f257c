// `refusing WHAT COMMAND...` runs a command as if the host lacked a feature. With "namespaces" as
// WHAT, it refuses namespaces, as a default Docker container does. With "isolation", it refuses
// Landlock too.

#include <sched.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string_view>

#include <seccomp.h>

int main(int count, char** arguments) {
  const std::string_view what = count > 2 ? arguments[1] : "";
  if (what != "namespaces" && what != "isolation") {
    std::fputs("usage: refusing namespaces|isolation COMMAND...\n", stderr);
    return 2;
  }
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(unshare), 0);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
  for (const scmp_datum_t flag : {CLONE_NEWUSER, CLONE_NEWNS, CLONE_NEWPID}) {
    const scmp_arg_cmp has_flag{0, SCMP_CMP_MASKED_EQ, flag, flag};
    seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &has_flag);
  }
  if (what == "isolation") {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  }
  if (seccomp_load(filter) == 0) execvp(arguments[2], &arguments[2]);
  std::perror(arguments[2]);
  return 127;
}
