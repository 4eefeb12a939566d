"""Arrays that are read band by band."""

import weakref

import dask.array
import h5py
import numpy as np
import pytest
import zarr
from sample_masks import assert_same

import gridlore as gl
from gridlore import _bands

CLASSES = np.random.default_rng(2).choice(np.array([0, 1, 1, 300], np.int16), (50, 70))
ROW_BYTES = CLASSES[0].nbytes


@pytest.fixture(autouse=True)
def small_bands(monkeypatch):
    monkeypatch.setattr(_bands, "USUAL_BYTES", 16 * ROW_BYTES)
    monkeypatch.setattr(_bands, "MOST_BYTES", 30 * ROW_BYTES)


class Watched:
    """Has only a shape and row slices, and notes how it is read."""

    def __init__(self, array, **attributes):
        vars(self).update({"shape": array.shape, "dtype": array.dtype} | attributes)
        self.array = array
        self.ends = []
        self.last_band = lambda: None

    def __getitem__(self, rows):
        assert self.last_band() is None, "the band before this one is still held"
        band = self.array[rows].copy()
        self.ends.append(rows.stop)
        self.last_band = weakref.ref(band)
        return band


def answers(array):
    return (
        gl.count(array, 8),
        gl.regions(array, measure=["centroid", "perimeter"]),
        gl.regions(array, by_value=True, background=300),
        gl.largest_space(array),
        gl.label(array),
        gl.fill_holes(array),
    )


def test_zarr(tmp_path):
    stored = zarr.create_array(tmp_path / "classes.zarr", data=CLASSES, chunks=(20, 40))
    assert_same(answers(stored), answers(CLASSES))


def test_dask():
    lazy = dask.array.from_array(CLASSES, chunks=((7, 0, 20, 23), 40))
    assert_same(answers(lazy), answers(CLASSES))
    assert gl.count(lazy > 1) == gl.count(CLASSES > 1)
    with pytest.raises(gl.Error, match="compute_chunk_sizes"):
        gl.count(lazy[lazy[:, 0] > 0])


def test_the_masked_cells_of_a_dask_array_are_free():
    lazy = dask.array.ma.masked_equal(dask.array.from_array(CLASSES, chunks=(25, 70)), 300)
    assert_same(answers(lazy), answers(np.ma.masked_equal(CLASSES, 300)))
    assert gl.count(lazy) == gl.count(CLASSES == 1)


@pytest.mark.parametrize("chunks", [None, (9, 9)])
def test_hdf5(tmp_path, chunks):
    with h5py.File(tmp_path / "classes.h5", "w") as file:
        stored = file.create_dataset("classes", data=CLASSES.astype(">i2"), chunks=chunks)
        assert_same(answers(stored), answers(CLASSES))


@pytest.mark.parametrize("dtype", ["<i2", ">i2"])
def test_memory_map(tmp_path, dtype):
    np.save(tmp_path / "classes.npy", CLASSES.astype(dtype))
    assert_same(answers(np.load(tmp_path / "classes.npy", mmap_mode="r")), answers(CLASSES))


@pytest.mark.parametrize(
    ("chunks", "ends"),
    [
        (None, [16, 32, 48, 50]),
        ((5, 70), [15, 30, 45, 50]),
        ((20, 10), [20, 40, 50]),
        ((45, 10), [30, 45, 50]),
        (((3, 4, 0, 20, 10, 6, 7), (70,)), [7, 27, 43, 50]),
    ],
)
def test_bands_end_where_chunks_do_and_one_is_held_at_a_time(chunks, ends):
    source = Watched(CLASSES, chunks=chunks)
    assert gl.count(source) == gl.count(CLASSES)
    assert source.ends == ends


@pytest.mark.parametrize("by_value", [False, True])
def test_nan_is_reported_at_its_place_in_the_whole(by_value):
    array = CLASSES.astype(np.float32)
    array[41, 5] = np.nan
    with pytest.raises(gl.Error, match=r"cell \(41, 5\) is NaN"):
        gl.count(Watched(array), by_value=by_value)


@pytest.mark.parametrize("threads", [1, 2])
def test_the_sources_own_error_comes_out(threads):
    class Failing(Watched):
        def __getitem__(self, rows):
            if rows.start > 0:
                raise TimeoutError("the store is gone")
            return self.array[rows]

    with pytest.raises(TimeoutError, match="the store is gone"):
        gl.count(Failing(CLASSES), threads=threads)


def test_bands_that_disagree_are_refused():
    class Changing(Watched):
        def __getitem__(self, rows):
            return self.array[rows].astype("i1" if rows.start else "i8")

    with pytest.raises(gl.Error, match="the rows from 16 on have another width or dtype"):
        gl.count(Changing(CLASSES), by_value=True)
    with pytest.raises(gl.Error, match=r"\[48:60\] has the shape \(2, 70\), not \(12, 70\)"):
        gl.count(Watched(CLASSES, shape=(60, 70)))
