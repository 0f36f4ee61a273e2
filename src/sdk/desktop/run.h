/* What the desktop's calls share. Each is one run of a script from guest/desktop/. */
#ifndef E2B_SDK_DESKTOP_RUN_H
#define E2B_SDK_DESKTOP_RUN_H

#include "sdk/process/script.h"

#include <e2b/desktop.h>

typedef struct e2b__desktop_run {
    e2b__task task;
    const char *script;
    /* Makes the result from what the script printed, which the reply owns. May be NULL. */
    e2b_status (*read)(e2b__task *task, e2b_bytes printed);
    /* A failure on the way then leaves no doubt. */
    bool only_looks;
    /* Set by e2b__desktop_add and the run itself. */
    e2b__buffer arguments;
    uint32_t pid;
} e2b__desktop_run;

/* Checks the input that is passed to e2b__desktop_start_run, and adds the script's arguments. */
typedef e2b_status e2b__desktop_prepare_fn(e2b__desktop_run *run, const void *input);

/* `prepare` is called before it returns. */
e2b_status e2b__desktop_start_run(const e2b_sandbox *sandbox, e2b__desktop_prepare_fn *prepare,
                                  const void *input, e2b__listener listener, e2b_error *error);
/* The text is borrowed, and NULL is empty. */
void e2b__desktop_add(e2b__desktop_run *run, const char *text);
void e2b__desktop_add_number(e2b__desktop_run *run, int64_t number);

/* Refuses a text that is missing, empty, not UTF-8 or too long for a script. */
e2b_status e2b__desktop_check_text(const char *text, const e2b__path *path, e2b_error *error);
/* Reads `count` numbers, each with a space after it, and moves past them. */
e2b_status e2b__desktop_read_numbers(const char **text, int32_t *numbers, size_t count,
                                     e2b_error *error);

enum {
    /* In bytes. Linux takes 128 KiB in one variable. */
    E2B__DESKTOP_LONGEST_TEXT = 100000
};

#endif
