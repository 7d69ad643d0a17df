"""Copies a labelled folder of pictures several times, each copy changed in one way.

Each copy has its own cases.jsonl, so the scorer takes it like the original.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

Picture = Image.Image


class Change(NamedTuple):
    suffix: str
    apply: Callable[[Picture], Picture] = lambda picture: picture
    quality: int = 90


def scaled(picture: Picture, factor: float) -> Picture:
    size = (round(picture.width * factor), round(picture.height * factor))
    return picture.resize(size, Image.Resampling.BICUBIC)


def pasted(picture: Picture) -> Picture:
    page = Image.new("RGB", (picture.width + 500, picture.height + 300), (40, 110, 170))
    page.paste(picture, (310, 110))
    return page


def twelve_megapixels(picture: Picture) -> Picture:
    return scaled(picture, (12e6 / (picture.width * picture.height)) ** 0.5)


CHANGES = {
    "75": Change(".png", lambda picture: scaled(picture, 0.75)),
    "125": Change(".png", lambda picture: scaled(picture, 1.25)),
    "jpeg": Change(".jpg", quality=60),
    "webp": Change(".webp", quality=60),
    "grey": Change(".png", lambda picture: picture.convert("L")),
    "gif": Change(".gif"),
    "pasted": Change(".png", pasted),
    "turn-90": Change(".jpg", lambda picture: picture.rotate(90, expand=True)),
    "turn-180": Change(".jpg", lambda picture: picture.rotate(180)),
    "turn-270": Change(".jpg", lambda picture: picture.rotate(270, expand=True)),
    "tilt-20": Change(".jpg", lambda picture: picture.rotate(20, Image.Resampling.BICUBIC, True)),
    "12mp": Change(".jpg", twelve_megapixels),
}


def derive(source: Path, name: str, output: Path) -> None:
    change, folder = CHANGES[name], output / f"{source.name}-{name}"
    folder.mkdir(parents=True, exist_ok=True)
    cases = [json.loads(line) for line in (source / "cases.jsonl").read_text().splitlines()]
    for case in cases:
        picture = change.apply(Image.open(source / case["file"]).convert("RGB"))
        case["file"] = Path(case["file"]).stem + change.suffix
        picture.save(folder / case["file"], quality=change.quality, compress_level=1)
    (folder / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("changes", nargs="+", choices=CHANGES)
    args = parser.parse_args()
    for name in args.changes:
        derive(args.source, name, args.output)


if __name__ == "__main__":
    main()
