#include "mcp/log.h"

#include "base/buffer.h"

#include <stdio.h>

void mcp_log(const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "e2b-mcp: %s\n", text.failed ? "out of memory" : e2b__buffer_text(&text));
    e2b__buffer_release(&text);
}
