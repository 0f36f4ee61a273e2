#include "sdk/sandbox/label_record.h"

#include "base/posix.h"
#include "call/client.h"
#include "codec/scalar_text.h"
#include "sdk/sandbox/label_file.h"
#include "sdk/sandbox/marks.h"

#include <inttypes.h>
#include <openssl/evp.h>

#define FORMAT "1"
#define IN_DOUBT "?"

enum {
    CLAIM_RETRY_MS = 10
};

typedef struct e2b__remembered_label {
    const char *key;
    const char *text;
    bool has_holder;
} remembered;

typedef struct claiming {
    e2b__task task;
    e2b__label *label;
    e2b__instant patient_until;
} claiming;

int64_t e2b__wall_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* A digest, so that accounts share nothing and the key cannot be had from a file's name. */
static const char *key_of(e2b__task *task, const char *owner, const char *name) {
    const e2b__settings *settings = &task->call.client->settings;
    const char *const parts[] = {settings->api_url, settings->api_key, owner, name};
    e2b__buffer text = {0};
    for (size_t i = 0; i < E2B__COUNT(parts); i++) {
        e2b__buffer_format(&text, "%s%c", parts[i] ? parts[i] : "", '\n');
    }
    unsigned char digest[EVP_MAX_MD_SIZE];
    unsigned size = 0;
    bool is_made =
        !text.failed && EVP_Digest(text.data, text.size, digest, &size, EVP_sha256(), NULL);
    e2b__buffer_release(&text);
    text.failed = !is_made;
    for (unsigned i = 0; i < size; i++) {
        e2b__buffer_format(&text, "%02x", digest[i]);
    }
    return e2b__task_take(task, &text);
}

