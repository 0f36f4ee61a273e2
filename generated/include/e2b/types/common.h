/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_COMMON_H
#define E2B_TYPES_COMMON_H

#include <e2b/error.h>
#include <e2b/values.h>

E2B_BEGIN_DECLS

typedef struct e2b_uint32_list e2b_uint32_list;

struct e2b_uint32_list {
    const uint32_t *items;
    size_t count;
};

E2B_END_DECLS

#endif
