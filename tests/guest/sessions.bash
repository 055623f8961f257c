# Sourced by systemd-suite. Starts arbitro, with no prior set-up, in the ways that users do: from a
# login shell, in a scope and as a service.
# shellcheck disable=SC2154

doctor=(arbitro doctor --json)
nap=(arbitro run "$problem" /tmp/nap.sh --input "$problem/testcases/1.in" --json)
hog=(arbitro run "$problem" /tmp/hog.sh --input "$problem/testcases/1.in" --json)

# log_in USER COMMAND...: runs the command in a login shell, with its own session and terminal.
log_in() {
  local command=("${@:2}")
  runuser --login --pty "$1" --command "${command[*]@Q}"
}

press_ctrl_c() {
  eventually is_napping && printf '\003'
  eventually nothing_is_left
}

interrupt() { log_in "$1" "${nap[@]}" < <(press_ctrl_c); }

kill_the_judge() {
  log_in student "${nap[@]}" &
  eventually is_napping || return
  kill -KILL "$(process_named arbitro)"
  wait $!
}

# reload_during COMMAND...: reloads systemd while the command is running a submission. This matters
# because systemd rewrites the controllers of any cgroup that it has not delegated.
reload_during() {
  "$@" &
  eventually is_napping || return
  systemctl daemon-reload
  systemctl --user --machine=student@ daemon-reload
  sleep 1
  cat "/proc/$(process_named napper)/cgroup"
  kill -TERM "$(process_named napper)"
  wait $!
}

useradd --create-home --shell /bin/bash student
useradd --create-home --shell /bin/bash stranger
echo 'exec napper 600' >/tmp/nap.sh
v2='"accounting": "cgroup-v2"'
as_service=(systemd-run --quiet --wait --pipe --setenv=HOME=/root)
in_scope=(log_in student systemd-run --quiet --user --scope)

for user in student root; do
  check "$user gets a cgroup in a login shell" 0 "$v2" log_in "$user" "${doctor[@]}"
  check "$user presses Ctrl-C" 130 '' interrupt "$user"
done
check "the judge is killed" 137 '' kill_the_judge
check "a user with no session bus gets polling, and a remedy" 0 \
  '"accounting": "polling".*enable-linger' runuser --user stranger -- "${doctor[@]}"
loginctl enable-linger stranger
systemctl start "user@$(id -u stranger)"
check "that remedy works" 0 "$v2" runuser --user stranger -- "${doctor[@]}"
check "a scope that is delegated already is not left" 1 '/mine.scope/arbitro-run-' \
  reload_during "${in_scope[@]}" --unit=mine -p Delegate=yes "${nap[@]}"
check "a service outlives a program that is killed for its memory" 1 "MLE.*$v2" \
  "${as_service[@]}" "${hog[@]}"
check "a service's run outlives a reload" 1 "SIGTERM.*$v2" \
  reload_during "${as_service[@]}" "${nap[@]}"
check "a scope's run outlives a reload" 1 "SIGTERM.*$v2" reload_during "${in_scope[@]}" "${nap[@]}"
