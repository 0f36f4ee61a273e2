/* The channels are socket pairs. Unlike a pipe, one is written to without a SIGPIPE, and its end is
 * seen even if a forked child of the host still holds it. */
/* For posix_spawn_file_actions_addclosefrom_np. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "loop/program.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "loop/network.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_READ_AT_ONCE = 256 * 1024
};

/* This and the next two return an error number, as posix_spawn does. */
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
#define CLOSES_THE_REST POSIX_SPAWN_CLOEXEC_DEFAULT
static int close_the_rest(posix_spawn_file_actions_t *actions) {
    (void)actions;
    return 0;
}
#elif defined __GLIBC__ && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34)
#define CLOSES_THE_REST 0
static int close_the_rest(posix_spawn_file_actions_t *actions) {
    return posix_spawn_file_actions_addclosefrom_np(actions, E2B__CHANNEL_COUNT);
}
#else
#define CLOSES_THE_REST 0
static int close_the_rest(posix_spawn_file_actions_t *actions) {
    DIR *open_ones = opendir("/dev/fd");
    if (!open_ones) {
        return errno == ENOENT ? 0 : errno;
    }
    int failure = 0;
    for (const struct dirent *entry; !failure && (entry = readdir(open_ones));) {
        int fd = (int)strtol(entry->d_name, NULL, 10);
        failure = fd < E2B__CHANNEL_COUNT ? 0 : posix_spawn_file_actions_addclose(actions, fd);
    }
    closedir(open_ones);
    return failure;
}
#endif

/* In a group of its own, a terminal's signals pass it by, and ours reach its children. */
static int spawn_afresh(e2b__program *program, const posix_spawn_file_actions_t *actions,
                        const char *const *words, const char *const *variables) {
    posix_spawnattr_t attributes;
    int failure = posix_spawnattr_init(&attributes);
    if (failure) {
        return failure;
    }
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP | CLOSES_THE_REST);
    pid_t id;
    failure = posix_spawn(&id, words[0], actions, &attributes, (char *const *)words,
                          (char *const *)variables);
    program->id = failure ? 0 : id;
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static int spawn(e2b__program *program, const int *far_ends, const char *const *words,
                 const char *const *variables) {
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) {
        return failure;
    }
    for (int i = 0; !failure && i < E2B__CHANNEL_COUNT; i++) {
        failure = posix_spawn_file_actions_adddup2(&actions, far_ends[i], i);
    }
    failure = failure ? failure : close_the_rest(&actions);
    failure = failure ? failure : spawn_afresh(program, &actions, words, variables);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Returns the program's end, or -1. Its number is above those that the ends are moved to, even in a
 * host that has closed its standard streams. */
static int open_channel(e2b__program *program, int channel) {
    if (channel == E2B__CHANNEL_OUT && program->output_file > 0) {
        return fcntl(program->output_file, F_DUPFD_CLOEXEC, E2B__CHANNEL_COUNT);
    }
    int pair[2];
    if (!e2b__network_pair(pair)) {
        return -1;
    }
    program->channels[channel].fd = pair[0];
    int far_end = fcntl(pair[1], F_DUPFD_CLOEXEC, E2B__CHANNEL_COUNT);
    e2b__local_close(&pair[1]);
    return far_end;
}

static void on_alarm(e2b__alarm *alarm) {
    e2b__program *program = E2B__CONTAINER_OF(alarm, e2b__program_channel, alarm)->program;
    program->wake(program);
}

e2b_status e2b__program_start(e2b__program *program, e2b__loop *loop, const char *const *words,
                              const char *const *variables, e2b_error *error) {
    program->loop = loop;
    int far_ends[E2B__CHANNEL_COUNT];
    int failure = 0;
    for (int i = 0; i < E2B__CHANNEL_COUNT; i++) {
        program->channels[i] = (e2b__program_channel){
            .alarm = {.fire = on_alarm, .is_for_socket = true}, .program = program, .fd = -1};
        far_ends[i] = open_channel(program, i);
        failure = far_ends[i] < 0 ? errno : failure;
    }
    failure = failure ? failure : spawn(program, far_ends, words, variables);
    for (int i = 0; i < E2B__CHANNEL_COUNT; i++) {
        e2b__local_close(&far_ends[i]);
    }
    errno = failure;
    return failure ? e2b__local_failure(error, "run", words[0]) : E2B_OK;
}

