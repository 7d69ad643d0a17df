#!/usr/bin/env python3
"""Builds snapdoku for Windows, and checks its clipboard, window and screen under Wine.

Needs Debian's wine, wine64, gcc-mingw-w64-x86-64-win32, xvfb, xdotool and imagemagick, and
either Rust's x86_64-pc-windows-gnu target or its rust-src component.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = "x86_64-pc-windows-gnu"
BUILD = HERE.parent.parent / "target" / "wine"
BINARIES = BUILD / TARGET / "debug"
SNAPDOKU = ["wine", str(BINARIES / "snapdoku.exe")]

CLUES = "....6...6124.15....6......324.6....1"
SOLUTION = "241563536124415632362415153246624351"
CF_DIB, CF_UNICODETEXT, CF_HDROP, CF_DIBV5 = "8", "13", "15", "17"
BI_RGB, BI_BITFIELDS = 0, 3
COLOUR_MASKS = struct.pack("<3I", 0xFF0000, 0xFF00, 0xFF)
# The colour of solved digits in the light theme, including the window's tint.
BLUE = bytes.fromhex("1362e7")
# The puzzle's 23 solved digits cover at least this many pixels.
MIN_BLUE_PIXELS = 2000
TIMEOUT_SECONDS = 60
SECRET_FORMATS = [
    "ExcludeClipboardContentFromMonitorProcessing",
    "Clipboard Viewer Ignore",
    "CanIncludeInClipboardHistory",
]

failures: list[str] = []


def output(*command: str) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def build() -> None:
    cargo = ["cargo", "build", "--target", TARGET, "--target-dir", str(BUILD)]
    cargo += ["--manifest-path", str(HERE.parent.parent / "Cargo.toml")]
    cargo += ["--config", "profile.dev.package.snapdoku.opt-level=1"]
    environment = dict(os.environ)
    libraries = output("rustc", "--print", "target-libdir", "--target", TARGET)
    if not Path(libraries.decode().strip()).is_dir():
        cargo.append("-Zbuild-std")
        environment["RUSTC_BOOTSTRAP"] = "1"
    subprocess.run(cargo, check=True, env=environment)

    gcc = "x86_64-w64-mingw32-gcc"
    output(gcc, str(HERE / "owner.c"), "-o", str(BINARIES / "owner.exe"))
    library = str(BINARIES / "bcryptprimitives.dll")
    output(gcc, "-shared", str(HERE / "prng.c"), "-ladvapi32", "-o", library)


@contextmanager
def running(*command: str) -> Iterator["subprocess.Popen[str]"]:
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def next_line(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    return process.stdout.readline().strip()


@contextmanager
def clipboard(format_name: str, content: bytes | None, *options: str) -> Iterator[None]:
    """Keeps `content` on the clipboard, using owner.c. None is announced but never delivered."""
    Path("content").write_bytes(content or b"")
    file = "-" if content is None else "content"
    with running("wine", str(BINARIES / "owner.exe"), format_name, file, *options) as owner:
        next_line(owner)
        yield


def report(name: str, passed: bool, detail: object = "") -> None:
    print(f"ok      {name}" if passed else f"FAILED  {name}: {detail}", flush=True)
    if not passed:
        failures.append(name)


def expect(name: str, words: str, *arguments: str) -> None:
    """Runs snapdoku with `arguments`, and reports whether its output contains `words`."""
    command = [*SNAPDOKU, "--format", "line", *arguments]
    run = subprocess.run(command, capture_output=True, timeout=TIMEOUT_SECONDS, check=False)
    report(name, words.encode() in run.stdout + run.stderr, run)


def bitmaps() -> Iterator[tuple[str, str, bytes]]:
    """Yields (name, clipboard format, content) for each kind of bitmap that programs copy."""
    width, height = map(int, output("identify", "-format", "%w %h", "puzzle.png").split())

    def pixels(layout: str, *options: str) -> bytes:
        return output("convert", "puzzle.png", *options, "-depth", "8", f"{layout}:-")

    def header(length: int, bits: int, compression: int, rows: int = height) -> bytes:
        size = width * height * bits // 8
        return struct.pack("<I2i2H2I16x", length, width, rows, 1, bits, compression, size)

    def v5(compression: int) -> bytes:
        masks = COLOUR_MASKS + struct.pack("<I", 0xFF000000)
        return (header(124, 32, compression) + masks + b"BGRs").ljust(124, b"\0")

    assert width % 4 == 0, "the rows would need padding"
    opaque = pixels("bgra", "-flip")
    clear = pixels("bgra", "-flip", "-alpha", "transparent")
    greys = b"".join(bytes([level, level, level, 0]) for level in range(256))
    yield "24 bits", CF_DIB, header(40, 24, BI_RGB) + pixels("bgr", "-flip")
    yield "8 bits", CF_DIB, header(40, 8, BI_RGB) + greys + pixels("gray", "-flip")
    yield "32 bits, alpha zero", CF_DIB, header(40, 32, BI_RGB) + clear
    yield "32 bits, top down", CF_DIB, header(40, 32, BI_RGB, -height) + pixels("bgra")
    yield "bit fields", CF_DIB, header(40, 32, BI_BITFIELDS) + COLOUR_MASKS + opaque
    yield (
        "V5 bit fields, masks repeated",
        CF_DIBV5,
        v5(BI_BITFIELDS) + COLOUR_MASKS + opaque,
    )
    yield "V5 bit fields, masks once", CF_DIBV5, v5(BI_BITFIELDS) + opaque
    yield "V5 bit fields, alpha zero", CF_DIBV5, v5(BI_BITFIELDS) + COLOUR_MASKS + clear
    yield "V5 RGB with an alpha mask", CF_DIBV5, v5(BI_RGB) + opaque


def check_clipboard(png: bytes) -> None:
    expect("an empty clipboard", "The clipboard is empty")
    path = f"Z:{Path('puzzle.png').resolve()}\0\0".replace("/", "\\")
    file_list = struct.pack("<5I", 20, 0, 0, 0, 1) + path.encode("utf-16-le")
    for name, format_name, content in [
        ("PNG", "PNG", png),
        ("text", CF_UNICODETEXT, f"{CLUES}\0".encode("utf-16-le")),
        ("a copied file", CF_HDROP, file_list),
        *bitmaps(),
    ]:
        with clipboard(format_name, content):
            expect(name, SOLUTION)
    with clipboard("PNG", png, "1500"):
        expect("a busy clipboard", SOLUTION)
    with clipboard("PNG", None):
        expect("an unresponsive owner", "is not responding")

    with running(*SNAPDOKU, "watch", "--format", "line") as watch:
        time.sleep(2)
        swap = str.maketrans("12", "21")
        expect("--copy", SOLUTION.translate(swap), CLUES.translate(swap), "--copy")
        expect("the copy outlives the command", SOLUTION.translate(swap))
        secret = f"{CLUES.translate(swap)}\0".encode("utf-16-le")
        for secret_format in SECRET_FORMATS:
            with clipboard(CF_UNICODETEXT, secret, "0", secret_format):
                time.sleep(1)
        with clipboard("PNG", png):
            line = next_line(watch)
        report("watch ignores its own copy and secrets", line == SOLUTION, line)


def find_window(title: str) -> str:
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title]
    return output("timeout", str(TIMEOUT_SECONDS), *search).decode().split()[0]


def press_escape(window: str) -> None:
    output("xdotool", "windowfocus", "--sync", window, "sleep", "0.5", "key", "Escape")


def check_window(png: bytes) -> None:
    with clipboard("PNG", png), running(*SNAPDOKU) as snapdoku:
        window = find_window("^snapdoku - Solved")
        time.sleep(1)
        blue = output("import", "-window", window, "-depth", "8", "rgb:-").count(BLUE)
        report("blue digits in the window", blue > MIN_BLUE_PIXELS, blue)
        press_escape(window)
        report("Esc closes the window", snapdoku.wait(TIMEOUT_SECONDS) == 0)

    # `start` gives it a console of its own, as a double click does.
    start = ["wine", "start", "/wait", "/unix", SNAPDOKU[1]]
    with clipboard("Foreign", b"."), running(*start) as snapdoku:
        window = find_window("^snapdoku - Welcome")
        output("xdotool", "windowfocus", "--sync", window, "sleep", "0.5", "key", "alt+F4")
        report("Alt+F4 closes the welcome screen", snapdoku.wait(TIMEOUT_SECONDS) == 2)


def geometry(window: str) -> dict[str, int]:
    lines = output("xdotool", "getwindowgeometry", "--shell", window).decode().split()
    return {name: int(value) for name, value in (line.split("=") for line in lines)}


def check_screen() -> None:
    with running("display", "-borderwidth", "0", "-geometry", "+40+60", "puzzle.png"):
        game = geometry(find_window("puzzle.png"))
        time.sleep(1)
        expect("--screen", SOLUTION, "--screen")
        with running(*SNAPDOKU, "--screen") as snapdoku:
            window = find_window("^snapdoku - Solved")
            time.sleep(2)
            own = geometry(window)
            report(
                "the window is beside the board", own["X"] > game["X"] + 0.94 * game["WIDTH"], own
            )
            answer = [str(own["WIDTH"] // 9), str(own["HEIGHT"] * 87 // 100)]
            output("xdotool", "mousemove", "--window", window, *answer, "click", "1")
            report("an instant click is seen", bool(find_window("^snapdoku - 23 cells")))
            press_escape(window)
            snapdoku.wait(TIMEOUT_SECONDS)


def main() -> int:
    build()
    with (
        tempfile.TemporaryDirectory() as folder,
        running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24") as server,
    ):
        os.chdir(folder)
        os.environ.update(
            DISPLAY=f":{next_line(server)}",
            WINEPREFIX=str(BUILD / "prefix"),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree=;mshtml=",
        )
        # An idle shell initialises Wine, and keeps its clipboard alive between programs.
        with running("wine", "cmd") as shell:
            next_line(shell)
            output(*SNAPDOKU, "play", CLUES, "-o", "puzzle.png")
            png = Path("puzzle.png").read_bytes()
            check_clipboard(png)
            check_window(png)
            check_screen()
        output("wineserver", "--wait")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