e2b_status e2b__label_open(e2b__label *label, e2b__task *task, const char *owner,
                           const char *name) {
    *label = (e2b__label){.task = task,
                          .state = e2b__client_state_of(task->call.client),
                          .key = key_of(task, owner, name),
                          .locked_fd = -1};
    return label->state && !task->out_of_memory ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

/* A time still to come is from before the clock was set back, and says nothing. */
static int64_t parse_time(const char *word) {
    e2b__integer time;
    bool is_past = word && e2b__integer_parse(word, &time) && !time.negative &&
                   time.magnitude <= (uint64_t)e2b__wall_ms();
    return is_past ? (int64_t)time.magnitude : 0;
}

/* Anything but a whole line of our format is an empty record. */
static e2b__label_record parse(e2b__task *task, const char *text) {
    e2b__label_record record = {0};
    const char *end = strchr(text, '\n');
    char *rest = end ? e2b__arena_copy(task->arena, text, (size_t)(end - text)) : NULL;
    task->out_of_memory = task->out_of_memory || (end && !rest);
    char *word = rest ? strtok_r(rest, " ", &rest) : NULL;
    if (!word || strcmp(word, FORMAT) != 0) {
        return record;
    }
    record.listed_at = parse_time(strtok_r(NULL, " ", &rest));
    while ((word = strtok_r(NULL, " ", &rest))) {
        char *equals = strchr(word, '=');
        if (strcmp(word, IN_DOUBT) == 0) {
            record.is_in_doubt = true;
        } else if (equals && record.original_count < E2B__RECORDED_ORIGINALS) {
            *equals = '\0';
            record.originals[record.original_count++] = (e2b_string_entry){word, equals + 1};
        } else if (!equals && record.holder_count < E2B__RECORDED_HOLDERS) {
            record.holders[record.holder_count++] = word;
        }
    }
    return record;
}

static void write_record(e2b__buffer *out, const e2b__label_record *record) {
    e2b__buffer_format(out, FORMAT " %" PRId64, record->listed_at);
    for (size_t i = 0; i < record->holder_count; i++) {
        e2b__buffer_format(out, " %s", record->holders[i]);
    }
    for (size_t i = 0; i < record->original_count; i++) {
        e2b__buffer_format(out, " %s=%s", record->originals[i].key, record->originals[i].value);
    }
    e2b__buffer_add_text(out, record->is_in_doubt ? " " IN_DOUBT "\n" : "\n");
}

static remembered **find(const e2b__label *label) {
    for (size_t i = 0; i < E2B__REMEMBERED_LABELS; i++) {
        remembered **place = &label->state->labels[i];
        if (*place && strcmp((*place)->key, label->key) == 0) {
            return place;
        }
    }
    return NULL;
}

void e2b__label_load(e2b__label *label) {
    e2b__buffer text = {0};
    int fd = e2b__label_file_open(label->key);
    e2b__label_file_read(fd, &text);
    e2b__label_file_close(&fd);
    label->record = parse(label->task, e2b__buffer_text(&text));
    label->task->out_of_memory = label->task->out_of_memory || text.failed;
    e2b__buffer_release(&text);
    remembered *const *place = find(label);
    label->is_familiar = place && (*place)->has_holder;
    e2b__label_record own = parse(label->task, place ? (*place)->text : "");
    bool is_newer = own.listed_at > label->record.listed_at || label->record.listed_at == 0;
    if (place && is_newer && (label->is_familiar || label->record.holder_count == 0)) {
        label->record = own;
    }
}

/* Releases the text. With no memory for it, the label is only looked for again. */
static void remember(const e2b__label *label, e2b__buffer *text) {
    e2b__client_state *state = label->state;
    remembered *copy = e2b__owner_new(sizeof *copy);
    if (copy) {
        *copy = (remembered){e2b__arena_text(e2b__owner_arena(copy), label->key),
                             e2b__arena_take(e2b__owner_arena(copy), text),
                             label->record.holder_count > 0};
    }
    e2b__buffer_release(text);
    if (!copy || !copy->key || !copy->text) {
        e2b_free(copy);
        return;
    }
    remembered **place = find(label);
    place = place ? place : &state->labels[state->oldest_label++ % E2B__REMEMBERED_LABELS];
    e2b_free(*place);
    *place = copy;
}

void e2b__label_store(e2b__label *label) {
    e2b__buffer text = {0};
    write_record(&text, &label->record);
    if (!text.failed) {
        e2b__label_file_write(label->locked_fd, &text);
    }
    remember(label, &text);
}

bool e2b__label_is_claimed_here(const e2b__label *label) {
    E2B__FOR_EACH(e2b__label, other, &label->state->claims, claim) {
        if (strcmp(other->key, label->key) == 0) {
            return true;
        }
    }
    return false;
}

static bool try_lock(e2b__label *label) {
    label->locked_fd = e2b__label_file_open(label->key);
    if (e2b__label_file_try_lock(label->locked_fd)) {
        return true;
    }
    e2b__label_file_close(&label->locked_fd);
    return false;
}

static e2b_status claim_step(e2b__task *task) {
    claiming *self = (claiming *)task;
    e2b__label *label = self->label;
    E2B__BEGIN(task);
    while (e2b__label_is_claimed_here(label)) {
        E2B__AWAIT(task, e2b__task_sleep(task, CLAIM_RETRY_MS));
    }
    e2b__ring_append(&label->state->claims, &label->claim);
    while (!try_lock(label) && e2b__now() < self->patient_until) {
        E2B__AWAIT(task, e2b__task_sleep(task, CLAIM_RETRY_MS));
    }
    E2B__END(task);
}

e2b_status e2b__await_claim(e2b__task *task, e2b__label *label, int64_t patience_ms) {
    claiming *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->label = label;
    self->patient_until = e2b__after(e2b__now(), patience_ms);
    return e2b__task_start(&self->task, claim_step, &task->error);
}

void e2b__label_unclaim(e2b__label *label) {
    if (label->claim.next) {
        e2b__ring_remove(&label->claim);
        e2b__label_file_close(&label->locked_fd);
    }
}

void e2b__record_add_original(e2b__label_record *record, const char *origin, const char *id) {
    if (record->original_count == E2B__RECORDED_ORIGINALS) {
        memmove(record->originals, record->originals + 1,
                --record->original_count * sizeof *record->originals);
    }
    record->originals[record->original_count++] = (e2b_string_entry){origin, id};
    record->holders[0] = id;
    record->holder_count = 1;
    record->listed_at = e2b__wall_ms();
}

bool e2b__record_shows_fork(const e2b__label_record *record, const char *id,
                            e2b_string_map metadata) {
    const char *origin = e2b_string_map_get(metadata, E2B__KEY_ORIGIN);
    e2b_string_map originals = {record->originals, record->original_count};
    const char *original = origin ? e2b_string_map_get(originals, origin) : NULL;
    return original && strcmp(original, id) != 0;
}
