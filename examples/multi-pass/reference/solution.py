"""Ten digits hold the number. A 1 before them and a 0 after them show which end is which."""

task, word = input().split()
if task == "write":
    print(f"1{int(word):010b}0")
else:
    strip = word if word[0] == "1" else word[::-1]
    print(int(strip[1:-1], 2))
