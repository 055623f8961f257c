read -r output < "$2"
read -r answer < "$3"
case $output in
  "$answer") exit 0 ;;
  "-$answer") echo "points 0.25 the sign is wrong" >&2; exit 7 ;;
  "break the checker") exit 3 ;;
esac
echo "the double is $answer" >&2
exit 1
