/* Templates: the images that sandboxes start from. <e2b/sandbox.h> has the rules of ownership. */
#ifndef E2B_TEMPLATE_H
#define E2B_TEMPLATE_H

#include <e2b/sandbox.h>

E2B_BEGIN_DECLS

/* Set one of `run`, `copy`, `envs` and `workdir`; or `user` alone, for the steps that follow. */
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

    /* For a copy: a mode in place of the files' own, and whether to send what links point to. */
    e2b_optional_uint32 mode;
    bool follow_links;
    /* Take neither this step nor any later one from E2B's cache. */
    bool skip_cache;
    /* Its line in a Dockerfile, for errors to name, or 0. Of several copies from one line, those
     * with wildcards may match nothing, so long as one is left. */
    size_t line;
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
    /* At most one of these two. The default is the image "e2bdev/base". */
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
} e2b_template;

/* Takes one line of a build's log, which is borrowed. */
typedef void e2b_template_log_fn(void *context, const e2b_api_build_log_entry *entry);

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
