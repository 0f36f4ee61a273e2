/* The one way to run a script of ours in a sandbox.
 *
 * The script and its arguments travel in the environment, so no process's arguments hold them, and
 * nor does envd's account of a failure to start. guest/prelude.sh, with which each script begins,
 * says what it finds there. */
#ifndef E2B_SDK_PROCESS_SCRIPT_H
#define E2B_SDK_PROCESS_SCRIPT_H

#include "sdk/process/process.h"

/* Nothing in it has to outlast e2b__script_run. */
typedef struct e2b__script {
    /* Such as e2b__guest_port, which cmake/Library.cmake makes from the files in guest/. */
    const char *text;
    /* They end with NULL, and each must be UTF-8 of less than 128 KiB. */
    const char *const *arguments;
    /* Its result tells in `has_gap` whether output was missed. Otherwise a drop is a failure. */
    bool rejoins;
    /* With no `cwd` it starts in "/", or with this where a command would. */
    bool starts_in_workdir;
    /* How soon it answers, if that is known, which sets the keepalive unless the options do. */
    int64_t wait_ms;
    /* The task resumes what its `on_output` pauses, so that is allowed though its caller blocks. */
    bool resumes_itself;
    e2b_command_options options;
} e2b__script;

#define E2B__ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A wait, whose reply is an e2b_command_result. */
e2b_status e2b__script_run(e2b__task *task, const e2b__script *script);

/* A script that does the same in fewer bytes, as a text of the task's. The sandbox needs gzip. */
const char *e2b__script_compress(e2b__task *task, const char *text);

/* The error for a script that ended with a code that it never gives on purpose. */
e2b_status e2b__script_failed(const e2b_command_result *result, e2b_error *error);
/* A number of milliseconds as a script's argument, in seconds, or "" for none. */
const char *e2b__script_seconds(e2b__task *task, int64_t milliseconds);

#endif
