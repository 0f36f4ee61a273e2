/* The instructions that take some reading before they are steps: RUN, COPY, ADD, ENV and ARG. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_STEPS_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_STEPS_H

#include "sdk/template/dockerfile/lines.h"

typedef e2b_status e2b__instruction_fn(e2b__dockerfile *file, const e2b__instruction *instruction);
e2b__instruction_fn e2b__dockerfile_take_run, e2b__dockerfile_take_copy, e2b__dockerfile_take_env,
    e2b__dockerfile_take_arg;

#endif
