/* Generated structs to and from JSON. */
#ifndef E2B_CODEC_JSON_MODEL_H
#define E2B_CODEC_JSON_MODEL_H

#include "codec/json_parse.h"
#include "codec/schema.h"

typedef enum e2b__dialect {
    /* What E2B speaks. Reading ignores unknown members, and the last of two duplicates wins. */
    E2B__DIALECT_WIRE,
    /* What a model reads and writes. Reading refuses unknown and repeated members, takes null as
     * "not given", and parses a string where something else is wanted. Writing leaves secrets out.
     * Bytes are text, unless an `encoding` beside them says "base64". */
    E2B__DIALECT_TOOL
} e2b__dialect;

typedef struct e2b__decoder {
    e2b__arena *arena;
    e2b__dialect dialect;
    int max_depth;
    e2b_error *error;
} e2b__decoder;

/* Fills a blank value (see e2b__value_init) with copies in the decoder's arena. */
e2b_status e2b__json_decode(const e2b__decoder *decoder, const e2b__schema *schema,
                            const cJSON *node, void *value);
e2b_status e2b__json_decode_text(const e2b__decoder *decoder, const e2b__schema *schema,
                                 e2b_bytes text, void *value);
/* The same, with a budget in place of the dialect's usual one. */
e2b_status e2b__json_decode_within(e2b__budget *budget, const e2b__decoder *decoder,
                                   const e2b__schema *schema, e2b_bytes text, void *value);

/* A request must have passed e2b__validate. */
void e2b__json_encode(e2b__buffer *out, e2b__dialect dialect, const e2b__schema *schema,
                      const void *value);
/* Whether a tool gives these bytes as text: UTF-8 with no NUL, and not thick with control
 * characters. */
bool e2b__json_takes_as_text(e2b_bytes bytes);
/* A number, boolean, string, enum or time with no quotes around it, as a URL or header has it. */
void e2b__scalar_write(e2b__buffer *out, const e2b__schema *schema, const void *value);

/* What the generated `_from_json` and `_to_json` functions call. `model` points to a pointer. */
e2b_status e2b__model_from_json(const e2b__schema *schema, const char *json, size_t size,
                                void *model, e2b_error *error);
e2b_status e2b__model_to_json(const e2b__schema *schema, const void *model, char **json,
                              e2b_error *error);

#endif
