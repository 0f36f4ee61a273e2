/* Jobs: commands whose output and exit code are kept inside the sandbox, so that any process can
 * read them later, whatever became of the one that started them. <e2b/sandbox.h> has the rules of
 * ownership. The sandbox needs bash, and GNU's, BusyBox's or uutils' utilities. */
#ifndef E2B_JOB_H
#define E2B_JOB_H

#include <e2b/command.h>
#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

typedef enum e2b_job_state {
    E2B_JOB_RUNNING = 0,
    E2B_JOB_EXITED,
    E2B_JOB_KILLED,
    E2B_JOB_TIMED_OUT,
    E2B_JOB_LOST /* It is gone and left no exit code, as after a cold boot. */
} e2b_job_state;

typedef struct e2b_job_info {
    const char *id;
    const char *command;
    int64_t started_at; /* Unix seconds, by the sandbox's clock. */
    e2b_job_state state;
    /* As a shell gives it, so 128 plus the number of a signal. -1 if it runs or is lost. */
    int32_t exit_code;
    bool is_interactive;
    /* All its output is then in `out`, as the terminal got it: see e2b_terminal_render. */
    bool has_terminal;
} e2b_job_info;

typedef struct e2b_job_info_list {
    const e2b_job_info *items;
    size_t count;
} e2b_job_info_list;

/* Part of one channel. Offsets count from the first byte that the job ever wrote there. */
typedef struct e2b_job_output {
    /* What follows the offset that was asked for. It begins later if those bytes were dropped. */
    const char *data; /* Never NULL, and a NUL follows it. */
    size_t size;
    uint64_t offset;
    /* How many bytes have been written so far. */
    uint64_t total;
    /* The last of them, if they were asked for and are not in `data`. */
    e2b_bytes tail;
    /* How many bytes before `offset` were wanted, and had been dropped to make room. */
    uint64_t dropped;
    /* For an interactive job: up to 2 KiB of what came just before `data`. */
    e2b_bytes lead;
} e2b_job_output;

typedef struct e2b_job_report {
    e2b_job_info job;
    e2b_job_output out;
    e2b_job_output err;
    /* Output was thrown away uncounted, because the sandbox's disk was full. */
    bool has_gap;
    /* The directory that it started in, or NULL if that is its user's home. */
    const char *cwd;
    /* The output matched `until`. */
    bool matched;
} e2b_job_report;

typedef struct e2b_job_read_options {
    /* How long to wait for the job to end before reporting, or E2B_NO_TIMEOUT. */
    int64_t wait_ms;
    /* To go on from a report, pass its `offset + size`. */
    uint64_t out_offset;
    uint64_t err_offset;
    /* Most bytes of each channel from its offset: 1 MiB by default. */
    size_t limit;
    /* Most bytes from the end of each channel, beside those. */
    size_t tail;

    /* Follows the job from the offsets for as long as the call waits. Each byte comes once, though
     * the stream may drop. With E2B_STOP the call succeeds at once, with a report of what has come,
     * and the job runs on. */
    e2b_output_fn *on_output;
    /* The next `size` bytes were dropped to make room before they could be read. */
    void (*on_dropped)(void *context, e2b_channel channel, uint64_t size);
    void *context;
    /* As for a command: set it if `on_output` may pause or is slow. */
    bool may_pause;

    /* A regular expression, as in Perl but with no lookarounds or backreferences. The wait ends
     * once either channel matches from its offset on, or with a terminal what a person would see.
     */
    const char *until;
    /* The wait ends once the job waits for input, or has slept in silence for about a second. */
    bool until_quiet;
    /* For a job with a terminal, `limit` and `tail` are at least this. Much of it may be redrawn.
     */
    size_t terminal_limit;
} e2b_job_read_options;

typedef struct e2b_job_options {
    const char *cwd;
    const char *user;
    e2b_string_map envs;
    /* Its standard input. By default it has none. */
    e2b_bytes input;
    /* The sandbox itself kills the job after this long. There is no limit by default. */
    int64_t timeout_ms;
    /* Bytes to keep of each channel: 16 MiB by default. Past that, the first eighth stays and the
     * oldest of the rest makes room. */
    uint64_t max_kept;
    /* What the first report holds. With a wait, a short job takes one round trip. */
    e2b_job_read_options read;
    /* From e2b_job_make_id, which then names the user too. If that job exists, it is only read. */
    const char *id;
    /* Once it has ended, its records may go to make room for those of later such jobs. */
    bool auto_remove;
    /* Its input stays open after `input`, for e2b_job_input. */
    bool interactive;
    /* It runs on a terminal of 120 columns, which makes it interactive too. */
    bool terminal;
} e2b_job_options;

/* Those that are given take effect in this order. With none, the call only reads. */
typedef struct e2b_job_input_options {
    /* Such as "INT" or "SIGINT", for a terminal's foreground processes or else the job's group. */
    const char *signal;
    e2b_bytes text;
    /* Closes its input. On a terminal it types Ctrl-D, and more may follow. */
    bool eof;
    /* Its offsets are ignored. If anything is sent, `until` sees only what is printed after that.
     */
    e2b_job_read_options read;
} e2b_job_input_options;

