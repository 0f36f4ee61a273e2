/* Templates: the images that sandboxes start from. <e2b/sandbox.h> has the rules of ownership. */
#ifndef E2B_TEMPLATE_H
#define E2B_TEMPLATE_H

#include <e2b/mcp_gateway.h>
#include <e2b/sandbox.h>

#include <stdio.h>

/* For `from_image`. For another version, write its tag: "python:3.12". */
#define E2B_IMAGE_BASE "e2bdev/base"
#define E2B_IMAGE_ALPINE "alpine:3.24"
#define E2B_IMAGE_ARCH "archlinux:latest"
#define E2B_IMAGE_BUN "oven/bun:latest"
#define E2B_IMAGE_DEBIAN "debian:stable"
#define E2B_IMAGE_FEDORA "fedora:44"
#define E2B_IMAGE_NODE "node:lts"
#define E2B_IMAGE_PYTHON "python:3"
#define E2B_IMAGE_UBUNTU "ubuntu:latest"

/* E2B's template for dev containers. */
#define E2B_DEV_CONTAINER_TEMPLATE "devcontainer"

E2B_BEGIN_DECLS

/* Set one of `run`, `copy`, `envs` and `workdir`, or one of those from `apt_install` to
 * `dev_container_build`; or `user` alone, for the steps that follow. */
typedef struct e2b_template_step {
    /* A line for the shell. */
    const char *run;
    /* A path or a pattern inside the build's directory, and where it goes. As in Docker, it is a
     * directory's contents that are copied. */
    const char *copy;
    const char *to;
    /* They last through the build and the start command. $NAME in a value is expanded, from the
     * earlier steps or else from root's shell. */
    e2b_string_map envs;
    const char *workdir;
    /* Who runs the line, or owns the copy. */
    const char *user;

    /* A mode for a copy or `make_dir`, and for a copy whether to send what links point to. */
    e2b_optional_uint32 mode;
    bool follow_links;
    /* Take neither this step nor any later one from E2B's cache. */
    bool skip_cache;
    /* Its line in a Dockerfile, for errors to name, or 0. Of several copies from one line, those
     * with wildcards may match nothing, so long as one is left. */
    size_t line;

    /* Each of these stands for a line that is written for you. A name or a path reaches its
     * program as it is: it is never a flag, and the shell expands nothing in it. */

    /* Packages. For all but apt, E2B_EMPTY installs the project in the working directory. apt and
     * pip run as root by default, as do the others with `global`. */
    e2b_string_list apt_install;
    e2b_string_list pip_install;
    e2b_string_list npm_install;
    e2b_string_list bun_install;
    /* A repository's URL. `to` may name the directory. */
    const char *git_clone;
    /* Directories, with their missing parents. */
    e2b_string_list make_dir;
    e2b_string_list remove;
    /* A path, which moves `to` another, or into it if that is a directory. A file is replaced. */
    const char *rename;
    /* What a new link points at. `to` is the link's own path, or a directory to make it in. */
    const char *symlink;
    /* Servers to fetch ahead, by their names. It needs `from_template` to be E2B_MCP_TEMPLATE. */
    e2b_string_list mcp_servers;
    /* A directory whose dev container is built ahead. It needs E2B_DEV_CONTAINER_TEMPLATE. */
    const char *dev_container_build;

    /* Their options. One that does not belong to the step is E2B_ERROR_INVALID_ARGUMENT. */
    bool no_recommends; /* apt */
    bool fix_missing;   /* apt */
    bool for_user;      /* pip: into the user's home, and not as root. */
    bool global;        /* npm and bun */
    bool dev;           /* npm and bun: as a dependency for development. */
    bool recursive;     /* remove */
    bool force;         /* remove, rename and symlink */
    const char *branch; /* git: this branch or tag, and no other. */
    uint32_t depth;     /* git: this many commits. */
} e2b_template_step;

typedef struct e2b_template_step_list {
    const e2b_template_step *items;
    size_t count;
} e2b_template_step_list;

/* When the start command has done its work: once all that is set here holds. With nothing set, it
 * is given 20 seconds. E2B tries for ten minutes. */
