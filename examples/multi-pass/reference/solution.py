"""Write the number as ten binary digits, with a 1 before them and a 0 after them.

The two extra digits show the direction: a strip that starts with 0 has been reversed.
"""

task, word = input().split()
if task == "write":
    print(f"1{int(word):010b}0")
else:
    strip = word if word[0] == "1" else word[::-1]
    print(int(strip[1:-1], 2))
