#include "base/environment.h"

#include "base/ascii.h"
#include "base/utf8.h"
#include "base/windows/wide.h"

#include <windows.h>

#include <stdlib.h>

static char *keep(e2b__arena *arena, const wchar_t *wide) {
    char *narrow = e2b__narrow(wide);
    char *kept = narrow ? e2b__arena_text(arena, narrow) : NULL;
    free(narrow);
    return kept;
}

const char *e2b__environment(e2b__arena *arena, const char *name) {
    wchar_t *wide_name = e2b__widen(name);
    DWORD room = wide_name ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    wchar_t *value = room > 0 ? calloc(room, sizeof *value) : NULL;
    bool is_read = value && GetEnvironmentVariableW(wide_name, value, room) < room;
    const char *kept = is_read ? keep(arena, value) : NULL;
    free(value);
    free(wide_name);
    return kept;
}

static const char *const *list_block(e2b__arena *arena, const wchar_t *block) {
    size_t count = 0;
    for (const wchar_t *each = block; *each; each += wcslen(each) + 1) {
        count++;
    }
    char **list = e2b__arena_array(arena, count + 1, sizeof *list);
    for (size_t i = 0; list && i < count; i++, block += wcslen(block) + 1) {
        list[i] = keep(arena, block);
        if (!list[i]) {
            return NULL;
        }
        for (char *letter = list[i]; *letter && *letter != '='; letter++) {
            *letter = e2b__ascii_upper(*letter);
        }
    }
    return (const char *const *)list;
}

const char *const *e2b__environment_list(e2b__arena *arena) {
    wchar_t *block = GetEnvironmentStringsW();
    if (!block) {
        return NULL;
    }
    const char *const *list = list_block(arena, block);
    FreeEnvironmentStringsW(block);
    return list;
}

const char *e2b__home(e2b__arena *arena) {
    const char *chosen = e2b__environment(arena, "HOME");
    return e2b__text_is_set(chosen) ? chosen : e2b__environment(arena, "USERPROFILE");
}

const char *e2b__temporary_directory(e2b__arena *arena) {
    const char *chosen = e2b__environment(arena, "TMPDIR");
    if (e2b__text_is_set(chosen)) {
        return chosen;
    }
    wchar_t usual[MAX_PATH + 1]; /* GetTempPathW gives none that is longer. */
    DWORD size = GetTempPathW(MAX_PATH + 1, usual);
    return size > 0 && size <= MAX_PATH ? keep(arena, usual) : NULL;
}