typedef struct e2b_template_ready {
    /* Something listens on it. It needs ss in the image. */
    int32_t port;
    /* It answers with `url_status`, 200 by default. It needs curl. */
    const char *url;
    int32_t url_status;
    /* It exists. */
    const char *file;
    /* One of this name runs. It needs pgrep. */
    const char *process;
    /* This line for the shell succeeds. */
    const char *command;
    /* This long has passed since the others held. */
    int32_t delay_seconds;
} e2b_template_ready;

/* What to build. Fill one in, or read one from a Dockerfile and change what you like. */
typedef struct e2b_template {
    /* At most one of these two. The default is E2B_IMAGE_BASE. */
    const char *from_image;
    const char *from_template;
    /* Credentials for a private image. */
    const e2b_api_from_image_registry_params *registry;
    e2b_template_step_list steps;
    /* It is started at the end of the build, and is running in every sandbox. */
    const char *start_command;
    e2b_template_ready ready;
    /* What a Dockerfile had that E2B leaves out or treats otherwise, each with its line, and an
     * e2b.toml beside it, which is not read. A build does not read them. */
    e2b_string_list warnings;
    /* In place of `start_command`: a directory whose dev container is started, and waited for. It
     * needs `from_template` to be E2B_DEV_CONTAINER_TEMPLATE. */
    const char *dev_container_start;
} e2b_template;

/* Takes one line of a build's log, which is borrowed. */
typedef void e2b_template_log_fn(void *context, const e2b_api_build_log_entry *entry);

/* The `context` for e2b_template_write_log. */
typedef struct e2b_template_logger {
    FILE *stream;
    /* The lowest level to write: E2B_API_LOG_LEVEL_INFO by default. */
    e2b_api_log_level min_level;
} e2b_template_logger;

typedef struct e2b_template_options {
    /* Where the files of copy steps are: by default, the current directory. */
    const char *directory;
    /* Patterns to leave out, after those in that directory's .dockerignore. */
    e2b_string_list ignore;
    e2b_string_list tags;
    e2b_optional_int32 cpu_count;
    e2b_optional_int32 memory_mb;
    e2b_optional_int32 min_free_disk_mb;
    /* Take nothing from E2B's cache, not even files that it has already. */
    bool skip_cache;
    /* Return once the build has started. e2b_template_wait follows it from any process. */
    bool in_background;

    e2b_template_log_fn *on_log;
    void *context;

    /* How long to follow a build that has started, or E2B_NO_TIMEOUT: two hours by default. */
    int64_t wait_ms;
} e2b_template_options;

/* Its `template_id`, `build_id`, `names` and `tags`. */
typedef e2b_api_template_request_response_v3 e2b_template_build_info;

typedef void e2b_template_build_done(void *context, e2b_template_build_info *build,
                                     const e2b_error *error);
typedef void e2b_template_tags_done(void *context, e2b_api_template_tag_list *tags,
                                    const e2b_error *error);

/* Converts a Dockerfile, in UTF-8 or marked UTF-16 and with any line endings. Bad syntax is
 * E2B_ERROR_INVALID_ARGUMENT, and what E2B cannot build, such as several stages, is
 * E2B_ERROR_UNSUPPORTED. Both name the line. */
E2B_API e2b_status e2b_template_parse_dockerfile(const char *text, size_t size,
                                                 e2b_template **definition, e2b_error *error);
/* The same for a file. E2B_ERROR_NOT_FOUND if it is missing. */
E2B_API e2b_status e2b_template_read_dockerfile(const char *path, e2b_template **definition,
                                                e2b_error *error);

/* Writes a definition as a Dockerfile, which has no place for its registry, `ready`, `skip_cache`
 * or `follow_links`. `from_template`, and a line break in a path or a variable, are
 * E2B_ERROR_UNSUPPORTED. No file is read. */
E2B_API e2b_status e2b_template_to_dockerfile(const e2b_template *definition, char **text,
                                              e2b_error *error);

/* The JSON that would start its build, with the hashes of its files and with any registry's
 * password. It checks the definition and its files as a build does. Nothing is sent, and the
 * client needs no key. */
E2B_API e2b_status e2b_template_to_json(e2b_client *client, const e2b_template *definition,
                                        const e2b_template_options *options, char **json,
                                        e2b_error *error);
E2B_API e2b_status e2b_template_to_json_async(e2b_client *client, const e2b_template *definition,
                                              const e2b_template_options *options,
                                              e2b_string_done *done, void *context, e2b_call **call,
                                              e2b_error *error);

