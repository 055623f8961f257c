import sys

word = open(sys.argv[1]).read().strip()
print(word, flush=True)
sys.exit(42 if sys.stdin.readline().strip() == word else 43)
