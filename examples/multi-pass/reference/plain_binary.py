"""Wrong: writes the number in plain binary, so it cannot tell whether the strip was reversed."""

task, word = input().split()
print(f"{int(word):012b}" if task == "write" else int(word, 2))
