#include "sdk/desktop/keys.h"

#include "base/ascii.h"
#include "codec/schema.h"

enum {
    MOST_KEYS = 16,
    LONGEST_NAME = 40
};

typedef struct key_name {
    const char *keysym;
    /* In lower case, with a space after each. */
    const char *names;
} key_name;

/* The names of E2B's other SDKs, and a few that browsers use, and so models too. */
static const key_name NAMES[] = {
    {"Alt_L", "alt alt_left "},
    {"Alt_R", "alt_right "},
    {"BackSpace", "backspace "},
    {"Caps_Lock", "caps_lock capslock "},
    {"Control_L", "control control_left ctrl "},
    {"Control_R", "control_right "},
    {"Delete", "del delete "},
    {"Down", "down arrowdown "},
    {"End", "end "},
    {"Escape", "esc escape "},
    {"Home", "home "},
    {"Insert", "insert "},
    {"Left", "left arrowleft "},
    {"Menu", "menu "},
    {"Meta_L", "meta "},
    {"Num_Lock", "num_lock "},
    {"Page_Down", "page_down pagedown "},
    {"Page_Up", "page_up pageup "},
    {"Pause", "break pause "},
    {"Print", "print "},
    {"Return", "enter return "},
    {"Right", "right arrowright "},
    {"Scroll_Lock", "scroll_lock "},
    {"Shift_L", "shift shift_left "},
    {"Shift_R", "shift_right "},
    {"Super_L", "cmd command super super_left win windows "},
    {"Super_R", "super_right "},
    {"Tab", "tab "},
    {"Up", "up arrowup "},
    {"space", "space "},
};

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static bool is_among(const char *names, const char *name, size_t size) {
    for (; *names; names = strchr(names, ' ') + 1) {
        size_t same = 0;
        while (same < size && names[same] == e2b__ascii_lower(name[same])) {
            same++;
        }
        if (same == size && names[same] == ' ') {
            return true;
        }
    }
    return false;
}

/* `name` is made of letters, digits and "_". */
static void add_named(e2b__buffer *out, const char *name, size_t size) {
    for (size_t i = 0; i < E2B__COUNT(NAMES); i++) {
        if (is_among(NAMES[i].names, name, size)) {
            e2b__buffer_add_text(out, NAMES[i].keysym);
            return;
        }
    }
    bool is_function_key = *name == 'f' && strspn(name + 1, DIGITS) == size - 1;
    e2b__buffer_add(out, is_function_key ? "F" : name, 1);
    e2b__buffer_add(out, name + 1, size - 1);
}

static bool add_key(e2b__buffer *out, const char *name, size_t size) {
    if (size == 1 && *name >= ' ' && *name <= '~') {
        /* A letter names its key, so that "ctrl+C" holds no Shift. */
        e2b__buffer_format(out, "%#x", (unsigned)e2b__ascii_lower(*name));
        return true;
    }
    if (size < 2 || size > LONGEST_NAME || !strchr(LETTERS, *name) ||
        strspn(name, LETTERS DIGITS "_") != size) {
        return false;
    }
    add_named(out, name, size);
    return true;
}

e2b_status e2b__keys_write(e2b__buffer *out, const char *keys, const e2b__path *path,
                           e2b_error *error) {
    for (size_t count = 0; count < MOST_KEYS; count++) {
        /* A "+" where a key begins is that key. */
        size_t size = *keys ? 1 + strcspn(keys + 1, "+") : 0;
        if (!add_key(out, keys, size)) {
            return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, path,
                                "must be keys joined by \"+\", as in ctrl+shift+t, and \"%.*s\" is "
                                "no key; text has to be typed",
                                (int)size, keys);
        }
        if (keys[size] == '\0') {
            return E2B_OK;
        }
        e2b__buffer_add_char(out, '+');
        keys += size + 1;
    }
    return E2B__FAIL_AT(error, E2B_ERROR_LIMIT, path, "has more than %d keys", MOST_KEYS);
}
