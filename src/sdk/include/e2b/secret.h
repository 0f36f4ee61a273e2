/* Secrets: values that E2B puts into a sandbox's outgoing requests, and that nobody can read back.
 * <e2b/sandbox.h> has the rules of ownership.
 *
 * `secret` is an id or a name, and a missing one is E2B_ERROR_NOT_FOUND. On a host that has no
 * secrets, every function gives E2B_ERROR_UNSUPPORTED. No error holds a secret's value. */
#ifndef E2B_SECRET_H
#define E2B_SECRET_H

#include <e2b/sandbox.h>

/* What stands for a secret in a header of a network rule: "Bearer " E2B_SECRET("my-key"). */
#define E2B_SECRET(name) "${e2b.secrets." name "}"
/* The same for a token that the sandbox's options name in `iam.tokens`. */
#define E2B_IAM_TOKEN(name) "${e2b.identity.tokens." name "}"

E2B_BEGIN_DECLS

typedef struct e2b_secret_options {
    /* Labels, which are not secret. An update replaces them all, or with none given keeps them. */
    e2b_string_map metadata;
} e2b_secret_options;

typedef void e2b_secret_done(void *context, e2b_api_secret *info, const e2b_error *error);
typedef void e2b_secret_list_done(void *context, e2b_api_secret_list *secrets,
                                  const e2b_error *error);

/* A name has up to 128 letters, digits, - and _, and is kept in lower case. E2B_ERROR_CONFLICT if
 * it is in use, or if the team may have no more. */
E2B_API e2b_status e2b_secret_create(e2b_client *client, const char *name, const char *value,
                                     const e2b_secret_options *options, e2b_api_secret **info,
                                     e2b_error *error);
E2B_API e2b_status e2b_secret_create_async(e2b_client *client, const char *name, const char *value,
                                           const e2b_secret_options *options, e2b_secret_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

/* Gives it a new value, as its next version. */
E2B_API e2b_status e2b_secret_update(e2b_client *client, const char *secret, const char *value,
                                     const e2b_secret_options *options, e2b_api_secret **info,
                                     e2b_error *error);
E2B_API e2b_status e2b_secret_update_async(e2b_client *client, const char *secret,
                                           const char *value, const e2b_secret_options *options,
                                           e2b_secret_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* All about it but its value. */
E2B_API e2b_status e2b_secret_get_info(e2b_client *client, const char *secret,
                                       e2b_api_secret **info, e2b_error *error);
E2B_API e2b_status e2b_secret_get_info_async(e2b_client *client, const char *secret,
                                             e2b_secret_done *done, void *context, e2b_call **call,
                                             e2b_error *error);

/* A missing secret is false, and no error. */
E2B_API e2b_status e2b_secret_exists(e2b_client *client, const char *secret, bool *exists,
                                     e2b_error *error);
E2B_API e2b_status e2b_secret_exists_async(e2b_client *client, const char *secret,
                                           e2b_answer_done *done, void *context, e2b_call **call,
                                           e2b_error *error);

/* E2B_SECRET, for a name that is not a literal. Nothing is sent. A name that is empty, or has a
 * brace or a control character, is E2B_ERROR_INVALID_ARGUMENT. */
E2B_API e2b_status e2b_secret_placeholder(const char *name, char **text, e2b_error *error);

/* The team's secrets, from every page. */
E2B_API e2b_status e2b_secret_list(e2b_client *client, e2b_api_secret_list **secrets,
                                   e2b_error *error);
E2B_API e2b_status e2b_secret_list_async(e2b_client *client, e2b_secret_list_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* Destroys it with all its versions. */
E2B_API e2b_status e2b_secret_delete(e2b_client *client, const char *secret, e2b_error *error);
E2B_API e2b_status e2b_secret_delete_async(e2b_client *client, const char *secret, e2b_done *done,
                                           void *context, e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
