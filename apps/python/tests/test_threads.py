import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from sample_masks import assert_same, noise

import gridlore as gl

# Each question would take days. The timer fires only if the GIL is free.
INTERRUPTED = """
import signal, threading
import numpy as np
import gridlore as gl

signal.signal(signal.SIGINT, signal.default_int_handler)
endless = np.broadcast_to(np.ones(2**20, np.uint8), (2**31 - 1, 2**20))
for ask, options in [
    (gl.count, {}),
    (gl.count, {"threads": 2}),
    (gl.regions, {"by_value": True}),
    (gl.largest_space, {}),
]:
    try:
        threading.Timer(0.02, signal.raise_signal, [signal.SIGINT]).start()
        ask(endless, **options)
    except KeyboardInterrupt:
        print("stopped")
print(gl.count([[1, 0, 1]]))
"""


def test_the_gil_is_released_and_ctrl_c_stops_the_work():
    printed = subprocess.check_output([sys.executable, "-c", INTERRUPTED], text=True, timeout=60)
    assert printed.split() == ["stopped"] * 4 + ["2"]


def answers(mask, threads=1):
    return (
        gl.label(mask, threads=threads),
        gl.count(mask, 8, threads=threads),
        gl.regions(mask, 8, measure="centroid", threads=threads),
        gl.remove_small(mask, 5, threads=threads),
        gl.fill_holes(mask, threads=threads),
        gl.largest_space(mask, "any", threads=threads),
    )


def test_no_result_depends_on_the_threads():
    mask = noise((2200, 2000))
    expected = answers(mask)
    assert_same(answers(mask, threads=3), expected)
    assert_same(answers(np.ma.array(mask), threads=3), expected)  # This one is read in bands.


def test_calls_from_several_threads():
    masks = [noise((100 + extra, 300)) for extra in range(32)]
    with ThreadPoolExecutor(4) as pool:
        assert_same(list(pool.map(answers, masks)), list(map(answers, masks)))
