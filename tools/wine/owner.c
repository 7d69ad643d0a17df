/* Puts a file's bytes on the Windows clipboard, and keeps them there until it is killed.
 *
 *   owner.exe FORMAT FILE [BUSY_MS [EXTRA_FORMAT]]
 *
 * FORMAT is a number or a name. A FILE of "-" announces the content but never delivers it.
 * BUSY_MS keeps the clipboard locked for that many milliseconds. EXTRA_FORMAT is also offered,
 * with the value zero, which is how password managers mark a secret. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static HGLOBAL load(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) exit(1);
    fseek(file, 0, SEEK_END);
    long length = ftell(file);
    rewind(file);
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, length);
    fread(GlobalLock(memory), 1, length, file);
    GlobalUnlock(memory);
    fclose(file);
    return memory;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    UINT format = atoi(argv[1]);
    if (!format) format = RegisterClipboardFormatA(argv[1]);
    int is_silent = strcmp(argv[2], "-") == 0;

    HWND window = CreateWindowA("STATIC", "", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    while (!OpenClipboard(window)) Sleep(10);
    EmptyClipboard();
    SetClipboardData(format, is_silent ? NULL : load(argv[2]));
    if (argc > 4) SetClipboardData(RegisterClipboardFormatA(argv[4]), GlobalAlloc(GHND, 4));
    if (argc < 4) CloseClipboard();
    puts("ready");
    fflush(stdout);
    if (argc >= 4) {
        Sleep(atoi(argv[3]));
        CloseClipboard();
    }

    if (is_silent) Sleep(INFINITE);
    MSG message;
    while (GetMessageA(&message, NULL, 0, 0) > 0) DispatchMessageA(&message);
    return 0;
}
