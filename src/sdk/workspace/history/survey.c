#include "sdk/workspace/history/survey.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/process/script.h"
#include "sdk/task/slice.h"
#include "sdk/workspace/history/description.h"

#include <openssl/evp.h>

enum {
    STAMP_BYTES = 16,
    RECORDS_BETWEEN_CLOCKS = 256
};

#define EMPTY_TREE_SHA1 "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
#define EMPTY_TREE_SHA256 "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"

typedef struct surveying {
    e2b__task task;
    e2b__arena *arena; /* The parent's. */
    e2b__survey *survey;
    const char *source;
    size_t done;
    e2b__buffer stamps;

    /* Of the repository in hand. */
    e2b__description description;
    size_t asked;
    const char *git_directory;
    /* What the index is compared with. */
    const char *tree;
    const char *remark;
    e2b_bytes listing;
    bool is_read;
} surveying;

/* The files of a git directory that travel. Linked worktrees share some. */
static const struct {
    const char *name;
    const char *kind;
    bool is_shared;
    bool has_tips;
} FILES[] = {
    {"shallow", "shallow", true, false},       {"info/exclude", "rules", true, false},
    {"info/attributes", "rules", true, false}, {"info/sparse-checkout", "state", false, false},
    {"MERGE_HEAD", "state", false, true},      {"MERGE_MODE", "state", false, false},
    {"MERGE_MSG", "state", false, false},      {"CHERRY_PICK_HEAD", "state", false, true},
    {"REVERT_HEAD", "state", false, true},
};

e2b_status e2b__history_git(e2b__task *task, const e2b__survey *survey,
                            const e2b__repository *repository, e2b__git git) {
    git.directory = repository->directory;
    git.project = survey->top;
    /* If its .git is broken, git must not answer for a repository further up. */
    git.variables = E2B__ARGUMENTS("GIT_DIR=.git", "GIT_WORK_TREE=.", "GIT_NO_REPLACE_OBJECTS=1",
                                   "GIT_GRAFT_FILE=/dev/null/none");
    return e2b__git_run(task, &git);
}

static void add_word(surveying *self, const char *kind, e2b_bytes value) {
    e2b__description_add(&self->description, kind, e2b__field_of(""), value);
}

/* It is "FORMAT\nDIRECTORY\n", and then HEAD's commit if there is one. */
static void read_places(surveying *self) {
    const e2b__git_result *result = self->task.reply;
    bool is_sha256 = e2b__field_is(e2b__field_take(&self->listing, '\n'), "sha256");
    e2b_bytes rest = self->listing;
    self->listing.size = 0;
    self->tree = is_sha256 ? EMPTY_TREE_SHA256 : EMPTY_TREE_SHA1;
    add_word(self, "format", e2b__field_of(is_sha256 ? "sha256" : "sha1"));
    size_t digits = strlen(self->tree);
    if (result->exit_code == 0 && rest.size > digits) {
        rest.size -= digits + 1;
        e2b_bytes commit = {rest.data + rest.size, digits};
        self->tree = e2b__task_format(&self->task, "%.*s", (int)digits, commit.data);
        add_word(self, "commit", commit);
        e2b__description_add_tip(&self->description, commit);
    }
    self->git_directory =
        e2b__task_format(&self->task, "%.*s", (int)(rest.size - (rest.size > 0)), rest.data);
}

static void read_branch(surveying *self) {
    add_word(self, "branch", e2b__field_take(&self->listing, '\n'));
}

static void read_ref(surveying *self) {
    e2b_bytes target = e2b__field_take(&self->listing, '\n');
    e2b_bytes object = e2b__field_take(&target, ' ');
    e2b_bytes name = e2b__field_take(&target, ' ');
    if (target.size > 0) {
        e2b__description_add(&self->description, "link", name, target);
    } else {
        e2b__description_add(&self->description, "ref", name, object);
        e2b__description_add_tip(&self->description, object);
    }
}

static void read_settings(surveying *self) {
    e2b__description_add_settings(&self->description, self->listing);
    self->listing.size = 0;
}

static void read_staged(surveying *self) {
    e2b__description_add_staged(&self->description, &self->listing);
}

