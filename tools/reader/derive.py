"""Makes transformed copies of a labelled folder of images, to test the reader's robustness.

Each copy has its own cases.jsonl, so it can be scored like the original.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image


class Transform(NamedTuple):
    """An edit to an image, and the format and quality in which the result is saved."""

    suffix: str
    apply: Callable[[Image.Image], Image.Image] = lambda image: image
    quality: int = 90


def scale(image: Image.Image, factor: float) -> Image.Image:
    size = (round(image.width * factor), round(image.height * factor))
    return image.resize(size, Image.Resampling.BICUBIC)


def paste_on_page(image: Image.Image) -> Image.Image:
    page = Image.new("RGB", (image.width + 500, image.height + 300), (40, 110, 170))
    page.paste(image, (310, 110))
    return page


def scale_to_12_megapixels(image: Image.Image) -> Image.Image:
    return scale(image, (12e6 / (image.width * image.height)) ** 0.5)


TRANSFORMS = {
    "75": Transform(".png", lambda image: scale(image, 0.75)),
    "125": Transform(".png", lambda image: scale(image, 1.25)),
    "jpeg": Transform(".jpg", quality=60),
    "webp": Transform(".webp", quality=60),
    "grey": Transform(".png", lambda image: image.convert("L")),
    "gif": Transform(".gif"),
    "pasted": Transform(".png", paste_on_page),
    "turn-90": Transform(".jpg", lambda image: image.rotate(90, expand=True)),
    "turn-180": Transform(".jpg", lambda image: image.rotate(180)),
    "turn-270": Transform(".jpg", lambda image: image.rotate(270, expand=True)),
    "tilt-20": Transform(".jpg", lambda image: image.rotate(20, Image.Resampling.BICUBIC, True)),
    "12mp": Transform(".jpg", scale_to_12_megapixels),
}


def derive(source: Path, name: str, output: Path) -> None:
    transform, folder = TRANSFORMS[name], output / f"{source.name}-{name}"
    folder.mkdir(parents=True, exist_ok=True)
    cases = [json.loads(line) for line in (source / "cases.jsonl").read_text().splitlines()]
    for case in cases:
        image = transform.apply(Image.open(source / case["file"]).convert("RGB"))
        case["file"] = Path(case["file"]).stem + transform.suffix
        image.save(folder / case["file"], quality=transform.quality, compress_level=1)
    (folder / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder with a cases.jsonl")
    parser.add_argument("output", type=Path, help="the folder in which to create the copies")
    parser.add_argument("transforms", nargs="+", choices=TRANSFORMS)
    args = parser.parse_args()
    for name in args.transforms:
        derive(args.source, name, args.output)


if __name__ == "__main__":
    main()
