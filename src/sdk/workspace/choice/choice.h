/* What the parts of e2b__workspace_select share. */
#ifndef E2B_SDK_WORKSPACE_CHOICE_CHOICE_H
#define E2B_SDK_WORKSPACE_CHOICE_CHOICE_H

#include "base/heap.h"
#include "base/posix.h"
#include "sdk/tree/ignore.h"
#include "sdk/workspace/choice/listing.h"
#include "sdk/workspace/choice/question.h"
#include "sdk/workspace/choice/scratch.h"
#include "sdk/workspace/selection.h"

/* The part of the folder that one working tree's rules govern: the folder itself, or a repository
 * inside it. */
typedef struct e2b__scope {
    struct e2b__scope *next;
    const char *path; /* From the folder, which is "". */
    /* How to run git at its top. The directory is absolute. */
    e2b__git git;
    /* Its place in a repository, such as "web/" or "". NULL if it is in none. */
    const char *prefix;
    bool is_listed;
    e2b__listing listing;
    /* As in rules.h. Its own, which continue the others, are gathered only for the sandbox's git.
     */
    e2b__buffer outer_rules;
    e2b__buffer own_rules;
    /* What the listing does not settle. */
    e2b__question doubts;
    bool sends_history;
    /* The first tracked path that the caller's patterns left out. */
    const char *withheld;
} e2b__scope;

typedef struct e2b__candidate {
    e2b__selected entry;
    struct e2b__candidate *parent;
    struct e2b__candidate *next; /* On its level. */
    e2b__scope *scope;           /* For a directory that has been settled, that of its contents. */
    e2b__listed listed;
    bool is_history;
    bool is_ignored;  /* By git's rules. */
    bool is_named;    /* By patterns as in .dockerignore. */
    bool is_excluded; /* By `exclude`. */
    bool is_chosen;
} e2b__candidate;

typedef struct e2b__choice {
    e2b__task task;
    e2b__selection *selection;
    e2b__arena *selection_arena;
    const char *user;
    int top;
    const char *lacks_git; /* Why, or NULL. */
    bool has_asked_sandbox;
    bool replaces_git_rules;
    e2b__ignore patterns;
    /* `exclude`, as the text of an ignore file. */
    e2b__buffer exclude;
    e2b__scratch plain;
    e2b__scratch excluding;
    /* What follows a directory in a question about `exclude`. */
    const char *probe;
    e2b__scope *scopes;
    e2b__scope *last_scope;

    /* The walk takes a level at a time, so that each question is asked once for all of it. */
    e2b__candidate *directories;
    DIR *stream;
    e2b__candidate *found;
    e2b__question exclusions;
    e2b__heap chosen;
    e2b__scope *scope;
    bool is_stage_over;

    uint64_t file_count;
    uint64_t let_through;
    const char *first_let_through;
    /* What the patterns left out, as the text of an ignore file. */
    e2b__buffer named;
    e2b__buffer note;
} e2b__choice;

/* scope.c. The first gives NULL if memory runs out, and the second is something to wait for. */
e2b__scope *e2b__scope_add(e2b__choice *choice, const char *path);
e2b_status e2b__scope_open(e2b__choice *choice, e2b__scope *scope);
bool e2b__choice_has_git_entry(e2b__choice *choice, const char *directory);

/* level.c. Work for a slice: the first turns `directories` into `found`, and the second, once the
 * questions have been answered, turns that into `chosen` and the next `directories`. */
e2b__step_fn e2b__level_list, e2b__level_settle;

/* note.c. */
E2B__PRINTF(2, 3) void e2b__choice_note(e2b__choice *choice, const char *format, ...);
/* Notes a .gitignore that git cannot read as its author meant. */
e2b_status e2b__choice_check_ignore_file(e2b__choice *choice, const char *path, e2b_error *error);
/* At the end. `outer_rule` is the one that ignores the whole folder, or NULL. */
void e2b__choice_sum_up(e2b__choice *choice, const char *outer_rule);

#endif