static void read_entry(surveying *self) {
    e2b__description_add_entry(&self->description, &self->listing);
}

/* None reads a working file, so none can start a filter. */
static const struct {
    const char *arguments[9];
    /* Takes at least one record off the listing. */
    void (*read)(surveying *self);
    /* Its exit code is 1 if there is none. */
    bool may_find_none;
    bool takes_tree;
} QUESTIONS[] = {
    {{"rev-parse", "--show-object-format", "--absolute-git-dir", "-q", "--verify", "HEAD"},
     read_places,
     .may_find_none = true},
    {{"symbolic-ref", "-q", "HEAD"}, read_branch, .may_find_none = true},
    {{"for-each-ref", "--format=%(objectname) %(refname) %(symref)", "refs/heads", "refs/tags",
      "refs/remotes", "refs/notes", "refs/replace"},
     .read = read_ref},
    {{"config", "-z", "--list"}, .read = read_settings},
    {{"diff-index", "-z", "--cached", "--no-renames", "--ignore-submodules=none",
      "--ita-invisible-in-index"},
     read_staged,
     .takes_tree = true},
    {{"ls-files", "-z", "-s", "-v"}, .read = read_entry},
};

static e2b_status ask(surveying *self) {
    const char *arguments[E2B__COUNT(QUESTIONS->arguments) + 2] = {0};
    size_t count = 0;
    for (; QUESTIONS[self->asked].arguments[count]; count++) {
        arguments[count] = QUESTIONS[self->asked].arguments[count];
    }
    if (QUESTIONS[self->asked].takes_tree) {
        arguments[count] = self->tree;
        arguments[count + 1] = "--";
    }
    return e2b__history_git(&self->task, self->survey, &self->survey->repositories[self->done],
                            (e2b__git){.arguments = arguments});
}

/* A repository that git cannot read must not keep the files from going. */
static bool is_answered(surveying *self) {
    const e2b__git_result *result = self->task.reply;
    if (result->exit_code == 0 ||
        (result->exit_code == 1 && QUESTIONS[self->asked].may_find_none)) {
        self->listing = result->out;
        self->is_read = false;
        return true;
    }
    e2b_error reason;
    e2b__git_failed(result, &reason);
    e2b__description_release(&self->description);
    self->remark = e2b__task_format(&self->task, "was not sent, since %s", reason.message);
    return false;
}

static e2b_status read_records(e2b__task *task) {
    surveying *self = (surveying *)task;
    for (int i = 0; i < RECORDS_BETWEEN_CLOCKS && self->listing.size > 0; i++) {
        QUESTIONS[self->asked].read(self);
    }
    self->is_read = self->listing.size == 0;
    return E2B_OK;
}

/* Gives "" for what is absent. A link could lead to anything, so it counts as that. */
static e2b_status read_file(surveying *self, const char *directory, const char *name,
                            e2b_bytes *content) {
    e2b__task *task = &self->task;
    const char *path = e2b__task_format(task, "%s/%s", directory, name);
    e2b__buffer text = {0};
    struct stat status;
    bool is_there = lstat(path, &status) == 0 && S_ISREG(status.st_mode);
    e2b_status outcome = is_there ? e2b__local_read(AT_FDCWD, path, &text, &task->error) : E2B_OK;
    *content = e2b__field_of(e2b__task_take(task, &text));
    return outcome;
}

static bool has(surveying *self, const char *name) {
    struct stat status;
    return lstat(e2b__task_format(&self->task, "%s/%s", self->git_directory, name), &status) == 0;
}

static e2b_status read_files(surveying *self) {
    e2b_bytes content;
    E2B__TRY(read_file(self, self->git_directory, "commondir", &content));
    content = e2b__field_take(&content, '\n');
    const char *shared = e2b__task_format(&self->task, "%.*s", (int)content.size, content.data);
    if (!e2b__local_is_absolute(shared)) {
        shared = e2b__task_format(&self->task, "%s/%s", self->git_directory, shared);
    }
    for (size_t i = 0; i < E2B__COUNT(FILES); i++) {
        const char *directory = FILES[i].is_shared ? shared : self->git_directory;
        E2B__TRY(read_file(self, directory, FILES[i].name, &content));
        if (content.size > 0) {
            e2b__description_add(&self->description, FILES[i].kind, e2b__field_of(FILES[i].name),
                                 content);
        }
        while (FILES[i].has_tips && content.size > 0) {
            e2b__description_add_tip(&self->description, e2b__field_take(&content, '\n'));
        }
    }
    if (has(self, "rebase-merge") || has(self, "rebase-apply")) {
        self->remark = "is in the middle of a rebase, whose remaining steps were not sent";
    } else if (self->description.is_partial) {
        self->remark = "is a partial clone, so only the objects that are here were sent";
    }
    return E2B_OK;
}

