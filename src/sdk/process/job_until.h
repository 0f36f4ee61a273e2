/* Looking for a caller's pattern in one channel of a job's output. */
#ifndef E2B_SDK_PROCESS_JOB_UNTIL_H
#define E2B_SDK_PROCESS_JOB_UNTIL_H

#include "sdk/text/terminal.h"
#include "text/pattern.h"

/* Zero it and set `search.pattern`. */
typedef struct e2b__until {
    e2b__pattern_search search;
    e2b__terminal terminal;
    bool has_terminal;
    bool out_of_memory;
} e2b__until;

/* From now on it looks at what a person would see. */
void e2b__until_use_terminal(e2b__until *until);
/* Output that is old cannot match, but may bear on how the rest is shown. */
void e2b__until_feed(e2b__until *until, e2b_bytes output, bool is_old);
/* Whether the output so far matches, with its unfinished line. */
bool e2b__until_matches(e2b__until *until);
void e2b__until_release(e2b__until *until);

#endif
