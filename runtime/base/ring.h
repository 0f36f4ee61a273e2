/* A doubly linked ring whose links live inside its members, so that joining it cannot fail. */
#ifndef E2B_BASE_RING_H
#define E2B_BASE_RING_H

#include <stdbool.h>
#include <stddef.h>

#define E2B_CONTAINER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* One link serves as the head. A member's link that is zeroed is in no ring. */
typedef struct e2b_link {
    struct e2b_link *next;
    struct e2b_link *previous;
} e2b_link;

/* The member whose link is `offset` bytes into it, or NULL for the head. */
static inline void *e2b_ring_member(const e2b_link *head, e2b_link *link, size_t offset) {
    return link == head ? NULL : (char *)link - offset;
}

/* The loop's body may remove or free `each`, but no other member. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be in brackets. */
#define E2B_FOR_EACH(type, each, head, member)                                                     \
    for (type * each, *each##_next_ = e2b_ring_member(head, (head)->next, offsetof(type, member)); \
         (each = each##_next_) &&                                                                  \
         (each##_next_ = e2b_ring_member(head, each->member.next, offsetof(type, member)), true);)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void e2b_ring_init(e2b_link *head) {
    head->next = head->previous = head;
}

static inline bool e2b_ring_is_empty(const e2b_link *head) {
    return head->next == head;
}

static inline void e2b_ring_append(e2b_link *head, e2b_link *link) {
    link->next = head;
    link->previous = head->previous;
    head->previous->next = link;
    head->previous = link;
}

static inline void e2b_ring_remove(e2b_link *link) {
    if (link->next) {
        link->previous->next = link->next;
        link->next->previous = link->previous;
        link->next = link->previous = NULL;
    }
}

#endif
