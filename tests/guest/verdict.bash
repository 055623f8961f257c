# Shared by the virtual machines that scripts/test-cgroup2 starts. Records failures, and reports the
# overall result to the host.

cgroups=/sys/fs/cgroup
verdict=passed

fail() {
  echo "FAILED: $*"
  verdict=failed
}

arbitro_cgroups() {
  find "$cgroups" -type d -name 'arbitro-*' 2>/dev/null
}

# Sends the result to the host over a serial port. Closing the port blocks until all data has been
# sent, so the machine can safely power off afterwards.
report_verdict() {
  echo "$verdict" >/dev/ttyS1
}
