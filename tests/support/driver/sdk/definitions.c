/* Templates for tests/slow/interop/official/. The table has those of definitions.mjs there. */
#include "verbs.h"

#define STEPS(...) E2B_LIST(e2b_template_step, __VA_ARGS__)
#define AWKWARD "it's \"a\" $HOME *"

static const e2b_template DEFINITIONS[] = {
    {0},
    {.from_image = E2B_IMAGE_ALPINE},
    {.from_image = E2B_IMAGE_ARCH},
    {.from_image = E2B_IMAGE_BUN},
    {.from_image = E2B_IMAGE_DEBIAN},
    {.from_image = E2B_IMAGE_FEDORA},
    {.from_image = E2B_IMAGE_NODE},
    {.from_image = E2B_IMAGE_PYTHON},
    {.from_image = E2B_IMAGE_UBUNTU},
    {.steps = STEPS({.apt_install = E2B_STRINGS("git", "g++")},
                    {.apt_install = E2B_STRINGS("jq"), .no_recommends = true, .fix_missing = true},
                    {.pip_install = E2B_STRINGS("numpy==2.0", "pandas")},
                    {.pip_install = E2B_EMPTY, .for_user = true},
                    {.npm_install = E2B_STRINGS("@a/b@1"), .global = true},
                    {.npm_install = E2B_EMPTY, .dev = true},
                    {.bun_install = E2B_STRINGS("a"), .global = true, .dev = true},
                    {.bun_install = E2B_EMPTY})},
    {.steps = STEPS({.git_clone = "https://example.com/a.git"},
                    {.git_clone = "git@example.com:a",
                     .to = AWKWARD,
                     .branch = "v 1",
                     .depth = 2,
                     .user = "root"},
                    {.make_dir = E2B_STRINGS("a", AWKWARD), .mode = E2B_SOME(0750)},
                    {.make_dir = E2B_STRINGS("b")},
                    {.remove = E2B_STRINGS("a", AWKWARD), .recursive = true, .force = true},
                    {.remove = E2B_STRINGS("b")}, {.rename = AWKWARD, .to = "b", .force = true},
                    {.rename = "a", .to = "b"}, {.symlink = AWKWARD, .to = "b", .force = true},
                    {.symlink = "a", .to = "b"})},
    {.steps =
         STEPS({.copy = "files", .to = "/app"}, {.envs = E2B_STRING_MAP({"A", "1"}, {"B", "2"})},
               {.workdir = "/app"}, {.user = "app"}, {.run = "make", .skip_cache = true}),
     .start_command = "serve",
     .ready.port = 80},
    {.from_template = E2B_MCP_TEMPLATE,
     .steps = STEPS({.mcp_servers = E2B_STRINGS("exa", "brave")})},
    {.from_template = E2B_DEV_CONTAINER_TEMPLATE,
     .steps = STEPS({.dev_container_build = AWKWARD}),
     .dev_container_start = AWKWARD},
};

e2b_status print_definitions(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_template_options options = {.directory = arguments[0]};
    for (size_t i = 0; error->kind == E2B_OK && i < sizeof DEFINITIONS / sizeof *DEFINITIONS; i++) {
        char *json, *dockerfile;
        e2b_template_to_json(client, &DEFINITIONS[i], &options, &json, error);
        e2b_template_to_dockerfile(&DEFINITIONS[i], &dockerfile, NULL);
        print_record("definition", (e2b_string_list)E2B_STRINGS(json, dockerfile));
        e2b_free(json);
        e2b_free(dockerfile);
    }
    return error->kind;
}

e2b_status print_package_steps(e2b_client *client, char **arguments, e2b_error *error) {
    e2b_string_list name = E2B_STRINGS(arguments[0]);
    e2b_template definition = {
        .steps = STEPS({.apt_install = name, .no_recommends = true, .fix_missing = true},
                       {.pip_install = name, .for_user = true}, {.npm_install = name, .dev = true},
                       {.npm_install = name, .global = true},
                       {.git_clone = arguments[0], .to = "a copy", .branch = "it's", .depth = 1})};
    char *json;
    e2b_template_to_json(client, &definition, NULL, &json, error);
    print_record("definition", (e2b_string_list)E2B_STRINGS(json));
    e2b_free(json);
    return error->kind;
}
