/* Protobuf's Struct and Value, to and from JSON text.
 *
 * They contain themselves and protobuf-c has no limit on depth, so it carries them as bytes. */
#ifndef E2B_CODEC_PROTOBUF_STRUCT_H
#define E2B_CODEC_PROTOBUF_STRUCT_H

#include "base/buffer.h"

#include <e2b/values.h>

/* `json` must have passed e2b__validate. It is written as a Struct, or else as a Value. */
void e2b__pb_struct_encode(e2b__buffer *out, e2b_json json, bool is_struct);
/* False if it is malformed, too deep, or has a number or a string that JSON cannot hold. */
bool e2b__pb_struct_decode(e2b__buffer *json, e2b_bytes encoded, bool is_struct);

#endif
