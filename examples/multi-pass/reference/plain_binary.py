"""Wrong: it cannot tell that the strip was turned round."""

task, word = input().split()
print(f"{int(word):012b}" if task == "write" else int(word, 2))
