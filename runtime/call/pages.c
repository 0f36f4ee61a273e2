/* Following a paged operation. Where items are counted, a page notes how many came before it. */
#include "call/operation.h"

#include "base/fail.h"
#include "base/utf8.h"

#include <string.h>

static bool counts_items(const e2b__operation *operation) {
    return operation->paging.position->schema->kind != E2B__KIND_STRING;
}

static const void *next_of(const e2b__operation *operation, const void *page) {
    return (const char *)page + operation->paging.next_offset;
}

static bool is_last(const e2b__operation *operation, const void *page) {
    return counts_items(operation)
               ? e2b__items_get(next_of(operation, page)).count == 0
               : !e2b__text_is_set(*(const char *const *)next_of(operation, page));
}

/* Points `request` at what follows `previous`. */
static e2b_status advance(const e2b__operation *operation, void *request, void *previous,
                          e2b_error *error) {
    const e2b__field *field = operation->paging.position;
    void *position = e2b__field_put(operation->request, field, request, NULL);
    if (!counts_items(operation)) {
        memcpy(position, next_of(operation, previous), sizeof(const char *));
        return E2B_OK;
    }
    const e2b__integer *skipped = *e2b__owner_note(previous);
    e2b__integer next = {.magnitude = e2b__items_get(next_of(operation, previous)).count};
    next.magnitude += skipped ? skipped->magnitude : 0;
    return e2b__integer_set(field->schema->kind, position, next)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_LIMIT, "there are more items than %s can count",
                           field->name);
}

static e2b_status note_position(const e2b__operation *operation, const void *request, void *page,
                                e2b_error *error) {
    const e2b__field *field = operation->paging.position;
    const void *position = e2b__field_get(operation->request, field, request);
    if (!position) {
        return E2B_OK;
    }
    if (!counts_items(operation)) {
        const char *next = *(const char *const *)next_of(operation, page);
        return *next && strcmp(next, *(const char *const *)position) == 0
                   ? E2B__FAIL(error, E2B_ERROR_MALFORMED,
                               "malformed reply: a page names itself as the next one")
                   : E2B_OK;
    }
    e2b__integer skipped = e2b__integer_get(field->schema->kind, position);
    *e2b__owner_note(page) = e2b__arena_copy(e2b__owner_arena(page), &skipped, sizeof skipped);
    return *e2b__owner_note(page) ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status fetch(e2b_client *client, const e2b__operation *operation, void *request,
                        void *previous, void **page, e2b_error *error) {
    if (previous) {
        E2B__TRY(advance(operation, request, previous, error));
    }
    E2B__TRY(e2b__invoke(client, operation, request, page, error));
    e2b_status status = note_position(operation, request, *page, error);
    /* Where items are counted, only an empty page shows the end, and it is not worth handing on. */
    if (status != E2B_OK || (previous && counts_items(operation) && is_last(operation, *page))) {
        e2b_free(*page);
        *page = NULL;
    }
    return status;
}

e2b_status e2b__invoke_next_page(e2b_client *client, const e2b__operation *operation,
                                 const void *request, void *page, e2b_error *error) {
    if (!page) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "there is no place for the page");
    }
    void *previous;
    void *next = NULL;
    memcpy(&previous, page, sizeof previous);
    e2b_status status = e2b__succeed(error);
    if (!previous || !is_last(operation, previous)) {
        void *copy = e2b__owner_new(operation->request->size);
        if (copy && request) {
            memcpy(copy, request, operation->request->size);
        }
        status =
            copy ? fetch(client, operation, copy, previous, &next, error) : E2B__FAIL_MEMORY(error);
        e2b_free(copy);
    }
    e2b_free(previous);
    memcpy(page, &next, sizeof next);
    return status;
}
