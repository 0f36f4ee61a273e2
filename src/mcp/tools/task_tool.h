/* The tables of spec/tools.yml, and of the aliases in spec/bindings.yml. */
#ifndef E2B_TOOLS_TASK_TOOL_H
#define E2B_TOOLS_TASK_TOOL_H

#include "tools/tool.h"

/* What the spec says of a tool that is written by hand. */
typedef struct e2b__task_tool {
    const char *name;
    e2b__risk risk; /* The least that a call can have. */
    const e2b__schema *arguments;
    /* The ids of the operations that do the same. It ends with NULL. */
    const char *const *operations;
    const char *definition;
} e2b__task_tool;

/* Another name for a generated tool, which takes the body's fields inside `body`. */
typedef struct e2b__tool_alias {
    const char *name;
    const char *toolset;
    const char *operation;
    const char *definition;
} e2b__tool_alias;

/* Each ends with an entry whose name is NULL. */
extern const e2b__task_tool e2b__task_tools[];
extern const e2b__tool_alias e2b__tool_aliases[];
/* The ids of the generated tools that are listed beside the task tools. It ends with NULL. */
extern const char *const e2b__also_listed[];

#endif
