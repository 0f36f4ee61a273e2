#include "common/options/table.h"

#include <strings.h>

const opt_term opt_shared_variables[] = {
    {"E2B_API_KEY", "the key"},
    {"E2B_DOMAIN", "the domain of a host other than E2B's"},
    {"E2B_API_URL, E2B_SANDBOX_URL, E2B_VOLUME_API_URL",
     "that host's addresses, if they do not follow from its domain"},
    {"E2B_LOG", "1 prints each request, retry and outcome on standard error"},
    {0},
};

static const opt_flag NO_FLAGS[] = {{0}};

opt_place opt_root(const opt_program *program) {
    const opt_command *root = &program->root;
    return (opt_place){program, NULL, root, root->flags ? root->flags : NO_FLAGS};
}

opt_place opt_enter(const opt_place *group, const opt_command *child) {
    const opt_flag *shared = group->program->grammar == OPT_FLAT ? group->flags : NO_FLAGS;
    return (opt_place){group->program, group, child, child->flags ? child->flags : shared};
}

void opt_write_path(e2b__buffer *out, const opt_place *place, char separator) {
    if (place->parent) {
        opt_write_path(out, place->parent, separator);
        e2b__buffer_add_char(out, separator);
    }
    e2b__buffer_add_text(out, place->command->name);
}

bool opt_takes(const opt_place *place, const opt_flag *flag) {
    const opt_command *command = place->command;
    return !flag->only_for || (command->children && !command->run) ||
           opt_index(flag->only_for, command->name) >= 0;
}

bool opt_shows(const opt_place *place, const opt_flag *flag) {
    return flag->help && opt_takes(place, flag);
}

int opt_index(const char *list, const char *word) {
    for (int index = 0; *list; index++) {
        size_t size = strcspn(list, "|");
        if (strncasecmp(list, word, size) == 0 && !word[size]) {
            return index;
        }
        list += size + (list[size] != '\0');
    }
    return -1;
}
