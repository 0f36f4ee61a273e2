/* Python's json module writes NaN, Infinity and -Infinity, for which JSON has no words. */
#ifndef E2B_CODEC_JSON_PYTHON_H
#define E2B_CODEC_JSON_PYTHON_H

#include "base/buffer.h"

#include <e2b/values.h>

/* Copies the text with null in place of each. If it has none, nothing is added and this is false.
 */
bool e2b__json_from_python(e2b__buffer *out, e2b_bytes text);

#endif
