"""How each peer is timed: `python PEER.py WAY LAYERS` prints the seconds that each layer takes."""

import json
import sys
import time

CHAIN = 4


def best_seconds(run):
    run()
    times = []
    while len(times) < 2 or (sum(times) < 0.5 and len(times) < 50):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times)


def report(time_layer):
    print(json.dumps([time_layer(sys.argv[1], **layer) for layer in json.loads(sys.argv[2])]))
