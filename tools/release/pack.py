"""Packs a built snapdoku into a release archive, with its launcher, manual and licence notices."""

import argparse
import json
import os
import plistlib
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ICONS = ROOT / "src/web/page"
LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name=snapdoku
Comment=Solve the sudoku on the clipboard or the screen
Exec=snapdoku
Icon=snapdoku
Categories=Game;LogicGame;
Actions=screen;

[Desktop Action screen]
Name=Read the screen
Exec=snapdoku --screen
"""


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def notices(target: str) -> str:
    """The licence texts of every crate linked for `target`, including the font's crate."""
    tree = ["cargo", "tree", "--locked", "--package=snapdoku", "--edges=normal", "--prefix=none"]
    linked = {tuple(line.split()[:2]) for line in output(*tree, f"--target={target}").splitlines()}
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--all-features", "--format-version=1")
    )
    parts = []
    for crate in metadata["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            files = sorted(Path(crate["manifest_path"]).parent.iterdir())
            texts = [
                file.read_text("utf-8", "replace")
                for file in files
                if file.is_file() and file.name.upper().startswith(LICENCE_NAMES)
            ]
            licence = crate["license"] or "see below"
            heading = f"{crate['name']} {crate['version']}: {licence}"
            origin = ", ".join(filter(None, [*crate["authors"], crate["repository"]]))
            parts.append("\n".join([heading, "=" * len(heading), origin, "", *texts]))
    return "\n\n".join(parts)


def add_linux_launcher(folder: Path) -> None:
    (folder / "snapdoku.desktop").write_text(DESKTOP_ENTRY)
    shutil.copy(ICONS / "icon.svg", folder / "snapdoku.svg")


def add_macos_launcher(folder: Path) -> None:
    contents = folder / "snapdoku.app/Contents"
    (contents / "MacOS").mkdir(parents=True)
    (contents / "Resources").mkdir()
    shutil.copy(folder / "snapdoku", contents / "MacOS")
    # An ICNS file with one 512-pixel PNG (type ic09). Each length includes its own header.
    png = (ICONS / "icon-512.png").read_bytes()
    header = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic09", len(png) + 8)
    (contents / "Resources/snapdoku.icns").write_bytes(header + png)
    names = ["CFBundleName", "CFBundleExecutable", "CFBundleIconFile", "CFBundleIdentifier"]
    properties = dict.fromkeys(names, "snapdoku") | {"CFBundlePackageType": "APPL"}
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties))


def add_windows_icon(folder: Path) -> None:
    """Adds an icon for shortcuts. Windows needs no launcher other than the program itself."""
    png = (ICONS / "icon-192.png").read_bytes()
    header = struct.pack("<3H4B2H2I", 0, 1, 1, 192, 192, 0, 0, 1, 32, len(png), 22)
    (folder / "snapdoku.ico").write_bytes(header + png)


def stage_files(folder: Path, program: Path, target: str, page: Path) -> None:
    (folder / "completions").mkdir(parents=True)
    for file in [program, page, ROOT / "README.md", *ROOT.glob("LICENSE-*")]:
        shutil.copy(file, folder)
    texts = {
        "NOTICES.txt": notices(target),
        "snapdoku.1": output(program, "man"),
    }
    for shell in ["bash", "zsh", "fish", "powershell"]:
        texts[f"completions/snapdoku.{shell}"] = output(program, "completions", shell)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    if "windows" in target:
        add_windows_icon(folder)
    elif "apple" in target:
        add_macos_launcher(folder)
    else:
        add_linux_launcher(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--target", required=True, help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--page", type=Path, default=ROOT / "target/web/snapdoku.html")
    parser.add_argument("--into", type=Path, default=ROOT / "target/dist")
    args = parser.parse_args()
    name = f"snapdoku-{args.target}"
    kind = "zip" if "windows" in args.target else "gztar"
    with tempfile.TemporaryDirectory() as scratch:
        stage_files(Path(scratch, name), args.program.resolve(), args.target, args.page)
        print(shutil.make_archive(os.fspath(args.into.resolve() / name), kind, scratch, name))


if __name__ == "__main__":
    main()
