from lamps import first

print("lamp {} {}\n{}".format(*first()))
