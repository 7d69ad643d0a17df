
## The clipboard

platform-clipboard-no-display = There is no display, so the clipboard is not available. Run snapdoku on a desktop, or use a file instead.
platform-clipboard-empty = The clipboard is empty. Copy a screenshot of the puzzle first.
platform-clipboard-nothing-usable = The clipboard holds no image, file or text. Copy a screenshot of the puzzle first.
platform-clipboard-timeout = The program that you copied from is not responding. Copy the puzzle again.
# $limit is a number of mebibytes.
platform-clipboard-too-large = The clipboard holds more than the limit of { $limit } MiB. Copy a smaller area.
platform-clipboard-keeps-changing = The clipboard kept changing while it was being read. Copy the puzzle again.
platform-clipboard-copy-rejected = The desktop did not accept the copy. Try again, or save to a file instead.
platform-clipboard-display-server = The desktop did not give access to the clipboard. Try again, or use a file instead.
# $reason is the operating system's own error message.
platform-clipboard-system = The clipboard could not be used ({ $reason }). Try again, or use a file instead.

## Reading the screen with --screen

platform-screen-no-display = There is no display, so there is no screen to read. Run snapdoku on a desktop, or use a file instead.
platform-screen-denied-portal = snapdoku is not allowed to read the screen. Allow it in the desktop's dialog, or with `flatpak permission-set screenshot screenshot '' yes`, and try again.
# Use the names that macOS shows in your language.
platform-screen-denied-macos = snapdoku is not allowed to read the screen. In System Settings, open Privacy & Security, then Screen & System Audio Recording. Allow snapdoku or the program that starts it, and try again.
platform-screen-pixel-format = The screen uses a colour format that snapdoku cannot read. Copy a screenshot and run snapdoku without --screen.
platform-screen-display-server = The desktop did not provide an image of the screen. Copy a screenshot and run snapdoku without --screen.
# The desktop portal is the Linux service that takes screenshots. $reason is its own error message.
platform-screen-portal = The desktop portal could not take a screenshot ({ $reason }). Copy a screenshot yourself and run snapdoku without --screen.
# $reason is the operating system's own error message.
platform-screen-system = The screen could not be read ({ $reason }). Copy a screenshot and run snapdoku without --screen.

## The Windows Subsystem for Linux

platform-wsl-advice = Under WSL, snapdoku cannot reach the Windows clipboard or screen. Run the Windows build, snapdoku.exe, or save a screenshot and give its path under /mnt/c.
