/* A doubly linked ring whose nodes live inside its members, so that joining it cannot fail. */
#ifndef E2B_BASE_RING_H
#define E2B_BASE_RING_H

#include <stdbool.h>
#include <stddef.h>

#define E2B__CONTAINER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* One node serves as the head. A member's node that is zeroed is in no ring. */
typedef struct e2b__ring {
    struct e2b__ring *next;
    struct e2b__ring *previous;
} e2b__ring;

/* The member whose node is `offset` bytes into it, or NULL for the head. */
static inline void *e2b__ring_member(const e2b__ring *head, e2b__ring *node, size_t offset) {
    return node == head ? NULL : (char *)node - offset;
}

/* The loop's body may remove or free `each`, but no other member. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be in brackets. */
#define E2B__FOR_EACH(type, each, head, member)                                             \
    for (type * each,                                                                       \
         *each##_next_ = e2b__ring_member(head, (head)->next, offsetof(type, member));      \
         (each = each##_next_) &&                                                           \
         (each##_next_ = e2b__ring_member(head, each->member.next, offsetof(type, member)), \
         true);)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void e2b__ring_init(e2b__ring *head) {
    head->next = head->previous = head;
}

static inline bool e2b__ring_is_empty(const e2b__ring *head) {
    return head->next == head;
}

static inline void e2b__ring_append(e2b__ring *head, e2b__ring *node) {
    node->next = head;
    node->previous = head->previous;
    head->previous->next = node;
    head->previous = node;
}

static inline void e2b__ring_remove(e2b__ring *node) {
    if (node->next) {
        node->previous->next = node->next;
        node->next->previous = node->previous;
        node->next = node->previous = NULL;
    }
}

#endif
