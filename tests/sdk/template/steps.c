/* The steps that are written for you, and a definition or its log as text. */
#include "scene.h"

#define STEPS(...) E2B_LIST(e2b_template_step, __VA_ARGS__)

static void check_dockerfile(const e2b_template *definition, const char *expected) {
    e2b_error error;
    char *text;
    e2b_template_to_dockerfile(definition, &text, &error);
    CHECK_TEXT(text ? text : error.message, expected);
    e2b_free(text);
}

static void check_line(e2b_template_step step, const char *line) {
    char expected[512];
    snprintf(expected, sizeof expected, "FROM e2bdev/base\nRUN %s\n", line);
    check_dockerfile(&(e2b_template){.steps = {&step, 1}}, expected);
}

static void check_refused(e2b_template definition, e2b_status kind, const char *words) {
    e2b_error error;
    char *text;
    e2b_template_to_dockerfile(&definition, &text, &error);
    CHECK_ERROR(error, kind, words);
    CHECK(text == NULL);
}

static void check_bad_step(e2b_template_step step, const char *words) {
    check_refused((e2b_template){.steps = {&step, 1}}, E2B_ERROR_INVALID_ARGUMENT, words);
}

TEST(a_package_or_a_repository_is_never_a_flag_or_a_redirection) {
    check_line((e2b_template_step){.pip_install = E2B_STRINGS("numpy>=2", "-e")},
               "pip install -- 'numpy>=2' -e");
    check_line((e2b_template_step){.npm_install = E2B_STRINGS("$A", "-g"), .dev = true},
               "npm install --save-dev -- '$A' -g");
    check_line((e2b_template_step){.bun_install = E2B_STRINGS("a b")}, "bun install 'a b'");
    check_line((e2b_template_step){.apt_install = E2B_STRINGS("-s")},
               "apt-get update && DEBIAN_FRONTEND=noninteractive DEBCONF_NOWARNINGS=yes apt-get "
               "install -y -- -s");
    check_line((e2b_template_step){.git_clone = "--upload-pack=x", .branch = "a;b", .depth = 1},
               "git clone --branch 'a;b' --single-branch --depth 1 -- --upload-pack=x");
}

TEST(a_step_that_is_wrong_is_refused_by_name) {
    check_bad_step((e2b_template_step){.run = "true", .remove = E2B_STRINGS("a")},
                   "step 1: set one of");
    check_bad_step((e2b_template_step){.remove = E2B_STRINGS("a", "")},
                   "remove has a name that is missing");
    check_bad_step((e2b_template_step){.remove = {NULL, 1}}, "remove has a name that is missing");
    check_bad_step((e2b_template_step){.apt_install = E2B_EMPTY},
                   "apt_install has a name that is missing");
    check_bad_step((e2b_template_step){.rename = "a"}, "rename needs `to`");
    check_bad_step((e2b_template_step){.make_dir = E2B_STRINGS("a"), .mode = E2B_SOME(010000)},
                   "07777");
    check_bad_step((e2b_template_step){.pip_install = E2B_EMPTY, .dev = true},
                   "dev is not an option of pip_install");
    check_bad_step((e2b_template_step){.run = "rm a", .force = true}, "force is not an option");
    check_bad_step((e2b_template_step){.envs = E2B_STRING_MAP({"A=B", "c"})}, "a name with no =");
    check_bad_step((e2b_template_step){.remove = E2B_STRINGS("\xE9")}, "step 1: a name or a line");
    check_bad_step((e2b_template_step){.copy = "\xE9 ", .to = "a"}, "not UTF-8");
    check_bad_step((e2b_template_step){.workdir = "\xE9"}, "not UTF-8");
    check_refused((e2b_template){.start_command = "\xE9"}, E2B_ERROR_INVALID_ARGUMENT, "not UTF-8");
    check_bad_step((e2b_template_step){.mcp_servers = E2B_STRINGS("exa")}, "\"mcp-gateway\"");
    check_bad_step((e2b_template_step){.dev_container_build = "a"}, "\"devcontainer\"");
    check_refused((e2b_template){.dev_container_start = "a"}, E2B_ERROR_INVALID_ARGUMENT,
                  "\"devcontainer\"");
    check_refused((e2b_template){.from_template = "base"}, E2B_ERROR_UNSUPPORTED, "from_template");
    check_refused((e2b_template){.steps = STEPS({.run = "true"}, {.workdir = "a\nRUN b"})},
                  E2B_ERROR_UNSUPPORTED, "step 2: a line break");
}

TEST(awkward_names_stay_names_in_a_build) {
    scene test = scene_open();
    e2b_template definition = {
        .steps = STEPS({.make_dir = E2B_STRINGS((AWKWARD "/in"), "-p", "*", "kept", "~"),
                        .mode = E2B_SOME(0750)},
                       {.remove = E2B_STRINGS("*", "-p"), .recursive = true},
                       {.rename = "~", .to = "-f", .force = true}, {.symlink = AWKWARD, .to = "-s"},
                       {.run = "git init -q ./-r"}, {.git_clone = "-r", .to = "-c $x"})};
    SUCCEEDS(&test, e2b_template_build(test.client, "names", &definition, NULL, NULL, &test.error));
    scene built = scene_open_with(NULL, &(e2b_sandbox_options){.template_id = "names"});
    CHECK_PRINTS(&built, "LC_ALL=C ls -d ./-* kept | cut -c3-; readlink ./-s; stat -c %a ./-s/in",
                 "-c $x\n-f\n" AWKWARD "\n-r\n-s\npt\n" AWKWARD "\n750\n");
    scene_close(&built);
    scene_close(&test);
}

