#include "common/system/process.h"

#include "common/system/console_windows.h"

#include <uv.h>

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

/* The C runtime keeps the number of a stream that we were started without, but not its handle. */
static bool prepare_stream(int fd) {
    if (_get_osfhandle(fd) < 0) {
        int nothing = _open("NUL", _O_RDONLY);
        if (nothing < 0 || (nothing != fd && (_dup2(nothing, fd) != 0 || _close(nothing) != 0))) {
            return false;
        }
    }
    return _setmode(fd, _O_BINARY) >= 0;
}

bool process_prepare(void) {
    /* program.manifest asks for it. Without it, text would be altered without a word. */
    if (GetACP() != CP_UTF8) {
        (void)fputs("unsupported: this program needs the UTF-8 code page, which came with version "
                    "1903 of Windows 10\n",
                    stderr);
        return false;
    }
    _fmode = _O_BINARY;
    console_take();
    /* A browser that held our pipes open would keep an MCP client waiting. */
    uv_disable_stdio_inheritance();
    /* There is no buffering by lines. */
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    return prepare_stream(0) && prepare_stream(1) && prepare_stream(2);
}

/* Sockets have no such limit. */
void process_allow_many_descriptors(void) {
}

/* Not uv_os_unsetenv, which leaves the C runtime's copy. */
void process_forget_variable(const char *name) {
    (void)_putenv_s(name, "");
}

/* By its whole path, since a search would begin in the current folder. */
browser_command process_usual_browser(void) {
    static const char name[] = "\\rundll32.exe";
    static char program[MAX_PATH + sizeof name];
    UINT size = GetSystemDirectoryA(program, MAX_PATH);
    if (size == 0 || size >= MAX_PATH) {
        return (browser_command){0};
    }
    memcpy(program + size, name, sizeof name);
    return (browser_command){program, "url.dll,FileProtocolHandler"};
}
