/* Checking a request against its spec before anything is sent. */
#ifndef E2B_CODEC_VALIDATE_H
#define E2B_CODEC_VALIDATE_H

#include "base/secrets.h"
#include "codec/json_parse.h"
#include "codec/schema.h"

#include <e2b/error.h>

/* Fails with E2B_ERROR_INVALID_ARGUMENT, naming the field but never its value. The values of secret
 * fields are added to `secrets`, unless that is NULL. */
e2b_status e2b__validate(const e2b__schema *schema, const void *value, int max_depth,
                         e2b__secrets *secrets, e2b_error *error);

/* Adds each string in it, at any depth. The names of members are not secret. */
void e2b__add_json_secrets(e2b__secrets *secrets, const cJSON *tree);

#endif
