/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include "tables.h"

const e2b__host e2b__api_host = {
    .kind = E2B__HOST_API,
};

const e2b__host e2b__envd_host = {
    .kind = E2B__HOST_SANDBOX,
    .port = 49983,
};

const e2b__host e2b__interpreter_host = {
    .kind = E2B__HOST_SANDBOX,
    .port = 49999,
    .takes_traffic_token = true,
    .http1 = true,
};

const e2b__host e2b__volume_host = {
    .kind = E2B__HOST_VOLUME,
};
