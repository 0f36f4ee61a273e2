/* What a copy or a build leaves when it is given up, or fails, at each of its steps. */
#include "scene.h"

#include <glob.h>
#include <poll.h>
#include <unistd.h>

enum {
    SMALL_FILES = 40,
    LARGE_SIZE = 300 * 1000
};

/* One call, on a client of its own. */
typedef struct attempt {
    ending end;
    scene own;
    e2b_call *call;
    char name[32];
    size_t descriptors;
    int progress;
} attempt;

typedef void start_fn(attempt *self);
typedef void check_fn(scene *test, const attempt *self);

DEFINE_DONE(on_copied, e2b_tree_totals)
DEFINE_DONE(on_built, e2b_template_build_info)

static size_t count_local(const char *directory, const char *pattern) {
    char path[64];
    snprintf(path, sizeof path, "%s/%s", directory, pattern);
    glob_t found = {0};
    size_t count = glob(path, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

/* Our scripts look here first. A file named tar in the directory being copied stands in for it. */
#define TAR "/run/wrappers/bin/tar"

static scene open_with_trees(void) {
    static const char tar[] = "#!/bin/sh\n[ $1 = --version ] && exec /bin/tar $1\n"
                              "PATH=.:/usr/bin:/bin exec tar \"$@\"";
    scene test = scene_open();
    SUCCEEDS(&test, e2b_file_write(test.sandbox, TAR, tar, strlen(tar), NULL, &test.error));
    e2b_command_result *made;
    SUCCEEDS(&test, e2b_command_run(test.sandbox, "chmod +x " TAR, NULL, &made, &test.error));
    bool is_confined = made->exit_code == 0;
    e2b_free(made);
    if (!is_confined) {
        scene_close(&test);
        test_skip("an unconfined sandbox runs the host's tar");
    }
    for (int i = 0; i < SMALL_FILES; i++) {
        make_local_file("tree", i, i == 0 ? LARGE_SIZE : 1);
    }
    CHECK_PRINTS(&test,
                 "mkdir tree endless; touch tree/{1..300}; cd endless; "
                 "printf '#!/bin/sh\\necho some; exec sleep 100' >tar; chmod +x tar",
                 "");
    return test;
}

static void begin(attempt *self, const scene *test, int64_t timeout_ms) {
    static int count;
    *self = (attempt){.descriptors = count_local("/proc/self/fd", "*")};
    snprintf(self->name, sizeof self->name, "copy-%d", ++count);
    scene *own = &self->own;
    SUCCEEDS(own, e2b_client_new(&(e2b_client_options){.timeout_ms = timeout_ms}, &own->client,
                                 &own->error));
    SUCCEEDS(own, e2b_sandbox_copy_handle(test->sandbox, own->client, &own->sandbox, &own->error));
}

/* Freeing the client sees its clean-up through. */
static void finish(attempt *self) {
    e2b_free(self->own.sandbox);
    e2b_client_free(self->own.client);
    CHECK(self->end.count == 1);
    CHECK(count_local("/proc/self/fd", "*") == self->descriptors);
}

static void note_progress(void *context, int64_t done, int64_t total) {
    (void)done, (void)total;
    ((attempt *)context)->progress++;
}

static void start_upload(attempt *self) {
    SUCCEEDS(&self->own, e2b_tree_upload_async(self->own.sandbox, "tree", self->name, NULL,
                                               on_copied, self, &self->call, &self->own.error));
}

static void start_download(attempt *self) {
    SUCCEEDS(&self->own, e2b_tree_download_async(self->own.sandbox, "tree", self->name, NULL,
                                                 on_copied, self, &self->call, &self->own.error));
}

static void start_endless_download(attempt *self) {
    e2b_tree_options options = {.on_progress = note_progress, .context = self};
    SUCCEEDS(&self->own, e2b_tree_download_async(self->own.sandbox, "endless", self->name, &options,
                                                 on_copied, self, &self->call, &self->own.error));
}

static void start_build(attempt *self) {
    e2b_template definition = {.steps = E2B_LIST(e2b_template_step, {.copy = "tree/1", .to = "x"})};
    e2b_template_options options = {.skip_cache = true, .in_background = true};
    SUCCEEDS(&self->own,
             e2b_template_build_async(self->own.client, self->name, &definition, &options, on_built,
                                      self, &self->call, &self->own.error));
}

static void start_rebuild(attempt *self) {
    snprintf(self->name, sizeof self->name, "existing");
    start_build(self);
}

static void check_no_script_runs(scene *test) {
    /* A process is listed until envd has seen it end. */
    size_t running = 1;
    for (int i = 0; running > 0 && i < 500; i++) {
        e2b_process_info_list *processes;
        SUCCEEDS(test, e2b_command_list(test->sandbox, &processes, &test->error));
        running = processes->count;
        e2b_free(processes);
        poll(NULL, 0, running > 0 ? 20 : 0);
    }
    REQUIRE(running == 0);
}

static bool has_changed(const attempt *self) {
    return self->end.error.kind == E2B_OK || self->end.error.may_have_taken_effect;
}

static void check_upload(scene *test, const attempt *self) {
    check_no_script_runs(test);
    char line[256];
    snprintf(line, sizeof line,
             "ls -A . /var/tmp | grep e2b-upload; n=$(ls %s | wc -l); ((n == 0 || n == %d)) || "
             "echo part; "
             "%s || ! test -e %s || echo changed",
             self->name, SMALL_FILES, has_changed(self) ? "true" : "false", self->name);
    CHECK_PRINTS(test, line, "");
}

static void check_download(scene *test, const attempt *self) {
    check_no_script_runs(test);
    CHECK(has_changed(self) == (access(self->name, F_OK) == 0));
    CHECK(has_changed(self) || !strstr(self->end.error.message, "taken effect"));
    CHECK(count_local(self->name, ".e2b-*") == 0);
}

static bool template_exists(scene *test, const char *name) {
    bool exists;
    SUCCEEDS(test, e2b_template_exists(test->client, name, &exists, &test->error));
    return exists;
}

static void check_build(scene *test, const attempt *self) {
    if (template_exists(test, self->name) && self->end.error.kind != E2B_OK) {
        CHECK(self->end.error.may_have_taken_effect &&
              mock_count_requests("templates.startBuild") > 0);
        CHECK_HAS(self->end.error.message, "goes on");
    }
    CHECK(has_changed(self) || mock_count_requests("templates.*") == 1);
}

static void check_rebuild(scene *test, const attempt *self) {
    CHECK(has_changed(self) || mock_count_requests("templates.create") == 0);
    CHECK(template_exists(test, self->name));
}

/* Gives up after no turn of the loop, then after one, and so on, by a cancel and by a free. */
static void give_up_at_each_turn(start_fn *start, check_fn *check) {
    scene test = open_with_trees();
    bool is_through = false;
    for (int round = 0; !is_through; round++) {
        attempt self;
        mock_forget_requests();
        begin(&self, &test, 0);
        start(&self);
        for (int turn = 0; turn < round / 2 && self.end.count == 0 && self.progress == 0; turn++) {
            e2b_client_process(self.own.client, -1, NULL);
        }
        is_through = self.end.count > 0 || self.progress > 0;
        if (round % 2 == 0 && self.end.count == 0) {
            e2b_call_cancel(self.call);
            drive_until(self.own.client, &self.end.count, 1);
        }
        finish(&self);
        CHECK(self.end.error.kind == E2B_ERROR_CANCELLED || self.end.error.kind == E2B_OK);
        CHECK(round > 1 || !has_changed(&self));
        check(&test, &self);
    }
    scene_close_at_rest(&test);
}

TEST(an_upload_given_up_at_any_turn_leaves_no_archive) {
    give_up_at_each_turn(start_upload, check_upload);
}

TEST(a_download_given_up_at_any_turn_says_whether_it_wrote) {
    give_up_at_each_turn(start_download, check_download);
}

TEST(a_download_given_up_at_any_turn_ends_its_script) {
    give_up_at_each_turn(start_endless_download, check_download);
}

TEST(a_build_given_up_at_any_turn_leaves_no_template_unless_it_names_it) {
    give_up_at_each_turn(start_build, check_build);
}

TEST(a_build_given_up_at_any_turn_spares_a_template_that_existed) {
    scene test = scene_open();
    SUCCEEDS(&test, e2b_template_build(test.client, "existing", &(e2b_template){0}, NULL, NULL,
                                       &test.error));
    scene_close_at_rest(&test);
    give_up_at_each_turn(start_rebuild, check_rebuild);
}

typedef struct mishap {
    start_fn *start;
    check_fn *check;
    const char *fault;
    e2b_status kind;
} mishap;

static void suffer(const mishap *mishaps, size_t count, int64_t timeout_ms) {
    scene test = open_with_trees();
    for (const mishap *one = mishaps; one < mishaps + count; one++) {
        attempt self;
        mock_forget_requests();
        begin(&self, &test, timeout_ms);
        mock_fault(one->fault);
        one->start(&self);
        drive_until(self.own.client, &self.end.count, 1);
        finish(&self);
        CHECK_STATUS(self.end.error.kind, one->kind);
        CHECK(has_changed(&self) == (one->check != check_download));
        /* Or else a stall has lasted for as long as a stream's usual keepalives allow. */
        CHECK(!strstr(self.end.error.message, "50000 ms"));
        one->check(&test, &self);
    }
    scene_close_at_rest(&test);
}

#define FAULT(operation, action, more) \
    "{\"operation\":\"" operation "\",\"action\":\"" action "\"" more "}"
#define REFUSED ",\"status\":403"
#define AFTER_EFFECT ",\"afterEffect\":true"
#define ONCE_BEGUN ",\"afterFrames\":1"

TEST(a_failure_at_any_step_is_cleaned_up) {
    static const mishap mishaps[] = {
        {start_upload, check_upload, FAULT("files.upload", "reset", AFTER_EFFECT),
         E2B_ERROR_NETWORK},
        {start_upload, check_upload, FAULT("process.start", "reply", REFUSED),
         E2B_ERROR_PERMISSION},
        {start_endless_download, check_download, FAULT("process.start", "reset", AFTER_EFFECT),
         E2B_ERROR_NETWORK},
        {start_endless_download, check_download, FAULT("process.start", "end", ONCE_BEGUN),
         E2B_ERROR_INCOMPLETE},
        {start_build, check_build, FAULT("templates.getBuildUploadLink", "reply", REFUSED),
         E2B_ERROR_PERMISSION},
        {start_build, check_build, FAULT("*", "reply", REFUSED ",\"path\":\"/_mock/uploads/*\""),
         E2B_ERROR_PERMISSION},
        {start_build, check_build, FAULT("templates.startBuild", "reply", REFUSED),
         E2B_ERROR_PERMISSION},
    };
    suffer(mishaps, COUNT(mishaps), 0);
}

TEST(a_stall_ends_by_the_clients_timeout_and_is_cleaned_up) {
    static const mishap mishaps[] = {
        {start_upload, check_upload, FAULT("files.upload", "stall", AFTER_EFFECT),
         E2B_ERROR_STALLED},
        {start_upload, check_upload, FAULT("process.start", "stall", ONCE_BEGUN),
         E2B_ERROR_STALLED},
        {start_endless_download, check_download, FAULT("process.start", "stall", ONCE_BEGUN),
         E2B_ERROR_STALLED},
    };
    suffer(mishaps, COUNT(mishaps), 2000);
}

static void free_own_client(void *context, int64_t done, int64_t total) {
    (void)done, (void)total;
    attempt *self = context;
    CHECK(self->progress++ == 0);
    e2b_client_free(self->own.client);
}

TEST(the_client_can_be_freed_from_on_progress) {
    scene test = open_with_trees();
    for (int is_upload = 0; is_upload < 2; is_upload++) {
        attempt self;
        begin(&self, &test, 0);
        e2b_tree_options options = {.on_progress = free_own_client, .context = &self};
        self.end.count = 1;
        (is_upload ? e2b_tree_upload : e2b_tree_download)(self.own.sandbox,
                                                          is_upload ? "tree" : "endless", self.name,
                                                          &options, NULL, &self.end.error);
        self.own.client = NULL;
        finish(&self);
        CHECK_STATUS(self.end.error.kind, E2B_ERROR_CANCELLED);
        (is_upload ? check_upload : check_download)(&test, &self);
    }
    scene_close_at_rest(&test);
}

TEST(a_request_that_arrives_late_or_is_never_answered_is_still_undone) {
    static const mishap mishaps[] = {
        {start_upload, check_upload, FAULT("files.upload", "delay", ",\"ms\":500"), E2B_OK},
        {start_upload, check_upload, FAULT("files.upload", "stall", AFTER_EFFECT), E2B_OK},
        {start_endless_download, check_download, FAULT("process.start", "delay", ",\"ms\":500"),
         E2B_OK},
    };
    scene test = open_with_trees();
    for (size_t i = 0; i < COUNT(mishaps); i++) {
        attempt self;
        begin(&self, &test, 0);
        mock_fault(mishaps[i].fault);
        e2b_client_set_call_timeout(self.own.client, 300);
        mishaps[i].start(&self);
        drive_until(self.own.client, &self.end.count, 1);
        finish(&self);
        CHECK_STATUS(self.end.error.kind, E2B_ERROR_TIMEOUT);
        mishaps[i].check(&test, &self);
    }
    scene_close_at_rest(&test);
}

TEST(a_build_that_is_tried_again_at_once_is_not_undone_with_the_first) {
    scene test = open_with_trees();
    attempt self;
    begin(&self, &test, 0);
    mock_fault(FAULT("templates.getBuildUploadLink", "stall", ""));
    mock_fault(FAULT("templates.delete", "delay", ",\"ms\":300"));
    start_build(&self);
    while (mock_count_streams("templates.getBuildUploadLink") == 0) {
        e2b_client_process(self.own.client, 10, NULL);
    }
    e2b_call_cancel(self.call);
    while (mock_count_requests("templates.delete") == 0) {
        REQUIRE(e2b_client_pending(self.own.client) > 0);
        e2b_client_process(self.own.client, 10, NULL);
    }
    CHECK_ERROR(self.end.error, E2B_ERROR_CANCELLED, "was never started");
    SUCCEEDS(&test, e2b_template_build(self.own.client, self.name, &(e2b_template){0}, NULL, NULL,
                                       &test.error));
    finish(&self);
    CHECK(template_exists(&test, self.name));
    scene_close_at_rest(&test);
}

TEST(following_a_build_has_a_deadline) {
    scene test = scene_open();
    e2b_template definition = {.steps = E2B_LIST(e2b_template_step, {.run = "sleep 100"})};
    e2b_template_options options = {.wait_ms = 100};
    FAILS(&test, e2b_template_build(test.client, "slow", &definition, &options, NULL, &test.error),
          E2B_ERROR_TIMEOUT, "did not end within 100 ms; build ");
    CHECK(test.error.may_have_taken_effect && strstr(test.error.message, "goes on"));
    SUCCEEDS(&test, e2b_template_delete(test.client, "slow", &test.error));
    scene_close_at_rest(&test);
}

static void free_from_log(void *context, const e2b_api_build_log_entry *entry) {
    (void)entry;
    free_own_client(context, 0, 0);
}

static void interrupt_from_log(void *context, const e2b_api_build_log_entry *entry) {
    (void)entry;
    e2b_client_interrupt(((attempt *)context)->own.client);
}

TEST(a_build_that_is_left_from_its_log_is_named) {
    scene test = scene_open();
    e2b_template definition = {.steps = E2B_LIST(e2b_template_step, {.run = "sleep 100"})};
    for (int frees = 0; frees < 2; frees++) {
        attempt self;
        begin(&self, &test, 0);
        e2b_template_options options = {.on_log = frees ? free_from_log : interrupt_from_log,
                                        .context = &self};
        self.end.count = 1;
        e2b_template_build(self.own.client, self.name, &definition, &options, NULL,
                           &self.end.error);
        self.own.client = frees ? NULL : self.own.client;
        finish(&self);
        CHECK_ERROR(self.end.error, E2B_ERROR_CANCELLED, "goes on");
        CHECK(self.end.error.may_have_taken_effect);
        SUCCEEDS(&test, e2b_template_delete(test.client, self.name, &test.error));
    }
    scene_close_at_rest(&test);
}