typedef void e2b_job_done(void *context, e2b_job_report *report, const e2b_error *error);
typedef void e2b_job_list_done(void *context, e2b_job_info_list *jobs, const e2b_error *error);

/* An id for a job that has yet to be started as `user`, which may be NULL. With it you can find the
 * job whatever becomes of the call that starts it. It makes no request. Free it with e2b_free. */
E2B_API e2b_status e2b_job_make_id(const char *user, char **id, e2b_error *error);

/* Starts a line in a login shell. The job ends with that shell, even if a background child lives
 * on. It is never started twice, however its stream breaks; if no report can be had, the error's
 * message has its id. */
E2B_API e2b_status e2b_job_start(const e2b_sandbox *sandbox, const char *line,
                                 const e2b_job_options *options, e2b_job_report **report,
                                 e2b_error *error);
E2B_API e2b_status e2b_job_start_async(const e2b_sandbox *sandbox, const char *line,
                                       const e2b_job_options *options, e2b_job_done *done,
                                       void *context, e2b_call **call, e2b_error *error);

/* Its state and output. This and the next two give E2B_ERROR_NOT_FOUND for an unknown id. */
E2B_API e2b_status e2b_job_read(const e2b_sandbox *sandbox, const char *id,
                                const e2b_job_read_options *options, e2b_job_report **report,
                                e2b_error *error);
E2B_API e2b_status e2b_job_read_async(const e2b_sandbox *sandbox, const char *id,
                                      const e2b_job_read_options *options, e2b_job_done *done,
                                      void *context, e2b_call **call, e2b_error *error);

/* Sends input, which is never delivered twice, and reports the output that no start or input has
 * given yet, to this process or another. What the job does not read waits in the sandbox. It is
 * E2B_ERROR_CONFLICT to send anything to a job that has ended, or more than a signal to one whose
 * input is not open. */
E2B_API e2b_status e2b_job_input(const e2b_sandbox *sandbox, const char *id,
                                 const e2b_job_input_options *options, e2b_job_report **report,
                                 e2b_error *error);
E2B_API e2b_status e2b_job_input_async(const e2b_sandbox *sandbox, const char *id,
                                       const e2b_job_input_options *options, e2b_job_done *done,
                                       void *context, e2b_call **call, e2b_error *error);

/* The text that `output` leaves on a job's terminal: UTF-8 with no control character but tab and
 * newline, and with what was redrawn in its last state. `lead` is what came before, or empty. It is
 * left out unless `output` changes it, and completes a sequence or a character that was split. The
 * time and memory that it takes are linear in the input. Free the text with e2b_free. */
E2B_API e2b_status e2b_terminal_render(e2b_bytes lead, e2b_bytes output, char **text,
                                       e2b_error *error);

/* Kills every process that came from it, even after the job itself has ended, and then reports.
 * It reaches other users' processes if the job's user can sudo without a password, but for an
 * orphan that has lost its environment, as a daemon started through sudo has. */
E2B_API e2b_status e2b_job_kill(const e2b_sandbox *sandbox, const char *id,
                                const e2b_job_read_options *options, e2b_job_report **report,
                                e2b_error *error);
E2B_API e2b_status e2b_job_kill_async(const e2b_sandbox *sandbox, const char *id,
                                      const e2b_job_read_options *options, e2b_job_done *done,
                                      void *context, e2b_call **call, e2b_error *error);

/* The same, but a job that runs first gets a signal, as from e2b_job_input, and time to end by
 * itself. That is one of 1, 2, 3, 9, 10, 12 and 15. */
E2B_API e2b_status e2b_job_stop(const e2b_sandbox *sandbox, const char *id,
                                const e2b_stop_options *stop, const e2b_job_read_options *options,
                                e2b_job_report **report, e2b_error *error);
E2B_API e2b_status e2b_job_stop_async(const e2b_sandbox *sandbox, const char *id,
                                      const e2b_stop_options *stop,
                                      const e2b_job_read_options *options, e2b_job_done *done,
                                      void *context, e2b_call **call, e2b_error *error);

/* Deletes what is kept of it. Nothing else does, but for `auto_remove`. E2B_ERROR_CONFLICT while it
 * runs. */
E2B_API e2b_status e2b_job_remove(const e2b_sandbox *sandbox, const char *id, e2b_error *error);
E2B_API e2b_status e2b_job_remove_async(const e2b_sandbox *sandbox, const char *id, e2b_done *done,
                                        void *context, e2b_call **call, e2b_error *error);

/* The jobs that were started as `user`, or with NULL as the default user, oldest first. */
E2B_API e2b_status e2b_job_list(const e2b_sandbox *sandbox, const char *user,
                                e2b_job_info_list **jobs, e2b_error *error);
E2B_API e2b_status e2b_job_list_async(const e2b_sandbox *sandbox, const char *user,
                                      e2b_job_list_done *done, void *context, e2b_call **call,
                                      e2b_error *error);

E2B_END_DECLS

#endif
