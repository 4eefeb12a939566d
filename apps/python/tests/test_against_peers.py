"""gridlore's own functions agree with SciPy, scikit-image and OpenCV on any array."""

import cv2
import numpy as np
import skimage.draw
import skimage.measure
import skimage.segmentation
from hypothesis import given
from hypothesis import strategies as st
from sample_masks import STRUCTURES, VALUES, arrays, assert_same, connectivities
from scipy import ndimage

import gridlore as gl


def labels_by_scipy(array, connectivity):
    return ndimage.label(array != 0, STRUCTURES[connectivity])


def cells_of(array):
    return st.tuples(*(st.integers(0, side - 1) for side in array.shape))


@given(arrays(), connectivities)
def test_label_and_count(array, connectivity):
    expected = labels_by_scipy(array, connectivity)
    assert_same(gl.label(array, connectivity), expected)
    assert_same(gl.count(array, connectivity), expected[1])


@given(arrays(VALUES, least_side=1), connectivities, st.sampled_from([0, 1, None]))
def test_by_value(array, connectivity, background):
    classes = np.unique(array, return_inverse=True)[1].reshape(array.shape) + 1
    classes[array == background] = 0
    expected, count = skimage.measure.label(classes, 0, True, connectivity // 4)
    options = {"connectivity": connectivity, "by_value": True, "background": background}
    assert_same(gl.label(array, **options), (expected.astype(np.int32), count))
    assert gl.count(array, **options) == count
    table = gl.regions(array, **options)
    np.testing.assert_array_equal(table["area"], np.bincount(expected.ravel())[1:])
    np.testing.assert_array_equal(table["value"], array[table["first_row"], table["first_column"]])


@given(arrays(least_side=1), connectivities)
def test_regions(array, connectivity):
    array = array[:8, :70]  # scikit-image takes long over each region.
    labels, count = labels_by_scipy(array, connectivity)
    theirs = skimage.measure.regionprops_table(labels, properties=["area", "bbox", "centroid"])
    first_rows, first_columns = np.divmod(
        np.unique(np.append(labels, 0), return_index=True)[1][1:], labels.shape[1]
    )
    framed = np.pad(labels, 1)
    sides = [framed[framed != np.roll(framed, by, axis)] for by in (1, -1) for axis in (0, 1)]
    expected = {
        "number": np.arange(count) + 1,
        "area": theirs["area"],
        "top": theirs["bbox-0"],
        "left": theirs["bbox-1"],
        "height": theirs["bbox-2"] - theirs["bbox-0"],
        "width": theirs["bbox-3"] - theirs["bbox-1"],
        "first_row": first_rows,
        "first_column": first_columns,
        "centroid_row": theirs["centroid-0"],
        "centroid_column": theirs["centroid-1"],
        "perimeter": np.bincount(np.concatenate(sides))[1:],
    }
    table = gl.regions(array, connectivity, measure=["perimeter", "centroid"])
    assert list(table) == list(expected)
    for name, column in expected.items():
        assert table[name].dtype == (np.float64 if "centroid" in name else np.int64)
        np.testing.assert_allclose(table[name], column, rtol=1e-12, err_msg=name)


@given(arrays(), connectivities, st.integers(0, 9))
def test_min_area(array, connectivity, min_area):
    labels, _ = labels_by_scipy(array, connectivity)
    kept = (labels != 0) & (np.bincount(labels.ravel())[labels] >= min_area)
    expected = labels_by_scipy(kept, connectivity)
    assert_same(gl.remove_small(array, min_area, connectivity), kept)
    assert_same(gl.label(array, connectivity, min_area=min_area), expected)
    assert gl.count(array, connectivity, min_area=min_area) == expected[1]
    assert len(gl.regions(array, connectivity, min_area=min_area)["area"]) == expected[1]


@given(arrays(), connectivities, st.integers(0, 5))
def test_keep_largest(array, connectivity, count):
    labels, _ = labels_by_scipy(array, connectivity)
    largest = np.argsort(-np.bincount(labels.ravel())[1:], kind="stable")[:count] + 1
    assert_same(gl.keep_largest(array, count, connectivity), np.isin(labels, largest))


@given(arrays())
def test_fill_holes(array):
    assert_same(gl.fill_holes(array), ndimage.binary_fill_holes(array != 0))


@given(arrays(least_side=1), connectivities, st.data())
def test_flood(array, connectivity, data):
    cell = data.draw(cells_of(array))
    image = np.ascontiguousarray(array != 0, np.uint8)
    expected = skimage.segmentation.flood(image, cell, connectivity=connectivity // 4)
    assert_same(gl.flood(array, cell, connectivity), expected)


@given(arrays(least_side=1), st.data())
def test_line(array, data):
    start, end = data.draw(cells_of(array)), data.draw(cells_of(array))
    cells = np.transpose(skimage.draw.line(*start, *end))
    blocked = cells[array[tuple(cells.T)] != 0]
    line = gl.line(array, start, end, ties="end")
    assert_same((line.possible, line.cells, line.blocked), (len(blocked) == 0, cells, blocked))

    drawn = cv2.line(np.zeros(array.shape, np.uint8), start[::-1], end[::-1], 1)
    assert sorted(gl.line(array, start, end).cells.tolist()) == np.argwhere(drawn).tolist()


@given(arrays(least_side=1), st.sampled_from(["line", "rect", "square", "any"]), st.integers(0, 1))
def test_largest_space(array, shape, clearance):
    array = array[:6, :7]
    free = ~ndimage.maximum_filter(array != 0, 2 * clearance + 1, mode="constant")
    space = gl.largest_space(array, shape, clearance)
    if shape == "any":
        labels, _ = ndimage.label(free)
        assert space.area == np.bincount(labels[free], minlength=1).max()
        assert space.area == np.count_nonzero(labels[space.slices] == labels[space.first])
        return
    fitting = [
        (height + 1, width + 1)
        for height, width in np.ndindex(free.shape)
        if {"line": height * width == 0, "rect": True, "square": height == width}[shape]
        and ndimage.minimum_filter(free, (height + 1, width + 1), mode="constant").any()
    ]
    assert space.area == max((height * width for height, width in fitting), default=0)
    assert space.area == free[space.slices].sum() == free[space.slices].size
