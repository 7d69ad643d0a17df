"""Times snapdoku from file to answer on one core, and compares it with a program that only decodes.

The time for an image is the minimum of several runs. For a folder with a cases.jsonl, the median is
over the images that show a board, and the slowest is over all images. This runs only on Linux.
"""

import argparse
import json
import os
import statistics
import subprocess
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    milliseconds: float
    megabytes: float


def measure(command: list[str | Path], runs: int) -> Cost:
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        costs.append(Cost((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024))
        process.wait()
    return min(costs)


def list_images(path: Path) -> dict[Path, bool]:
    """Maps each image at `path` to whether it shows a board."""
    if path.is_file():
        return {path: True}
    cases = [json.loads(line) for line in (path / "cases.jsonl").read_text().splitlines()]
    return {path / case["file"]: case["expect"] == "board" for case in cases}


def report(path: Path, snapdoku: Path, decode_only: Path, runs: int) -> str:
    files = list_images(path)
    costs, decode_times = {}, {}
    for file, has_board in files.items():
        costs[file] = measure([snapdoku, "--json", file], runs)
        if has_board:
            decode_times[file] = measure([decode_only, file], runs).milliseconds
    slowest = max(costs, key=lambda file: costs[file])
    median = statistics.median(costs[file].milliseconds for file in decode_times)
    ratio = statistics.median(
        costs[file].milliseconds / decode_times[file] for file in decode_times
    )
    return (
        f"{path.name}: median {median:.1f} ms, decoding alone "
        f"{statistics.median(decode_times.values()):.1f} ms, median ratio {ratio:.2f}; "
        f"slowest {costs[slowest].milliseconds:.0f} ms ({slowest.name}); "
        f"peak {max(cost.megabytes for cost in costs.values()):.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", type=Path, help="labelled folders, or images")
    parser.add_argument("--decode-only", type=Path, required=True, help="the baseline program")
    parser.add_argument("--snapdoku", type=Path, default=Path("target/release/snapdoku"))
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for path in args.inputs:
        print(report(path, args.snapdoku, args.decode_only, args.runs), flush=True)


if __name__ == "__main__":
    main()
