read -r number < "$1"
echo "<svg xmlns='http://www.w3.org/2000/svg'><text y='20'>$number</text></svg>"
