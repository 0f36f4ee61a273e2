/* piped PROGRAM [ARGUMENT]...: runs it on Windows' own pipes, as a client or a shell there would.
 * The pipes that wine inherits from Linux can be read and written, but not asked about. */
#include <windows.h>

#include <wchar.h>

enum {
    STREAM_COUNT = 3,
    BLOCK_SIZE = 64 * 1024,
    EXIT_NOT_RUN = 127
};

typedef struct relay {
    HANDLE from;
    HANDLE to;
} relay;

static DWORD WINAPI pass_on(void *context) {
    const relay *self = context;
    char block[BLOCK_SIZE];
    DWORD count;
    while (ReadFile(self->from, block, sizeof block, &count, NULL) && count > 0 &&
           WriteFile(self->to, block, count, &count, NULL)) {
    }
    CloseHandle(self->from);
    CloseHandle(self->to);
    return 0;
}

/* Gives the program's end. A file or a console is passed on as it is, with no thread. */
static HANDLE connect_stream(DWORD name, relay *between, HANDLE *thread) {
    HANDLE ours = GetStdHandle(name);
    HANDLE read_end;
    HANDLE write_end;
    if (GetFileType(ours) != FILE_TYPE_PIPE || !CreatePipe(&read_end, &write_end, NULL, 0)) {
        return ours;
    }
    BOOL is_input = name == STD_INPUT_HANDLE;
    HANDLE theirs = is_input ? read_end : write_end;
    *between = is_input ? (relay){ours, write_end} : (relay){read_end, ours};
    SetHandleInformation(ours, HANDLE_FLAG_INHERIT, 0);
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    *thread = CreateThread(NULL, 0, pass_on, between, 0, NULL);
    return theirs;
}

static wchar_t *after_own_name(wchar_t *line) {
    wchar_t *end = wcschr(line + 1, *line == L'"' ? L'"' : L' ');
    return end ? end + 1 + wcsspn(end + 1, L" ") : line + wcslen(line);
}

int main(void) {
    static relay relays[STREAM_COUNT];
    HANDLE threads[STREAM_COUNT] = {0};
    HANDLE ends[STREAM_COUNT];
    for (DWORD i = 0; i < STREAM_COUNT; i++) {
        ends[i] = connect_stream(STD_INPUT_HANDLE - i, &relays[i], &threads[i]);
    }
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = ends[0],
                            .hStdOutput = ends[1],
                            .hStdError = ends[2]};
    PROCESS_INFORMATION program;
    if (!CreateProcessW(NULL, after_own_name(GetCommandLineW()), NULL, NULL, TRUE, 0, NULL, NULL,
                        &startup, &program)) {
        return EXIT_NOT_RUN;
    }
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (threads[i]) {
            CloseHandle(ends[i]);
        }
    }
    DWORD code = EXIT_NOT_RUN;
    WaitForSingleObject(program.hProcess, INFINITE);
    GetExitCodeProcess(program.hProcess, &code);
    for (int i = 1; i < STREAM_COUNT; i++) {
        WaitForSingleObject(threads[i], INFINITE);
    }
    /* Not exit, which would wait for the read of our own input. */
    return TerminateProcess(GetCurrentProcess(), code);
}
