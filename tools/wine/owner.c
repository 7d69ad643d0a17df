/* Puts a file's bytes on the Windows clipboard, and keeps them there until it is ended.
 *
 *   owner.exe FORMAT FILE [BUSY_MS [MARK]]
 *
 * FORMAT is a number or a name. For BUSY_MS the clipboard is left open, so that others cannot
 * use it. FILE "-" promises the content and never delivers it. MARK names one more format,
 * which holds a zero. */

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

int main(int count, char **arguments) {
    if (count < 3) return 2;
    UINT format = atoi(arguments[1]);
    if (!format) format = RegisterClipboardFormatA(arguments[1]);
    int is_silent = strcmp(arguments[2], "-") == 0;

    HWND window = CreateWindowA("STATIC", "", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    while (!OpenClipboard(window)) Sleep(10);
    EmptyClipboard();
    SetClipboardData(format, is_silent ? NULL : load(arguments[2]));
    if (count > 4) SetClipboardData(RegisterClipboardFormatA(arguments[4]), GlobalAlloc(GHND, 4));
    if (count < 4) CloseClipboard();
    puts("ready");
    fflush(stdout);
    if (count >= 4) {
        Sleep(atoi(arguments[3]));
        CloseClipboard();
    }

    if (is_silent) Sleep(INFINITE);
    MSG message;
    while (GetMessageA(&message, NULL, 0, 0) > 0) DispatchMessageA(&message);
    return 0;
}