/* The line for the shell by which its build would wait for readiness, or "" if it would not. */
E2B_API e2b_status e2b_template_ready_command(const e2b_template *definition, char **line,
                                              e2b_error *error);

/* An entry as "[2026-01-31T12:00:00.000Z] [info] message", with no line break at its end. Colours
 * and control characters are gone from it, other than line breaks. */
E2B_API e2b_status e2b_template_log_text(const e2b_api_build_log_entry *entry, char **text,
                                         e2b_error *error);
/* An `on_log` that writes that text as a line, for the e2b_template_logger that is its context. */
E2B_API void e2b_template_write_log(void *logger, const e2b_api_build_log_entry *entry);

/* Builds a template under a name, which may end in ":tag", and waits for it. Files that E2B has
 * already are not sent again. A bad step is E2B_ERROR_INVALID_ARGUMENT and a copy of nothing
 * E2B_ERROR_NOT_FOUND, both before anything is sent. A build that fails is E2B_ERROR_SERVER with
 * the `code` "build_failed", and names its step.
 *
 * E2B cannot stop a build. One that has started goes on after a cancel or a timeout, and the error
 * names it. If the call ends before that, a template that it made is deleted again, and one that
 * existed keeps a build that never starts. */
E2B_API e2b_status e2b_template_build(e2b_client *client, const char *name,
                                      const e2b_template *definition,
                                      const e2b_template_options *options,
                                      e2b_template_build_info **build, e2b_error *error);
E2B_API e2b_status e2b_template_build_async(e2b_client *client, const char *name,
                                            const e2b_template *definition,
                                            const e2b_template_options *options,
                                            e2b_template_build_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

/* Gives a build's whole log to `on_log`, and ends as e2b_template_build would. Of the options, only
 * that, `context` and `wait_ms` are used. */
E2B_API e2b_status e2b_template_wait(e2b_client *client, const char *template_id,
                                     const char *build_id, const e2b_template_options *options,
                                     e2b_error *error);
E2B_API e2b_status e2b_template_wait_async(e2b_client *client, const char *template_id,
                                           const char *build_id,
                                           const e2b_template_options *options, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* Whether the name is taken, by your team or by another. */
E2B_API e2b_status e2b_template_exists(e2b_client *client, const char *name, bool *exists,
                                       e2b_error *error);
E2B_API e2b_status e2b_template_exists_async(e2b_client *client, const char *name,
                                             e2b_answer_done *done, void *context, e2b_call **call,
                                             e2b_error *error);

/* By its name or id, with all its builds. This and all below give E2B_ERROR_NOT_FOUND for a
 * template that is missing, and E2B_ERROR_PERMISSION for changing another team's. */
E2B_API e2b_status e2b_template_delete(e2b_client *client, const char *name, e2b_error *error);
E2B_API e2b_status e2b_template_delete_async(e2b_client *client, const char *name, e2b_done *done,
                                             void *context, e2b_call **call, e2b_error *error);

/* Puts tags on the build that "name" or "name:tag" stands for, moving those that are in use. */
E2B_API e2b_status e2b_template_add_tags(e2b_client *client, const char *target,
                                         e2b_string_list tags, e2b_error *error);
E2B_API e2b_status e2b_template_add_tags_async(e2b_client *client, const char *target,
                                               e2b_string_list tags, e2b_done *done, void *context,
                                               e2b_call **call, e2b_error *error);
/* Removing "default" is E2B_ERROR_INVALID_ARGUMENT. */
E2B_API e2b_status e2b_template_remove_tags(e2b_client *client, const char *name,
                                            e2b_string_list tags, e2b_error *error);
E2B_API e2b_status e2b_template_remove_tags_async(e2b_client *client, const char *name,
                                                  e2b_string_list tags, e2b_done *done,
                                                  void *context, e2b_call **call, e2b_error *error);
/* Each tag, with the build that it stands for. */
E2B_API e2b_status e2b_template_list_tags(e2b_client *client, const char *name,
                                          e2b_api_template_tag_list **tags, e2b_error *error);
E2B_API e2b_status e2b_template_list_tags_async(e2b_client *client, const char *name,
                                                e2b_template_tags_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
