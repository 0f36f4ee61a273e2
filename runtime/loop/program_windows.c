/* Neither a pipe nor a process can be waited for beside sockets. So the channels are files with no
 * name, which are read once the program has ended, and a timer looks for that. */
#include "loop/program.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/windows/handle.h"
#include "base/windows_rules.h"

enum {
    STANDARD_COUNT = E2B__CHANNEL_ERR + 1,
    PAUSE_MS = 5,
    MOST_READ_AT_ONCE = 256 * 1024,
    /* So that one that prints for ever is noticed before the disk is full. */
    MOST_UNREAD = 1 << 30,
    LONGEST_DEATH_MS = 5000
};

static HANDLE process_of(const e2b__program *program) {
    return (HANDLE)(intptr_t)program->id;
}

/* Its job lets us end its children with it. */
static bool create(e2b__program *program, wchar_t *path, wchar_t *line, wchar_t *variables,
                   STARTUPINFOEXW *start) {
    const DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP |
                        CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION made;
    program->group = CreateJobObjectW(NULL, NULL);
    if (!program->group || !CreateProcessW(path, line, NULL, NULL, TRUE, flags, variables, NULL,
                                           &start->StartupInfo, &made)) {
        e2b__set_errno(GetLastError());
        return false;
    }
    AssignProcessToJobObject(program->group, made.hProcess);
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    program->id = (intptr_t)made.hProcess;
    return true;
}

static bool create_from_lists(e2b__program *program, const char *const *words,
                              const char *const *variables, STARTUPINFOEXW *start) {
    e2b__buffer line = {0};
    e2b__buffer block = {0};
    for (const char *const *word = words; *word; word++) {
        e2b__windows_add_word(&line, *word);
    }
    for (; *variables; variables++) {
        e2b__buffer_add(&block, *variables, strlen(*variables) + 1);
    }
    e2b__buffer_add_char(&block, '\0');
    wchar_t *path = e2b__widen(words[0]);
    wchar_t *wide_line = line.failed ? NULL : e2b__widen(line.data);
    wchar_t *wide_block = block.failed ? NULL : e2b__widen_part(block.data, block.size);
    bool is_made =
        path && wide_line && wide_block && create(program, path, wide_line, wide_block, start);
    free(path);
    free(wide_line);
    free(wide_block);
    e2b__buffer_release(&line);
    e2b__buffer_release(&block);
    return is_made;
}

static bool spawn(e2b__program *program, HANDLE *far_ends, const char *const *words,
                  const char *const *variables) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = far_ends[E2B__CHANNEL_IN],
                             .hStdOutput = far_ends[E2B__CHANNEL_OUT],
                             .hStdError = far_ends[E2B__CHANNEL_ERR]},
                            malloc(size)};
    bool is_made = false;
    if (start.lpAttributeList &&
        InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size)) {
        is_made =
            UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      far_ends, STANDARD_COUNT * sizeof *far_ends, NULL, NULL) &&
            create_from_lists(program, words, variables, &start);
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    return is_made;
}

static e2b_status open_channel(e2b__program *program, int channel, HANDLE *far_end,
                               e2b_error *error) {
    int fd = program->output_file;
    if (channel != E2B__CHANNEL_OUT || fd <= 0) {
        E2B__TRY(e2b__local_spool(&program->channels[channel].fd, error));
        fd = program->channels[channel].fd;
    }
    if (channel == E2B__CHANNEL_IN &&
        (!e2b__local_write(fd, program->input.data, program->input.size) ||
         lseek(fd, 0, SEEK_SET) != 0)) {
        return E2B__FAIL_ERRNO(error, "write a temporary file (see TMPDIR)");
    }
    HANDLE self = GetCurrentProcess();
    if (!DuplicateHandle(self, e2b__handle_of(fd), self, far_end, 0, TRUE, DUPLICATE_SAME_ACCESS)) {
        e2b__set_errno(GetLastError());
        return E2B__FAIL_ERRNO(error, "pass a file to a program");
    }
    return E2B_OK;
}

static void on_timer(e2b__timer *timer) {
    e2b__program *program = E2B__CONTAINER_OF(timer, e2b__program, look);
    program->wake(program);
}

