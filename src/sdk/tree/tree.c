#include "sdk/tree/tree.h"

#include "base/utf8.h"

e2b_status e2b__tree_check_paths(const char *local, const char *remote, e2b_error *error) {
    return e2b__text_is_set(local) && e2b__text_is_set(remote)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                           "a copy needs a local and a remote path");
}

e2b_status e2b__tree_give(e2b__task *task, e2b_tree_totals totals, const char *remote) {
    E2B__TRY(e2b__task_give(task, &totals, sizeof totals));
    e2b_tree_totals *given = task->result;
    given->remote = e2b__arena_text(e2b__owner_arena(given), remote);
    return given->remote ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}
