"""Timing several ways to do one job."""

import gc
import statistics
import time
import timeit
from collections.abc import Callable, Mapping
from typing import Any

Call = Callable[[], Any]

ROUNDS = 5
BATCH_SECONDS = 0.004
# A call that takes this long is steady enough to be timed once.
SLOW_SECONDS = 0.3


def timed(call: Call) -> tuple[Any, float]:
    start = time.perf_counter()
    answer = call()
    return answer, time.perf_counter() - start


def seconds_each(call: Call, times: int) -> float:
    # timeit would stop the garbage collector, whose work a user pays for.
    return timeit.timeit(call, setup=gc.enable, number=times) / times


def median_seconds(
    calls: Mapping[str, Call], first_seconds: Mapping[str, float]
) -> dict[str, float]:
    """Time the calls in turn, so that a change in the machine's speed meets them all."""
    quick = [name for name in calls if first_seconds[name] < SLOW_SECONDS]
    batch = {name: int(BATCH_SECONDS / timed(calls[name])[1]) + 1 for name in quick}
    rounds = [
        {name: seconds_each(calls[name], batch[name]) for name in quick} for _ in range(ROUNDS)
    ]
    medians = {name: statistics.median(each[name] for each in rounds) for name in quick}
    return {**first_seconds, **medians}
