import sys

start = number = int(input())
for source, sink in zip(sys.argv[1::2], sys.argv[2::2]):
    with open(sink, "w") as pipe:
        print(number, file=pipe)
    with open(source) as pipe:
        number = int(pipe.readline())
print(1 if number == start + 3 else 0)
