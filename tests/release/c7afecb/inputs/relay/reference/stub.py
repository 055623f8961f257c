import sys

import solution

with open(sys.argv[1]) as source, open(sys.argv[2], "w") as sink:
    print(solution.step(int(source.readline()), int(sys.argv[3])), file=sink)
