/* Makes one call of the SDK, as `e2b-test-driver VERB ARGUMENT...`, and prints each thing that
 * it learns as a line of JSON: a list of texts, of which the first says what the others are. */
#ifndef E2B_TESTS_VERBS_H
#define E2B_TESTS_VERBS_H

#include <e2b/e2b.h>

/* Takes the verb and what follows it, and returns the exit code. */
int run_verb(char **arguments);

void print_record(const char *kind, e2b_string_list values);
void print_number(const char *kind, int64_t number);

/* Usage: SANDBOX FROM TO [--keep-existing] [--refuse-hidden] [--cancel] [PATTERN...] */
e2b_status copy_tree(e2b_client *client, bool is_upload, char **arguments, e2b_error *error);
/* Usage: SANDBOX [--cancel] [--ignore] [--ignore=PATTERN] [--exclude=PATTERN] FOLDER... Its
 * options hold for all the folders after them. It cancels once its input ends. */
e2b_status select_files(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: SANDBOX REMOTE LOCAL [LIMIT | --stepwise]. Stepwise, it reads a character after each turn
 * of its loop, and cancels at a "c". */
e2b_status pull_workspace(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: SANDBOX LOCAL REMOTE. It keeps the sandbox's changes. */
e2b_status push_keeping(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: SANDBOX REMOTE LIMIT */
e2b_status print_diff(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: SANDBOX [--start | --stop] */
e2b_status use_stream(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: DOCKERFILE */
e2b_status print_dockerfile(char **arguments, e2b_error *error);
/* Usage: DOCKERFILE NAME DIRECTORY [--skip-cache] */
e2b_status build_dockerfile(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: DIRECTORY. Each is its JSON, and its Dockerfile if it has one. */
e2b_status print_definitions(e2b_client *client, char **arguments, e2b_error *error);
/* Usage: NAME. The JSON of steps that give it to apt, pip, npm, npm -g and git, with options. */
e2b_status print_package_steps(e2b_client *client, char **arguments, e2b_error *error);

#endif
