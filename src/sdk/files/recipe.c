#include "sdk/files/recipe.h"

#include "base/utf8.h"
#include "codec/scalar_text.h"

#define WORD_END "\x1F"

/* A copy costs processes in the sandbox, so a short part is cheaper to send again. */
enum {
    SHORTEST_COPY = 16 * 1024,
    MOST_COPIES = 32
};

static size_t count_copies(e2b__kept_list kept, size_t shortest) {
    size_t count = 0;
    for (size_t i = 0; i < kept.count; i++) {
        count += kept.items[i].size >= shortest;
    }
    return count;
}

/* The more files there are, the less room each has. */
static size_t shortest_copy(e2b__kept_list kept, size_t file_count) {
    size_t shortest = file_count > MOST_COPIES / 2 ? SHORTEST_COPY / MOST_COPIES : SHORTEST_COPY;
    while (count_copies(kept, shortest) > MOST_COPIES) {
        shortest *= 2;
    }
    return shortest;
}

size_t e2b__file_recipe_inline_size(const e2b__commit_file *file, size_t file_count) {
    size_t shortest = shortest_copy(file->kept, file_count);
    size_t size = file->content.size;
    for (size_t i = 0; i < file->kept.count; i++) {
        size -= file->kept.items[i].size >= shortest ? file->kept.items[i].size : 0;
    }
    return size;
}

static bool is_plain_text(e2b_bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte == 127 || (byte < ' ' && (byte < '\t' || byte > '\r'))) {
            return false;
        }
    }
    return e2b__utf8_is_valid(bytes.data, bytes.size);
}

/* The shell writes text by itself, where base64 takes two processes. */
static void write_bytes(e2b__buffer *out, e2b_bytes bytes) {
    if (is_plain_text(bytes)) {
        e2b__buffer_add_char(out, '=');
        e2b__buffer_add(out, bytes.data, bytes.size);
    } else {
        e2b__base64_write(out, bytes.data, bytes.size);
    }
}

void e2b__file_recipe_write_inline(e2b__buffer *out, const e2b__commit_file *file,
                                   size_t file_count) {
    size_t shortest = shortest_copy(file->kept, file_count);
    size_t done = 0;
    for (size_t i = 0; i < file->kept.count; i++) {
        const e2b__kept *part = &file->kept.items[i];
        if (part->size >= shortest) {
            write_bytes(out, (e2b_bytes){file->content.data + done, part->new_at - done});
            e2b__buffer_format(out, WORD_END "%zu:%zu" WORD_END, part->old_at, part->size);
            done = part->new_at + part->size;
        }
    }
    write_bytes(out, (e2b_bytes){file->content.data + done, file->content.size - done});
}

/* Only a whole upload becomes the file, with its metadata. */
static e2b__kept copied_end(const e2b__commit_file *file, size_t index) {
    bool is_copied = file->metadata.count == 0 && file->kept.count > 1 &&
                     file->kept.items[index].size >= SHORTEST_COPY;
    return is_copied ? file->kept.items[index] : (e2b__kept){0};
}

e2b_bytes e2b__file_recipe_staged_part(const e2b__commit_file *file) {
    size_t head = copied_end(file, 0).size;
    size_t tail = copied_end(file, file->kept.count - 1).size;
    return (e2b_bytes){file->content.data + head, file->content.size - head - tail};
}

void e2b__file_recipe_write_staged(e2b__buffer *out, const e2b__commit_file *file) {
    e2b__kept head = copied_end(file, 0);
    e2b__kept tail = copied_end(file, file->kept.count - 1);
    if (head.size > 0) {
        e2b__buffer_format(out, "0:%zu" WORD_END, head.size);
    }
    e2b__buffer_add_char(out, '-');
    if (tail.size > 0) {
        e2b__buffer_format(out, WORD_END "%zu:%zu", tail.old_at, tail.size);
    }
}
