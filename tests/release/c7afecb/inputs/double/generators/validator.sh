read -r number
if ! [ "$number" -ge 1 ] || [ "$number" -gt "${1:-9999}" ]; then
  echo "the number is out of range" >&2
  exit 1
fi
