#include "sdk/workspace/push/answer.h"

#include "base/heap.h"
#include "base/posix.h"
#include "sdk/task/slice.h"

#include <stdlib.h>

typedef enum news_kind {
    NEWS_ENTRY,
    NEWS_MODE,
    NEWS_SOURCE,
    NEWS_CHANGED
} news_kind;

/* One record's word on a path. Later ones in the answer overrule earlier ones. */
typedef struct news {
    const char *path;
    const char *record;
    news_kind kind;
    bool is_gits; /* Its mode is as git has it. */
} news;

typedef struct reading reading;
typedef void record_fn(reading *self, const char *record);

struct reading {
    e2b__task task;
    e2b__task *parent;
    e2b__agreed *agreed;
    e2b__push_answer *answer;
    const char *next;
    const char *end;
    record_fn *take;       /* For the section in hand, or NULL between two. */
    e2b_string_list *list; /* Where its records go, if it is a plain list. */
    e2b__buffer items;
    e2b_string_list base;
    e2b_string_list copies;
    e2b_string_list finished;
    e2b__heap news;
    size_t merged_count; /* How many of the old entries are in `merged`. */
    e2b__agreed merged;
    bool is_malformed;
    bool is_finished;
};

enum {
    BASE_ID,
    BASE_JOURNAL,
    BASE_SOURCE,
    BASE_SETTINGS,
    BASE_HISTORY,
    BASE_FIELDS
};

static void release(e2b__task *task) {
    reading *self = (reading *)task;
    e2b__buffer_release(&self->items);
    e2b__buffer_release(&self->news.items);
    e2b__buffer_release(&self->merged.entries);
}

static bool precedes(const void *left, const void *right) {
    const news *one = left;
    const news *other = right;
    int order = strcmp(one->path, other->path);
    return order != 0 ? order < 0 : one->record < other->record;
}

static void add_news(reading *self, news item, int fields) {
    item.path = item.record;
    while (fields-- > 0) {
        e2b__record_word(&item.path);
    }
    if (!item.path || !e2b__base_path_is_inside(item.path)) {
        self->is_malformed = true;
    } else if (!e2b__heap_push(&self->news, &item)) {
        self->task.out_of_memory = true;
    }
}

static void take_index(reading *self, const char *record) {
    add_news(self, (news){.record = record, .kind = NEWS_ENTRY, .is_gits = true}, 3);
}

static void take_journal(reading *self, const char *record) {
    add_news(self, (news){.record = record, .kind = NEWS_ENTRY}, 2);
}

static void take_mode(reading *self, const char *record) {
    add_news(self, (news){.record = record, .kind = NEWS_MODE}, 1);
}

static void take_other(reading *self, const char *record) {
    add_news(self, (news){.record = record, .kind = NEWS_SOURCE}, 1);
}

static void take_changed(reading *self, const char *record) {
    add_news(self, (news){.record = record, .kind = NEWS_CHANGED}, 0);
}

static void take_item(reading *self, const char *record) {
    e2b__buffer_add(&self->items, (const void *)&record, sizeof record);
}

static void begin_section(reading *self, const char *name) {
    e2b__push_answer *answer = self->answer;
    const struct {
        const char *name;
        record_fn *take;
        e2b_string_list *list;
        e2b__push_outcome outcome;
    } sections[] = {
        {"index", .take = take_index},
        {"modes", .take = take_mode},
        {"others", .take = take_other},
        {"journal", .take = take_journal},
        {"changed", .take = take_changed},
        {"overwritten", .list = &answer->overwritten},
        {"kept", .list = &answer->kept},
        {"copies", .list = &self->copies},
        {"base", .list = &self->base},
        {"stale", .outcome = E2B__PUSH_STALE},
        {"gone", .outcome = E2B__PUSH_GONE},
        {"finished", .list = &self->finished, .outcome = E2B__PUSH_FINISHED},
    };
    self->take = take_item;
    self->list = NULL;
    for (size_t i = 0; i < E2B__COUNT(sections); i++) {
        if (strcmp(name, sections[i].name) == 0) {
            self->take = sections[i].take ? sections[i].take : take_item;
            self->list = sections[i].list;
            answer->outcome = sections[i].outcome;
        }
    }
    answer->is_plain |= strcmp(name, "plain") == 0;
    if (self->take == take_index) {
        e2b__agreed_clear(self->agreed);
    }
}

static void end_section(reading *self) {
    size_t count = self->items.size / sizeof(const char *);
    const void *items = e2b__arena_take(self->parent->arena, &self->items);
    self->task.out_of_memory |= !items;
    if (self->list && items) {
        *self->list = (e2b_string_list){items, count};
    }
    self->take = NULL;
}

