#include "sdk/template/dockerfile/reader.h"

static const char *checked(e2b__dockerfile *file, const char *text) {
    file->out_of_memory = file->out_of_memory || !text;
    return text ? text : "";
}

const char *e2b__dockerfile_keep(e2b__dockerfile *file, e2b__buffer *text) {
    return checked(file, e2b__arena_take(file->arena, text));
}

const char *e2b__dockerfile_copy(e2b__dockerfile *file, const char *text, size_t size) {
    return checked(file, e2b__arena_copy(file->arena, text, size));
}

void e2b__dockerfile_add_step(e2b__dockerfile *file, e2b_template_step step) {
    step.line = file->line;
    e2b__buffer_add(&file->steps, &step, sizeof step);
}

void e2b__dockerfile_add_warning(e2b__dockerfile *file, const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    const char *warning = e2b__dockerfile_keep(file, &text);
    e2b__buffer_add(&file->warnings, &warning, sizeof warning);
}

void e2b__dockerfile_warn(e2b__dockerfile *file, const char *subject, const char *remark) {
    e2b__dockerfile_add_warning(file, "line %zu: %s %s", file->line, subject, remark);
}