static void close_channel(e2b__program_channel *channel) {
    e2b__loop_clear_alarm(channel->program->loop, &channel->alarm);
    e2b__local_close(&channel->fd);
}

/* A program may stop reading. Its exit code then says whether that was a failure. */
static e2b_status feed(e2b__program_channel *channel, e2b_error *error) {
    e2b_bytes *input = &channel->program->input;
    ssize_t count = input->size ? e2b__network_send(channel->fd, input->data, input->size) : 0;
    if (count > 0) {
        *input = (e2b_bytes){input->data + count, input->size - (size_t)count};
    }
    if (input->size == 0 ||
        (count < 0 && (errno == EPIPE || errno == ECONNRESET || errno == ENOTCONN))) {
        shutdown(channel->fd, SHUT_WR);
        close_channel(channel);
        return E2B_OK;
    }
    return count >= 0 || errno == EAGAIN ? E2B_OK : E2B__FAIL_ERRNO(error, "write to a program");
}

static e2b_status drain(e2b__program_channel *channel, e2b_error *error) {
    char piece[16 * 1024];
    ssize_t count = 1;
    for (size_t total = 0; count > 0 && total < MOST_READ_AT_ONCE; total += sizeof piece) {
        count = e2b__network_receive(channel->fd, piece, sizeof piece);
        if (count < 0 && errno != EAGAIN) {
            return E2B__FAIL_ERRNO(error, "read from a program");
        }
        e2b__buffer_add(&channel->received, piece, count > 0 ? (size_t)count : 0);
    }
    if (count == 0) {
        close_channel(channel);
    }
    return channel->received.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

e2b_status e2b__program_pump(e2b__program *program, bool *is_silent, e2b_error *error) {
    *is_silent = true;
    for (int i = 0; i < E2B__CHANNEL_COUNT; i++) {
        e2b__program_channel *channel = &program->channels[i];
        bool is_input = i == E2B__CHANNEL_IN;
        if (channel->fd >= 0) {
            E2B__TRY(is_input ? feed(channel, error) : drain(channel, error));
        }
        if (channel->fd >= 0) {
            *is_silent = false;
            E2B__TRY(e2b__loop_set_alarm(program->loop, &channel->alarm, channel->fd,
                                         is_input ? E2B__WRITABLE : E2B__READABLE, error));
        }
    }
    return E2B_OK;
}

static bool reap(e2b__program *program, int options) {
    int status;
    pid_t found;
    do {
        found = waitpid((pid_t)program->id, &status, options);
    } while (found < 0 && errno == EINTR);
    if (found == 0) {
        return false;
    }
    program->id = 0;
    if (found < 0) {
        program->exit_code = E2B__EXIT_UNKNOWN;
    } else {
        program->exit_code =
            WIFEXITED(status) ? WEXITSTATUS(status) : E2B__EXIT_SIGNAL + WTERMSIG(status);
    }
    return true;
}

bool e2b__program_reap(e2b__program *program) {
    return program->id == 0 || reap(program, WNOHANG);
}

void e2b__program_release(e2b__program *program) {
    /* Only while it is our child is its id sure to be its own. */
    if (!e2b__program_reap(program) && kill(-(pid_t)program->id, SIGKILL) == 0) {
        reap(program, 0);
    }
    for (int i = 0; program->loop && i < E2B__CHANNEL_COUNT; i++) {
        close_channel(&program->channels[i]);
        e2b__buffer_release(&program->channels[i].received);
    }
    program->loop = NULL;
}
