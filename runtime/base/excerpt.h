/* Parts of a file as UTF-8 for someone to read. A NUL, or a byte that is not UTF-8, becomes U+FFFD.
 * What a part costs is its size inside a JSON string, since that is what a client measures. */
#ifndef E2B_BASE_EXCERPT_H
#define E2B_BASE_EXCERPT_H

#include "base/buffer.h"

#include <e2b/values.h>

#define E2B__EXCERPT_MARK "[...]"

size_t e2b__excerpt_cost(e2b_bytes text);
/* Adds as many whole characters as `room` pays for, and returns how many bytes of `text` that was.
 */
size_t e2b__excerpt_add(e2b__buffer *out, e2b_bytes text, size_t room);
/* Adds a line without its end. Of a long one it adds the part around the byte at `focus`, with a
 * mark for what is missing, and returns false if that is so at the end. */
bool e2b__excerpt_add_line(e2b__buffer *out, e2b_bytes line, size_t focus);

/* Cuts the first line, with its end, off `rest`. */
e2b_bytes e2b__line_take(e2b_bytes *rest);
/* Without its LF or CRLF. */
e2b_bytes e2b__line_bare(e2b_bytes line);
/* Where the line begins that holds the byte at `at`. */
size_t e2b__line_start(e2b_bytes text, size_t at);
size_t e2b__line_count_ends(e2b_bytes text);

#endif
