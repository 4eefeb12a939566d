import gridlore as gl


def test_regions_are_numbered_in_reading_order():
    labels, count = gl.label([[1, 0, 1], [0, 1, 0]])
    assert (labels.tolist(), count) == ([[1, 0, 2], [0, 3, 0]], 3)
