/* Text as editors save it. */
#ifndef E2B_BASE_SAVED_TEXT_H
#define E2B_BASE_SAVED_TEXT_H

#include "base/arena.h"

#include <e2b/error.h>
#include <e2b/values.h>

/* The byte order mark, in UTF-8. */
#define E2B__BOM "\xEF\xBB\xBF"

/* Without that mark at its start. */
e2b_bytes e2b__without_bom(e2b_bytes text);
bool e2b__has_utf16_bom(e2b_bytes text);

/* Stores a copy in UTF-8, with no byte order mark and with every line ended by LF alone. It takes
 * UTF-16 that has a mark. Anything else is E2B_ERROR_INVALID_ARGUMENT, with the line's number. */
e2b_status e2b__saved_text_decode(e2b_bytes saved, e2b__arena *arena, char **text,
                                  e2b_error *error);

/* Cuts the next line off such a text, or gives NULL at its end. */
char *e2b__saved_text_next_line(char **rest);
/* Cuts the blanks off both ends. */
char *e2b__saved_text_trim(char *line);

#endif
