# Sourced by systemd-suite. Runs a contest site with the package's systemd units, first on SQLite
# and then on PostgreSQL.

database=postgresql://arbitro:secret@127.0.0.1/arbitro
export ARBITRO_URL=http://127.0.0.1:8080 ARBITRO_TOKEN

as_user() { (cd / && runuser --user "$1" -- "${@:2}"); }

property() { systemctl show --value --property "$2" "$1"; }

# has_logged UNIT PATTERN: succeeds if the unit has logged a matching line since it last started.
has_logged() {
  journalctl --output cat "_SYSTEMD_INVOCATION_ID=$(property "$1" InvocationID)" | grep "$2"
}

# restarts UNIT COMMAND...: runs the command, then waits until a new process of the unit is ready.
restarts() {
  local before
  before=$(property "$1" InvocationID)
  "${@:2}" || return
  eventually has_restarted "$1" "$before"
}

has_restarted() { [[ $(property "$1" InvocationID) != "$2" ]] && has_logged "$1" '^Grading: '; }

starts() { restarts "$1" systemctl enable --now "$1"; }

submit() { timeout 300 arbitro submit problem "$1"; }

# Stops the worker while it is grading, and waits for the result. There is no other worker, so the
# result arrives only if this worker finishes the job instead of returning it to the queue.
stop_while_grading() {
  submit /tmp/slow.sh &
  eventually is_napping || return
  systemctl stop arbitro-worker
  property arbitro-worker Result
  wait $!
}

move_to_postgresql() {
  systemctl stop arbitro-serve &&
    as_user postgres psql --command "create role arbitro login password 'secret'" &&
    as_user postgres createdb --owner arbitro arbitro &&
    as_user arbitro arbitro migrate --data /var/lib/arbitro --to "$database"
}

purge() { dpkg --purge arbitro && ls /var/lib/arbitro && ! ls -d /var/cache/arbitro-*; }

echo '{format: 1, languages: [c, shell], problems: [problem]}' >/srv/contest.yaml
echo 'int puts(const char*); int main(void) { puts("1"); }' >/tmp/right.c
echo 'napper 20; echo 1' >/tmp/slow.sh
install -D -m 600 /dev/stdin /etc/arbitro/environment <<<SERVE_ARGUMENTS=/srv/contest.yaml

expect "the site starts, with a cgroup" 0 'under namespaces with cgroup-v2' starts arbitro-serve
expect "its journal has the first password" 0 admin has_logged arbitro-serve 'with the password'
expect "a user is added" 0 'Added ada' as_user arbitro arbitro user add ada --data /var/lib/arbitro
ARBITRO_TOKEN=$(as_user arbitro arbitro user token ada --data /var/lib/arbitro)
expect "the site compiles and grades" 0 AC submit /tmp/right.c
expect "it outlives a program that is killed for its memory" 1 MLE submit /tmp/hog.sh
expect "an upgrade restarts it" 0 Grading restarts arbitro-serve dpkg --install /arbitro.deb

expect "it moves to PostgreSQL" 0 postgresql: move_to_postgresql
printf '%s\n' "ARBITRO_DB=$database" 'SERVE_ARGUMENTS=/srv/contest.yaml --workers 0' \
  'WORKER_ARGUMENTS=--workers 2' >/etc/arbitro/environment
expect "it starts there" 0 'left to other workers' starts arbitro-serve
expect "a worker starts" 0 '2 at once, under namespaces with cgroup-v2' starts arbitro-worker
expect "a worker that is killed comes back" 0 Grading \
  restarts arbitro-worker systemctl kill --kill-who=main --signal=KILL arbitro-worker
expect "it compiles and grades" 0 AC submit /tmp/right.c
expect "a stop lets it finish its job" 0 'success.*AC|AC.*success' stop_while_grading
check "a purge stops the site, and leaves its database" 0 site.db purge
