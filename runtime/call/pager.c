#include "call/pager.h"

#include "base/fail.h"
#include "base/utf8.h"

#include <string.h>

/* What a page that was handed to the caller remembers of its pager. */
typedef struct bookmark {
    e2b_bytes cursors;
    e2b__integer skipped;
    bool has_more;
} bookmark;

static bool counts_items(const e2b__operation *operation) {
    return operation->paging.position->schema->kind != E2B__KIND_STRING;
}

static const void *next_of(const e2b__operation *operation, const void *page) {
    return (const char *)page + operation->paging.next_offset;
}

static const void *get_position(const e2b__pager *pager) {
    const e2b__operation *operation = pager->operation;
    return e2b__field_get(operation->request, operation->paging.position, pager->request);
}

static void *put_position(e2b__pager *pager) {
    const e2b__operation *operation = pager->operation;
    return e2b__field_put(operation->request, operation->paging.position, pager->request, NULL);
}

static e2b__integer get_skipped(const e2b__pager *pager) {
    const void *position = get_position(pager);
    return position ? e2b__integer_get(pager->operation->paging.position->schema->kind, position)
                    : (e2b__integer){0};
}

static e2b_status set_skipped(e2b__pager *pager, e2b__integer skipped, e2b_error *error) {
    const e2b__field *field = pager->operation->paging.position;
    return e2b__integer_set(field->schema->kind, put_position(pager), skipped)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_LIMIT, "there are more items than %s can count",
                           field->name);
}

static e2b_status follow(e2b__pager *pager, const char *cursor, e2b_error *error) {
    e2b__buffer *seen = &pager->cursors;
    for (size_t at = 0; at < seen->size; at += strlen(seen->data + at) + 1) {
        if (strcmp(seen->data + at, cursor) == 0) {
            return E2B__FAIL(
                error, E2B_ERROR_MALFORMED,
                "malformed reply: a page names itself, or an earlier one, as the next");
        }
    }
    size_t start = seen->size;
    e2b__buffer_add(seen, cursor, strlen(cursor) + 1);
    if (seen->failed) {
        return E2B__FAIL_MEMORY(error);
    }
    *(const char **)put_position(pager) = seen->data + start;
    return E2B_OK;
}

e2b_status e2b__pager_turn(e2b__pager *pager, const void *page, e2b_error *error) {
    const void *next = next_of(pager->operation, page);
    /* Where items are counted, only an empty page shows the end. */
    if (counts_items(pager->operation)) {
        e2b__integer skipped = get_skipped(pager);
        skipped.magnitude += e2b__items_get(next).count;
        pager->has_more = e2b__items_get(next).count > 0;
        return set_skipped(pager, skipped, error);
    }
    const char *const *first = pager->cursors.size == 0 ? get_position(pager) : NULL;
    if (first) {
        E2B__TRY(follow(pager, *first, error));
    }
    pager->has_more = e2b__text_is_set(*(const char *const *)next);
    return pager->has_more ? follow(pager, *(const char *const *)next, error) : E2B_OK;
}

static e2b_status leave_bookmark(const e2b__pager *pager, void *page, e2b_error *error) {
    e2b__arena *arena = e2b__owner_arena(page);
    bookmark mark = {
        {e2b__arena_copy(arena, pager->cursors.data, pager->cursors.size), pager->cursors.size},
        counts_items(pager->operation) ? get_skipped(pager) : (e2b__integer){0},
        pager->has_more};
    *e2b__owner_note(page) = e2b__arena_copy(arena, &mark, sizeof mark);
    return mark.cursors.data && *e2b__owner_note(page) ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status go_on_from(e2b__pager *pager, void *page, e2b_error *error) {
    const bookmark *mark = *e2b__owner_note(page);
    if (!mark) {
        return e2b__pager_turn(pager, page, error); /* It came from the plain function. */
    }
    pager->has_more = mark->has_more;
    if (counts_items(pager->operation)) {
        return set_skipped(pager, mark->skipped, error);
    }
    e2b__buffer_add(&pager->cursors, mark->cursors.data, mark->cursors.size);
    memcpy(put_position(pager), next_of(pager->operation, page), sizeof(const char *));
    return pager->cursors.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

static e2b_status fetch(e2b_client *client, e2b__pager *pager, void *previous, void **page,
                        e2b_error *error) {
    if (previous) {
        E2B__TRY(go_on_from(pager, previous, error));
        if (!pager->has_more) {
            return e2b__succeed(error);
        }
    }
    E2B__TRY(e2b__invoke(client, pager->operation, pager->request, page, error));
    e2b_status status = e2b__pager_turn(pager, *page, error);
    if (status == E2B_OK) {
        status = leave_bookmark(pager, *page, error);
    }
    /* The empty page that ends a counted list is not worth handing on. */
    if (status != E2B_OK || (previous && counts_items(pager->operation) && !pager->has_more)) {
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
    e2b__pager pager = {.operation = operation,
                        .request = e2b__owner_new(operation->request->size)};
    if (pager.request && request) {
        memcpy(pager.request, request, operation->request->size);
    }
    e2b_status status =
        pager.request ? fetch(client, &pager, previous, &next, error) : E2B__FAIL_MEMORY(error);
    e2b__buffer_release(&pager.cursors);
    e2b_free(pager.request);
    e2b_free(previous);
    memcpy(page, &next, sizeof next);
    return status;
}
