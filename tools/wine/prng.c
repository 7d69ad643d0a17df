/* Stands in for bcryptprimitives.dll, which Rust's standard library imports and Wine 8 lacks. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T length) {
    return RtlGenRandom(buffer, length);
}
