/* For realpath. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "sdk/workspace/git_command.h"

#include "base/environment.h"
#include "base/local_file.h"
#include "base/posix.h"
#include "loop/program.h"

#include <stdlib.h>

/* These overrule every file of configuration. An older git takes "false" for a program's name. */
static const char *const overrides[] = {"core.fsmonitor=",
                                        "core.hooksPath=/dev/null",
                                        "core.alternateRefsCommand=true",
                                        "log.showSignature=false",
                                        "gc.auto=0",
                                        "maintenance.auto=false",
                                        NULL};

static const char *const settings[] = {
    "LC_ALL=C", "GIT_FLUSH=0", "GIT_OPTIONAL_LOCKS=0", "GIT_TERMINAL_PROMPT=0",
    "GIT_NO_LAZY_FETCH=1",
    /* A git that is too old for the last one still finds no way to fetch. */
    "GIT_ALLOW_PROTOCOL=",
    /* On E2B__CHANNEL_REPORT, for its exit code. */
    E2B__IS_WINDOWS ? "GIT_TRACE2=0" : "GIT_TRACE2=3", "GIT_TRACE2_BRIEF=1", "GIT_TRACE2_EVENT=0",
    "GIT_TRACE2_PERF=0", NULL};

/* Of git's variables, those that are the user's standing choice. The rest, as inside a hook, are
 * about some other command and its repository. */
static const char *const inherited[] = {"GIT_CONFIG_GLOBAL=",
                                        "GIT_CONFIG_SYSTEM=",
                                        "GIT_CONFIG_NOSYSTEM=",
                                        "GIT_CONFIG_COUNT=",
                                        "GIT_CONFIG_KEY_",
                                        "GIT_CONFIG_VALUE_",
                                        "GIT_CEILING_DIRECTORIES=",
                                        "GIT_DISCOVERY_ACROSS_FILESYSTEM=",
                                        NULL};

typedef struct untrusted {
    char *current;
    char *project;
} untrusted;

static size_t count_of(const char *const *list) {
    size_t count = 0;
    while (list && list[count]) {
        count++;
    }
    return count;
}

static const char **add_all(const char **end, const char *const *list) {
    while (list && *list) {
        *end++ = *list++;
    }
    return end;
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_passed_on(const char *variable) {
    for (const char *const *start = inherited; *start; start++) {
        if (begins_with(variable, *start)) {
            return true;
        }
    }
    return !begins_with(variable, "GIT_") && !begins_with(variable, "LC_ALL=");
}

static bool is_set_in(const char *const *list, const char *variable) {
    size_t size = strcspn(variable, "=") + 1;
    while (list && *list && strncmp(*list, variable, size) != 0) {
        list++;
    }
    return list && *list;
}

static const char **make_variables(e2b__arena *arena, const char *const *given) {
    const char *const *host = e2b__environment_list(arena);
    size_t most = count_of(given) + count_of(settings) + count_of(host);
    const char **variables = e2b__arena_array(arena, most + 1, sizeof *variables);
    if (!host || !variables) {
        return NULL;
    }
    const char **end = add_all(variables, given);
    for (const char *const *setting = settings; *setting; setting++) {
        if (!is_set_in(given, *setting)) {
            *end++ = *setting;
        }
    }
    for (; *host; host++) {
        if (is_passed_on(*host) && !is_set_in(given, *host)) {
            *end++ = *host;
        }
    }
    return variables;
}

/* Cuts a real path down to the outermost working tree that holds it, if any does. */
static void widen_to_repository(char *path, e2b__buffer *scratch) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        e2b__buffer_truncate(scratch, 0);
        e2b__buffer_add(scratch, path, (size_t)(slash - path));
        e2b__buffer_add_text(scratch, "/.git");
        if (lstat(e2b__buffer_text(scratch), &(struct stat){0}) == 0) {
            *slash = '\0';
            return;
        }
    }
}

static bool is_trusted(void *context, const char *directory) {
    const untrusted *places = context;
    size_t size = strlen(places->project);
    bool is_in_project = strncmp(directory, places->project, size) == 0 &&
                         (directory[size] == '/' || directory[size] == '\0');
    bool is_current = places->current && strcmp(directory, places->current) == 0;
    return strcmp(directory, "/usr/bin") == 0 || (!is_in_project && !is_current);
}

static e2b_status find_git(e2b__arena *arena, const char *project, const char **path,
                           e2b_error *error) {
    untrusted places = {.project = realpath(project, NULL)};
    if (!places.project) {
        return e2b__local_failure(error, "open", project);
    }
    places.current = realpath(".", NULL);
    e2b__buffer found = {0};
    widen_to_repository(places.project, &found);
    bool is_found = e2b__program_find("git", is_trusted, &places, &found);
    free(places.project);
    free(places.current);
    *path = e2b__arena_take(arena, &found);
    if (!*path) {
        return E2B__FAIL_MEMORY(error);
    }
    return is_found ? E2B_OK
                    : E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                                "git is not installed on this machine, or is not in PATH");
}

e2b_status e2b__git_command_make(e2b__arena *arena, const e2b__git *git, e2b__git_command *command,
                                 e2b_error *error) {
    if (!E2B_WITH_GIT) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "git is not used on this machine, since e2b-c was built without it");
    }
    const char *start[] = {NULL, "--no-pager", "-C", git->directory, NULL};
    E2B__TRY(find_git(arena, git->project ? git->project : git->directory, &start[0], error));
    size_t count = count_of(start) + 2 * count_of(overrides) + count_of(git->arguments);
    command->words = e2b__arena_array(arena, count + 1, sizeof *command->words);
    command->variables = make_variables(arena, git->variables);
    if (!command->words || !command->variables) {
        return E2B__FAIL_MEMORY(error);
    }
    const char **end = add_all(command->words, start);
    for (const char *const *override = overrides; *override; override++) {
        *end++ = "-c";
        *end++ = *override;
    }
    add_all(end, git->arguments);
    return E2B_OK;
}
