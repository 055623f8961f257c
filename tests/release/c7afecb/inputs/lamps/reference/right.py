head, *rows = open("LAMPS.IN").read().splitlines()[1:]
cells = [int(word) for row in rows for word in row.split()]
row, column = divmod(cells.index(max(cells)), int(head.split()[2]))
with open("LAMPS.OUT", "w") as output:
    print(f"lamp {row + 1} {column + 1}\n{max(cells)}", file=output)
