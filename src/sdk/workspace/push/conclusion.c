#include "sdk/workspace/push/push.h"

#include "base/posix.h"
#include "sdk/workspace/history.h"

extern const char e2b__guest_stamp[];

typedef struct conclusion {
    e2b__task task;
    e2b__push *push;
    e2b__survey survey;
    const char *history_note;
    bool has_sent_history;
} conclusion;

/* What was kept is in the base as it was before. */
static void adopt_delta(e2b__push *self) {
    e2b__agreed *next = &self->delta.next;
    e2b_tree_totals *totals = &self->sending.manifest.totals;
    for (size_t i = 0; i < self->answer.kept.count; i++) {
        e2b_bytes path = {self->answer.kept.items[i], strlen(self->answer.kept.items[i])};
        e2b__agreed_entry *entry = e2b__agreed_find(next, path);
        const e2b__agreed_entry *old = e2b__agreed_find(&self->agreed, path);
        if (entry && entry->is_listed && !S_ISDIR(entry->file.mode)) {
            totals->files--;
            totals->bytes -= S_ISREG(entry->file.mode) ? (uint64_t)entry->file.size : 0;
        }
        if (entry) {
            *entry = old ? *old : (e2b__agreed_entry){.file.path = entry->file.path};
        }
    }
    next->version = self->agreed.version;
    next->settings = self->agreed.settings;
    self->cache.agreed = next;
}

static e2b_status judge_history(e2b__task *task) {
    return e2b__error_in("the files were sent, but not the history (exclude .git to do without it)",
                         task->error.kind, &task->error);
}

static e2b_status store_stamp(conclusion *self) {
    e2b__script script = {e2b__guest_stamp,
                          E2B__ARGUMENTS(self->push->sending.directory, self->survey.stamp),
                          .rejoins = true, .options.user = E2B__STAGING_USER};
    return e2b__script_run(&self->task, &script);
}

static void add_sentence(e2b__buffer *note, const char *sentence) {
    if (sentence) {
        e2b__buffer_format(note, "%s%s", note->size > 0 ? " " : "", sentence);
    }
}

static void write_note(conclusion *self, e2b__buffer *note) {
    const e2b__push *push = self->push;
    const e2b__push_answer *answer = &push->answer;
    add_sentence(note, push->selection.note);
    add_sentence(note, self->history_note);
    if (answer->is_plain) {
        add_sentence(note, "The sandbox has no git, so this was a plain copy, with no history, and "
                           "diff and pull will not work.");
    }
    if (push->has_lost_answer) {
        add_sentence(note, "The connection dropped, so not all that was done is counted here.");
    } else if (!push->has_sent && push->selection.count > 0) {
        add_sentence(note, self->has_sent_history
                               ? "Only history was sent, since no file has changed."
                               : "Nothing was sent, since no file has changed.");
    }
    if (answer->copies) {
        add_sentence(note,
                     e2b__task_format(&self->task, "Copies of what was overwritten are in %s.",
                                      answer->copies));
    }
}

bool e2b__push_copy_list(e2b__arena *arena, e2b_string_list *list) {
    if (!list->items) {
        return true;
    }
    const char **items = (const char **)e2b__arena_array(arena, list->count, sizeof *items);
    for (size_t i = 0; items && i < list->count; i++) {
        items[i] = list->items[i] ? e2b__arena_text(arena, list->items[i]) : NULL;
        if (list->items[i] && !items[i]) {
            return false;
        }
    }
    list->items = items;
    return items != NULL;
}

static e2b_status give_result(conclusion *self) {
    e2b__task *task = &self->task;
    const e2b__push *push = self->push;
    e2b_workspace_push_result *result = task->result = e2b__owner_new(sizeof *result);
    if (!result) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__arena *arena = e2b__owner_arena(result);
    e2b__buffer note = {0};
    write_note(self, &note);
    bool has_note = note.size > 0 || note.failed;
    *result = (e2b_workspace_push_result){.remote = e2b__arena_text(arena, push->sending.directory),
                                          .files = push->sending.manifest.totals.files,
                                          .bytes = push->sending.manifest.totals.bytes,
                                          .deleted = push->answer.deleted,
                                          .ignored = push->selection.ignored,
                                          .overwritten = push->answer.overwritten,
                                          .kept = push->answer.kept,
                                          .note = has_note ? e2b__arena_take(arena, &note) : NULL};
    return result->remote && (result->note || !has_note) &&
                   e2b__push_copy_list(arena, &result->overwritten) &&
                   e2b__push_copy_list(arena, &result->kept)
               ? E2B_OK
               : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status step(e2b__task *task) {
    conclusion *self = (conclusion *)task;
    e2b__push *push = self->push;
    E2B__BEGIN(task);
    if (push->answer.is_plain) {
        return give_result(self);
    }
    adopt_delta(push);
    if (push->delta.has_news) {
        E2B__AWAIT(task, e2b__cache_save(task, &push->cache));
    }
    if (push->selection.repositories.count > 0) {
        E2B__ATTEMPT(task,
                     e2b__history_survey(task, &push->selection, push->source, &self->survey));
        E2B__TRY(judge_history(task));
        self->has_sent_history = strcmp(self->survey.stamp, push->answer.history) != 0;
    }
    if (self->has_sent_history) {
        E2B__ATTEMPT(task, e2b__history_send(task, &self->survey, push->sending.directory,
                                             push->sending.user, &self->history_note));
        E2B__TRY(judge_history(task));
        E2B__AWAIT(task, store_stamp(self));
        E2B__TRY(e2b__copy_judge(task->reply, &task->error));
    }
    E2B__TRY(give_result(self));
    E2B__END(task);
}

e2b_status e2b__push_conclude(e2b__push *push) {
    e2b__task *parent = &push->sending.copy.task;
    conclusion *self;
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    self->push = push;
    return e2b__task_start(&self->task, step, &parent->error);
}
