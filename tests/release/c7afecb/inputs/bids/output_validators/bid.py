import sys

bid = sys.stdin.buffer.read().strip()
if not bid.isdigit() or int(bid) > int(open(sys.argv[1]).read()):
    sys.exit(43)
with open(sys.argv[3] + "/score.txt", "wb") as score:
    score.write(bid)
sys.exit(42)
