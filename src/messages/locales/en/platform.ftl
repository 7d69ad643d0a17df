
## The clipboard and the screen

platform-clipboard-no-display = there is no display, so no clipboard; run this on a desktop, or name a file instead
platform-clipboard-empty = the clipboard is empty; copy a screenshot of the puzzle first
platform-clipboard-nothing-usable = the clipboard holds no picture, file or text; copy a screenshot of the puzzle first
platform-clipboard-timeout = the program that holds the clipboard does not answer; copy the puzzle again
platform-clipboard-too-large = the clipboard holds over { $limit } MiB, which is the limit; copy a smaller part
platform-clipboard-failed = the clipboard could not be used ({ $reason }); save the puzzle and name its file instead
platform-screen-no-display = there is no display, so no screen; run this on a desktop, or name a file instead
platform-screen-denied-portal = snapdoku is not allowed to read the screen; allow it in the desktop's dialog, or with `flatpak permission-set screenshot screenshot '' yes`, and run it again
platform-screen-denied-macos = snapdoku is not allowed to read the screen; allow it in System Settings, Privacy & Security, Screen & System Audio Recording, for snapdoku or the program that starts it, and run it again
platform-screen-failed = the screen could not be read ({ $reason }); copy a screenshot, and leave out --screen
platform-wsl-advice = under WSL the clipboard and the screen of Windows are out of reach; run the Windows build, snapdoku.exe, or save a screenshot and name its file, which is under /mnt/c
