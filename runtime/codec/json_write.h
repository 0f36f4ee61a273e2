/* Writing compact JSON into a buffer. Commas are put in from what the buffer ends with, so it must
 * hold nothing else, except for whole lines. cJSON's printer is not used: it alters numbers. */
#ifndef E2B_CODEC_JSON_WRITE_H
#define E2B_CODEC_JSON_WRITE_H

#include "base/buffer.h"
#include "codec/json_parse.h"

/* Adds the comma, if one is due, for a value that the caller writes itself. */
void e2b__json_separate(e2b__buffer *out);

/* `bracket` is one of {[ for opening and }] for closing. */
void e2b__json_open(e2b__buffer *out, char bracket);
void e2b__json_close(e2b__buffer *out, char bracket);
void e2b__json_key(e2b__buffer *out, const char *name);

/* Bytes that are not UTF-8 become U+FFFD. */
void e2b__json_string(e2b__buffer *out, const char *text);
void e2b__json_string_sized(e2b__buffer *out, const char *text, size_t size);
void e2b__json_int(e2b__buffer *out, int64_t value);
void e2b__json_bool(e2b__buffer *out, bool value);
/* Text that is compact JSON already. */
void e2b__json_raw(e2b__buffer *out, const char *json);
void e2b__json_tree(e2b__buffer *out, const cJSON *node);

/* A key and its value. */
void e2b__json_put_string(e2b__buffer *out, const char *name, const char *text);
void e2b__json_put_int(e2b__buffer *out, const char *name, int64_t value);
void e2b__json_put_bool(e2b__buffer *out, const char *name, bool value);
void e2b__json_put_raw(e2b__buffer *out, const char *name, const char *json);
void e2b__json_put_open(e2b__buffer *out, const char *name, char bracket);

#endif
