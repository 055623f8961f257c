echo "it is not valid" >&2
exit 1