static e2b_status digest(surveying *self, const e2b__buffer *text, const char **stamp) {
    unsigned char sum[EVP_MAX_MD_SIZE];
    if (!EVP_Digest(e2b__buffer_text(text), text->size, sum, NULL, EVP_sha256(), NULL)) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_SYSTEM, "cannot compute SHA-256");
    }
    e2b__buffer digits = {.failed = text->failed};
    for (size_t i = 0; i < STAMP_BYTES; i++) {
        e2b__buffer_format(&digits, "%02x", sum[i]);
    }
    *stamp = e2b__arena_take(self->arena, &digits);
    return *stamp ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static bool hand_over(surveying *self, e2b__buffer *text, e2b_bytes *bytes) {
    bytes->size = text->size;
    bytes->data = e2b__arena_take(self->arena, text);
    return bytes->data;
}

static e2b_status conclude(surveying *self) {
    e2b__repository *repository = &self->survey->repositories[self->done];
    e2b__description *description = &self->description;
    if (!self->remark) {
        e2b__description_add(description, "source", e2b__field_of(""), e2b__field_of(self->source));
        E2B__TRY(read_files(self));
    }
    E2B__TRY(digest(self, &description->facts, &repository->stamp));
    e2b__buffer_format(&self->stamps, "%s %s%c", repository->stamp, repository->path, '\0');
    repository->is_partial = description->is_partial;
    repository->remark = self->remark ? e2b__arena_text(self->arena, self->remark) : NULL;
    bool is_kept = hand_over(self, &description->facts, &repository->facts) &&
                   hand_over(self, &description->tips, &repository->tips) &&
                   (repository->remark || !self->remark);
    e2b__description_release(description);
    self->remark = NULL;
    return is_kept ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status step(e2b__task *task) {
    surveying *self = (surveying *)task;
    E2B__BEGIN(task);
    e2b__buffer_add_text(&self->stamps, self->source);
    for (; self->done < self->survey->count; self->done++) {
        for (self->asked = 0; self->asked < E2B__COUNT(QUESTIONS); self->asked++) {
            E2B__AWAIT(task, ask(self));
            if (!is_answered(self)) {
                break;
            }
            E2B__AWAIT_SLICES(task, read_records, &self->is_read);
        }
        E2B__TRY(conclude(self));
    }
    E2B__TRY(digest(self, &self->stamps, &self->survey->stamp));
    E2B__END(task);
}

static void release(e2b__task *task) {
    surveying *self = (surveying *)task;
    e2b__description_release(&self->description);
    e2b__buffer_release(&self->stamps);
}

e2b_status e2b__history_survey(e2b__task *parent, const e2b__selection *selection,
                               const char *source, e2b__survey *survey) {
    size_t count = selection->repositories.count;
    e2b__repository *repositories = e2b__arena_array(parent->arena, count, sizeof *repositories);
    *survey = (e2b__survey){selection->top, repositories, count, NULL};
    for (size_t i = 0; repositories && i < count; i++) {
        const char *path = selection->repositories.items[i];
        repositories[i].path = path;
        repositories[i].directory =
            e2b__task_format(parent, "%s%s%s", selection->top, *path ? "/" : "", path);
    }
    if (!repositories || parent->out_of_memory) {
        return E2B__FAIL_MEMORY(&parent->error);
    }
    surveying *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, parent->call.client, e2b__child(parent),
                           &parent->error));
    self->task.release = release;
    self->arena = parent->arena;
    self->survey = survey;
    self->source = source;
    return e2b__task_start(&self->task, step, &parent->error);
}