e2b_status e2b__program_start(e2b__program *program, e2b__loop *loop, const char *const *words,
                              const char *const *variables, e2b_error *error) {
    program->loop = loop;
    program->look.fire = on_timer;
    for (int i = 0; i < E2B__CHANNEL_COUNT; i++) {
        program->channels[i] = (e2b__program_channel){.program = program, .fd = -1};
    }
    HANDLE far_ends[STANDARD_COUNT] = {0};
    e2b_status status = E2B_OK;
    for (int i = 0; status == E2B_OK && i < STANDARD_COUNT; i++) {
        status = open_channel(program, i, &far_ends[i], error);
    }
    if (status == E2B_OK && !spawn(program, far_ends, words, variables)) {
        status = e2b__local_failure(error, "run", words[0]);
    }
    for (int i = 0; i < STANDARD_COUNT; i++) {
        e2b__handle_close(far_ends[i]);
    }
    e2b__local_close(&program->channels[E2B__CHANNEL_IN].fd);
    return status;
}

static e2b_status drain(e2b__program_channel *channel, e2b_error *error) {
    size_t before = channel->received.size;
    char *room = e2b__buffer_extend(&channel->received, MOST_READ_AT_ONCE);
    if (!room) {
        return E2B__FAIL_MEMORY(error);
    }
    ssize_t count = pread(channel->fd, room, MOST_READ_AT_ONCE, (int64_t)before);
    e2b__buffer_truncate(&channel->received, before + (count > 0 ? (size_t)count : 0));
    if (count < MOST_READ_AT_ONCE) {
        e2b__local_close(&channel->fd);
    }
    return count < 0 ? E2B__FAIL_ERRNO(error, "read from a program") : E2B_OK;
}

static e2b_status check_size(const e2b__program_channel *channel, e2b_error *error) {
    LARGE_INTEGER size;
    return GetFileSizeEx(e2b__handle_of(channel->fd), &size) && size.QuadPart > MOST_UNREAD
               ? E2B__FAIL(error, E2B_ERROR_LIMIT, "a program printed more than 1 GiB")
               : E2B_OK;
}

e2b_status e2b__program_pump(e2b__program *program, bool *is_silent, e2b_error *error) {
    bool has_ended = e2b__program_reap(program);
    *is_silent = has_ended;
    for (int i = 0; i < E2B__CHANNEL_COUNT; i++) {
        e2b__program_channel *channel = &program->channels[i];
        if (channel->fd >= 0) {
            E2B__TRY(has_ended ? drain(channel, error) : check_size(channel, error));
        }
        *is_silent &= channel->fd < 0;
    }
    e2b__timer_set(&program->loop->timers, &program->look,
                   *is_silent ? E2B__NEVER : e2b__after(e2b__now(), has_ended ? 0 : PAUSE_MS));
    return E2B_OK;
}

static bool reap(e2b__program *program, DWORD wait_ms) {
    DWORD code;
    if (WaitForSingleObject(process_of(program), wait_ms) == WAIT_TIMEOUT) {
        return false;
    }
    /* A crash has a code beyond those of any exit. */
    program->exit_code = !GetExitCodeProcess(process_of(program), &code) ? E2B__EXIT_UNKNOWN
                         : code <= UCHAR_MAX                             ? (int)code
                                                                         : E2B__EXIT_SIGNAL;
    CloseHandle(process_of(program));
    program->id = 0;
    return true;
}

bool e2b__program_reap(e2b__program *program) {
    return program->id == 0 || reap(program, 0);
}

void e2b__program_release(e2b__program *program) {
    if (!e2b__program_reap(program)) {
        TerminateJobObject(program->group, E2B__EXIT_SIGNAL);
        TerminateProcess(process_of(program), E2B__EXIT_SIGNAL);
        if (!reap(program, LONGEST_DEATH_MS)) {
            CloseHandle(process_of(program));
            program->id = 0;
        }
    }
    e2b__handle_close(program->group);
    program->group = NULL;
    for (int i = 0; program->loop && i < E2B__CHANNEL_COUNT; i++) {
        e2b__local_close(&program->channels[i].fd);
        e2b__buffer_release(&program->channels[i].received);
    }
    if (program->loop) {
        e2b__timer_set(&program->loop->timers, &program->look, E2B__NEVER);
    }
    program->loop = NULL;
}