static e2b_status read_record(e2b__task *task) {
    reading *self = (reading *)task;
    const char *record = self->next;
    self->next += strlen(record) + 1;
    self->is_finished = self->next >= self->end;
    if (!self->take) {
        begin_section(self, record);
    } else if (*record) {
        self->take(self, record);
    } else {
        end_section(self);
    }
    return E2B_OK;
}

static e2b_status read_outcome(reading *self) {
    e2b__push_answer *answer = self->answer;
    const char *const *base = self->base.items;
    if (self->is_malformed || self->take || self->base.count != BASE_FIELDS ||
        answer->outcome == E2B__PUSH_UNKNOWN) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_MALFORMED,
                         "the sandbox's account of the workspace cannot be read");
    }
    self->agreed->version =
        strcmp(base[BASE_ID], "-") == 0
            ? ""
            : e2b__task_format(self->parent, "%s %s", base[BASE_ID], base[BASE_JOURNAL]);
    self->agreed->settings = base[BASE_SETTINGS];
    answer->history = base[BASE_HISTORY];
    answer->copies = self->copies.count > 0 ? self->copies.items[0] : NULL;
    answer->deleted = self->finished.count > 0 ? strtoull(self->finished.items[0], NULL, 10) : 0;
    self->is_finished = self->news.items.size == 0;
    return E2B_OK;
}

static void apply(reading *self, const news *item, e2b__agreed_entry *entry) {
    const char *record = item->record;
    if (item->kind == NEWS_CHANGED) {
        entry->has_changed_there = true;
    } else if (item->kind == NEWS_SOURCE) {
        entry->source = e2b__task_bytes(self->parent, e2b__record_word(&record)).data;
    } else {
        entry->file =
            (e2b__selected){item->path, (mode_t)e2b__record_number(&record, 8), .size = -1};
    }
    if (item->kind == NEWS_ENTRY) {
        e2b__record_id(&record, entry->id);
        entry->file.mode |= item->is_gits && S_ISLNK(entry->file.mode) ? 0777 : 0;
    }
}

/* Moves one old entry, or one piece of news, to the merged list. */
static e2b_status merge_one(e2b__task *task) {
    reading *self = (reading *)task;
    e2b__buffer *merged = &self->merged.entries;
    const news *first = self->news.items.size > 0 ? (const void *)self->news.items.data : NULL;
    const e2b__agreed_entry *old = self->merged_count < e2b__agreed_count(self->agreed)
                                       ? e2b__agreed_at(self->agreed, self->merged_count)
                                       : NULL;
    if (old && (!first || strcmp(old->file.path, first->path) <= 0)) {
        e2b__buffer_add(merged, old, sizeof *old);
        self->merged_count++;
    } else if (first) {
        news item;
        e2b__heap_pop(&self->news, &item);
        size_t count = e2b__agreed_count(&self->merged);
        if (count == 0 ||
            strcmp(e2b__agreed_at(&self->merged, count - 1)->file.path, item.path) != 0) {
            e2b__agreed_entry entry = {
                .file.path = item.path, .id = "-", .source = self->base.items[BASE_SOURCE]};
            e2b__buffer_add(merged, &entry, sizeof entry);
            count++;
        }
        if (!merged->failed) {
            apply(self, &item, e2b__agreed_at(&self->merged, count - 1));
        }
    } else {
        e2b__buffer spent = self->agreed->entries;
        self->agreed->entries = *merged;
        *merged = spent;
        self->is_finished = true;
    }
    return merged->failed || self->parent->out_of_memory ? E2B__FAIL_MEMORY(&task->error) : E2B_OK;
}

static e2b_status step(e2b__task *task) {
    reading *self = (reading *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    if (!self->next) {
        return E2B_OK;
    }
    E2B__AWAIT_SLICES(task, read_record, &self->is_finished);
    E2B__TRY(read_outcome(self));
    E2B__AWAIT_SLICES(task, merge_one, &self->is_finished);
    E2B__END(task);
}

e2b_status e2b__push_answer_read(e2b__task *parent, e2b__agreed *agreed, e2b__push_answer *answer) {
    const e2b_command_result *result = e2b__task_keep_reply(parent, parent);
    reading *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    *answer = (e2b__push_answer){0};
    self->task.release = release;
    self->parent = parent;
    self->agreed = agreed;
    self->answer = answer;
    self->next = result->has_gap ? NULL : result->out.data;
    self->end = result->out.data + result->out.size;
    self->is_malformed = result->out.omitted > 0;
    self->news = (e2b__heap){sizeof(news), .precedes = precedes};
    return e2b__task_start(&self->task, step, &parent->error);
}
