import sys

given, output = (int(open(name).read()) for name in sys.argv[1:3])
if output != given - 1:
    sys.exit("that is not one less")
if output > 0:
    with open("feedback/nextpass.in", "w") as following:
        print(output, file=following)
