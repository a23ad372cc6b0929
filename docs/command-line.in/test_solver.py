assert solve("a1", "h8") == 6
assert solve("b1", "c3") == 1
assert solve("a1", "b2") == 4
assert solve("d4", "d5") == 3
