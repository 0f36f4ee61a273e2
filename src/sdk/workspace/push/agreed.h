/* What this side knows of a workspace's base, and of the local files that match it. */
#ifndef E2B_SDK_WORKSPACE_PUSH_AGREED_H
#define E2B_SDK_WORKSPACE_PUSH_AGREED_H

#include "sdk/workspace/base.h"
#include "sdk/workspace/selection.h"

typedef struct e2b__agreed_entry {
    /* Its mode is 0 if there is no such entry after all. The rest is the local file as it was when
     * it had these contents: the size is -1 if that is not known, and `changed_ns` 0 if it is no
     * proof. */
    e2b__selected file;
    char id[E2B__ID_SIZE]; /* "-" for a directory. */
    const char *source;    /* The local folder that sent it. */
    bool has_changed_there;
    /* These are for the making of a delta. */
    bool is_sent;
    bool is_listed;   /* It is in the archive, if only as a parent. */
    bool is_left_out; /* It is not among the chosen files. */
    bool is_local_directory;
} e2b__agreed_entry;

/* None of the texts is NULL. They are the task's, and `entries` is to be released. */
typedef struct e2b__agreed {
    const char *version;  /* What guest/push.sh takes for ASSUMED: "" if there is no base. */
    const char *settings; /* A hash of the store's files that change only with the rules. */
    e2b__buffer entries;  /* In strcmp's order. */
} e2b__agreed;

static inline size_t e2b__agreed_count(const e2b__agreed *agreed) {
    return agreed->entries.size / sizeof(e2b__agreed_entry);
}

static inline e2b__agreed_entry *e2b__agreed_at(const e2b__agreed *agreed, size_t index) {
    return (e2b__agreed_entry *)(void *)agreed->entries.data + index;
}

/* Makes it that of no base. */
void e2b__agreed_clear(e2b__agreed *agreed);
/* NULL if there is none. */
e2b__agreed_entry *e2b__agreed_find(const e2b__agreed *agreed, e2b_bytes path);
e2b__agreed_entry *e2b__agreed_parent(const e2b__agreed *agreed, const char *path);

/* Each takes a field, and the character that follows it, off the front of a record. After a failure
 * `*record` is NULL, and stays so. */
uint64_t e2b__record_number(const char **record, int base);
e2b_bytes e2b__record_word(const char **record);
void e2b__record_id(const char **record, char id[E2B__ID_SIZE]);

#endif
