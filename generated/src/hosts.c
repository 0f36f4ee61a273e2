/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include "tables.h"

const e2b_host e2b_api_host = {
    .kind = E2B_HOST_API,
};

const e2b_host e2b_envd_host = {
    .kind = E2B_HOST_SANDBOX,
    .port = 49983,
};

const e2b_host e2b_interpreter_host = {
    .kind = E2B_HOST_SANDBOX,
    .port = 49999,
    .takes_traffic_token = true,
    .http1 = true,
};

const e2b_host e2b_volume_host = {
    .kind = E2B_HOST_VOLUME,
};
