def test_moves():
    assert knight_moves("a1") == ["b3", "c2"]
    assert moves("b2") == ["b3", "b4"]
