"""Runs our benchmark and the peers' one after another, and holds the results against the targets.

Usage: compare.py CLI [OPTION...], where the options go to `CLI bench`.
"""

import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Each peer counts with the fastest of its ways.
WAYS = {
    "ggml": ["fp16", "fp16 direct", "fp32", "fp32 direct"],
    "ncnn": ["fp16", "fp32", "fp32 plain"],
}
SHAPE = ("batch", "side", "channels", "size")
MEGABYTE = 1e6

# Times the peer's speed; seconds and megabytes of whole jobs.
SOFTWARE = {
    "layers": 4,
    "models": 0.6,
    "jobs": {"ascii": (2.5, None), "keywords": (5, None), "hanzi": (80, 500)}
    | {"hanzi_20000": (None, 800)},
}
GPU = {"layers": 2, "models": 2, "jobs": {"latin": (0.5, None), "hanzi": (3, None)}}


def read_report(*command):
    done = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True)
    if done.returncode != 0:
        print(f"Unmeasured: {' '.join(map(str, command[1:3]))}\n{done.stderr[-400:]}")
        return None
    return json.loads(done.stdout)


def judge(label, value, unit, least=None, most=None):
    met = (least is None or value >= least) and (most is None or value <= most)
    target = f"at least {least}" if least else f"at most {most}" if most else ""
    verdict = "" if not target else "met" if met else "MISSED"
    print(f"{label:68} {value:7.2f} {unit:2} {target:14} {verdict}")
    return met


def compare_layers(layers, least):
    shapes = json.dumps([{key: layer[key] for key in SHAPE} for layer in layers])
    fastest = {}
    for peer, ways in WAYS.items():
        script = HERE / f"{peer}_layers.py"
        runs = [run for way in ways if (run := read_report(sys.executable, script, way, shapes))]
        if runs:
            fastest[peer] = [min(times) for times in zip(*runs, strict=True)]
    yield len(fastest) == len(WAYS)
    for i, layer in enumerate(layers if fastest else []):
        times = {"ours": layer["seconds"]} | {peer: run[i] for peer, run in fastest.items()}
        label = "{size}×{size}, {channels} at {side} px: ".format(**layer)
        label += ", ".join(f"{name} {1000 * time:.2f}" for name, time in times.items()) + " ms"
        yield judge(label, min(run[i] for run in fastest.values()) / layer["seconds"], "×", least)


def compare_models(ours, least):
    benchmark = ("-m", "models.train.benchmark", "--json", f"--batch={ours['batch']}")
    theirs = read_report(sys.executable, *benchmark)
    yield theirs is not None
    if theirs is None:
        return
    for name, own, key in (
        ("DA-Font, a glyph", ours, "glyph_seconds"),
        ("GRIF-DM, a candidate", ours["keywords"], "sampling_seconds"),
    ):
        label = f"{name}: ours {1000 * own[key]:.2f}, PyTorch on {theirs['device']} "
        yield judge(f"{label}{1000 * theirs[key]:.2f} ms", theirs[key] / own[key], "×", least)


def compare_jobs(jobs, limits):
    for name, job in jobs.items():
        seconds, megabytes = limits.get(name, (None, None))
        yield judge(name, job["seconds"], "s", most=seconds)
        yield judge("", job["peak_bytes"] / MEGABYTE, "MB", most=megabytes)
    if "hanzi_20000" in jobs:
        each = jobs["hanzi_20000"]["seconds"] / 20000, jobs["hanzi"]["seconds"] / 3755
        yield judge("Each of 20,000 hanzi against each of 3,755", each[0] / each[1], "×", most=1.15)


def main():
    bench = (Path(sys.argv[1]).resolve(), "bench", "--json", *sys.argv[2:])
    ours = json.loads(subprocess.run(bench, stdout=subprocess.PIPE, check=True).stdout)
    targets = SOFTWARE if ours["is_software"] else GPU
    print(ours["device"])
    verdicts = [
        *compare_models(ours, targets["models"]),
        *compare_layers(ours["layers"], targets["layers"]),
        *compare_jobs(ours["jobs"], targets["jobs"]),
    ]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
