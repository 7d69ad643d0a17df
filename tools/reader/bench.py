"""Times the whole process from file to answer, on one core, against one that only decodes.

Each picture's time is the least of several runs. A folder with cases.jsonl gives its median over
the pictures that hold a board, and its slowest over all of them. Linux only.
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


def cost(command: list[str | Path], runs: int) -> Cost:
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        costs.append(Cost((time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024))
        process.wait()
    return min(costs)


def pictures(path: Path) -> dict[Path, bool]:
    """Each picture, and whether it holds a board."""
    if path.is_file():
        return {path: True}
    cases = [json.loads(line) for line in (path / "cases.jsonl").read_text().splitlines()]
    return {path / case["file"]: case["expect"] == "board" for case in cases}


def report(path: Path, snapdoku: Path, decode_only: Path, runs: int) -> str:
    files = pictures(path)
    ours, floor = {}, {}
    for file, has_board in files.items():
        ours[file] = cost([snapdoku, "--json", file], runs)
        if has_board:
            floor[file] = cost([decode_only, file], runs).milliseconds
    slowest = max(ours, key=lambda file: ours[file])
    median = statistics.median(ours[file].milliseconds for file in floor)
    ratio = statistics.median(ours[file].milliseconds / floor[file] for file in floor)
    return (
        f"{path.name}: median {median:.1f} ms, decoding alone "
        f"{statistics.median(floor.values()):.1f} ms, median ratio {ratio:.2f}; "
        f"slowest {ours[slowest].milliseconds:.0f} ms ({slowest.name}); "
        f"peak {max(each.megabytes for each in ours.values()):.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", type=Path, help="labelled folders, or pictures")
    parser.add_argument("--decode-only", type=Path, required=True)
    parser.add_argument("--snapdoku", type=Path, default=Path("target/release/snapdoku"))
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for path in args.inputs:
        print(report(path, args.snapdoku, args.decode_only, args.runs), flush=True)


if __name__ == "__main__":
    main()
