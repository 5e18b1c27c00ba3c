import time
from concurrent.futures import ThreadPoolExecutor

from wordgames.core.caching import LoadedOnce


def test_threads_that_ask_together_share_one_load():
    loads = []

    @LoadedOnce
    def load(key):
        loads.append(key)
        time.sleep(0.05)
        return [key]

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(load, [7] * 4)) == [[7]] * 4
    assert loads == [7]