TEST(force_replaces_a_link_to_a_directory) {
    scene test = scene_open();
    e2b_template definition = {.steps = STEPS({.make_dir = E2B_STRINGS("old", "new")},
                                              {.symlink = "old", .to = "current"},
                                              {.symlink = "new", .to = "current", .force = true},
                                              {.run = "test $(readlink current) = new"})};
    SUCCEEDS(&test, e2b_template_build(test.client, "link", &definition, NULL, NULL, &test.error));
    scene_close(&test);
}

TEST(a_dockerfile_says_who_runs_each_line) {
    e2b_template definition = {
        .from_image = E2B_IMAGE_NODE,
        .start_command = "npm start",
        .steps = STEPS({.user = "app"}, {.npm_install = E2B_STRINGS("pnpm"), .global = true},
                       {.run = "id"},
                       {.copy = "a", .to = "b", .user = "app:app", .mode = E2B_SOME(0640)},
                       {.run = "a\nb", .user = "root"})};
    check_dockerfile(
        &definition,
        "FROM node:lts\nUSER app\nUSER root\nRUN npm install -g pnpm\nUSER app\nRUN id\n"
        "COPY --chown=app:app --chmod=0640 a b\nUSER root\nRUN "
        "[\"/bin/bash\",\"-c\",\"a\\nb\"]\nUSER app\nENTRYPOINT npm start\n");
}

TEST(awkward_names_come_back_from_a_dockerfile) {
    static const char *const names[] = {AWKWARD,  "a b ",    "a\\",    "<<END",
                                        "--link", "[\"a\"]", "${A:-b}"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const char *name = names[i];
        e2b_template definition = {.steps = STEPS({.workdir = name}, {.copy = name, .to = name},
                                                  {.envs = E2B_STRING_MAP({"A", name}, {"B", ""})},
                                                  {.run = name}, {.run = "last"})};
        char *text;
        e2b_template *read;
        REQUIRE(e2b_template_to_dockerfile(&definition, &text, NULL) == E2B_OK);
        REQUIRE(e2b_template_parse_dockerfile(text, strlen(text), &read, NULL) == E2B_OK);
        const e2b_template_step *steps = read->steps.items + 2; /* After the reader's own two. */
        REQUIRE(read->steps.count == 8 && steps[2].envs.count == 2);
        CHECK_TEXT(steps[0].workdir, name);
        CHECK_TEXT(steps[1].copy, name);
        CHECK_TEXT(steps[1].to, name);
        CHECK_TEXT(steps[2].envs.items[0].value, name);
        CHECK_TEXT(steps[4].run, "last");
        e2b_free(read);
        e2b_free(text);
    }
}

static void check_ready(e2b_template definition, const char *expected) {
    char *line;
    e2b_template_ready_command(&definition, &line, NULL);
    CHECK_TEXT(line, expected);
    e2b_free(line);
}

TEST(the_ready_command_is_read_back) {
    check_ready((e2b_template){0}, "");
    check_ready((e2b_template){.start_command = "serve"}, "sleep 20");
    check_ready((e2b_template){.ready = {.file = "a b", .delay_seconds = 1}},
                "[ -f 'a b' ] && sleep 1");
    check_ready((e2b_template){.from_template = "devcontainer:v2",
                               .dev_container_start = "a",
                               .ready.file = "b"},
                "[ -f /devcontainer.up ] && [ -f b ]");
    check_ready((e2b_template){.ready.port = -1}, NULL);
}

TEST(the_json_is_what_a_build_sends) {
    scene test = scene_open();
    make_local_file("files", 1, 10);
    e2b_template definition = {
        .steps = STEPS({.copy = "files", .to = "files"}, {.make_dir = E2B_STRINGS("a")})};
    char *json;
    SUCCEEDS(&test, e2b_template_to_json(test.client, &definition, NULL, &json, &test.error));
    CHECK(mock_count_requests("*") == 0);
    SUCCEEDS(&test, e2b_template_build(test.client, "json", &definition, NULL, NULL, &test.error));
    cJSON *sent = mock_latest_body("templates.startBuild");
    CHECK_JSON(sent, json);
    cJSON_Delete(sent);
    e2b_free(json);
    definition.steps = (e2b_template_step_list)STEPS({.copy = "missing", .to = "a"});
    FAILS(&test, e2b_template_to_json(test.client, &definition, NULL, &json, &test.error),
          E2B_ERROR_NOT_FOUND, "step 1: missing matches nothing");
    scene_close(&test);
}

TEST(the_logger_writes_plain_lines_from_its_level_up) {
    e2b_api_build_log_entry entry = {.timestamp = {86400, 5000000},
                                     .level = E2B_API_LOG_LEVEL_DEBUG,
                                     .level_text = "debug",
                                     .message = "\x1B[31mred\x1B[0m\x1B]0;title\a %s\n"};
    char written[256] = "";
    e2b_template_logger logger = {.stream = tmpfile()};
    REQUIRE(logger.stream);
    e2b_template_write_log(&logger, &entry);
    logger.min_level = E2B_API_LOG_LEVEL_DEBUG;
    e2b_template_write_log(&logger, &entry);
    CHECK(fseek(logger.stream, 0, SEEK_SET) == 0 &&
          fread(written, 1, sizeof written - 1, logger.stream) > 0);
    CHECK_TEXT(written, "[1970-01-02T00:00:00.005Z] [debug] red %s\n");
    fclose(logger.stream);

    static char long_line[20001];
    char *text;
    entry.message = memset(long_line, 'x', sizeof long_line - 1);
    REQUIRE(e2b_template_log_text(&entry, &text, NULL) == E2B_OK);
    CHECK(strstr(text, long_line));
    e2b_free(text);
}
