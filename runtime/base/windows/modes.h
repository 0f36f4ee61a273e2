/* Windows has no modes, and lets few users make links. So a link of ours is a file that holds its
 * target, as with git for Windows, and what a file stands for is noted outside the user's folders.
 * Notes go by the file's real path, and so outlast an editor that saves by replacing.
 *
 * The note of PATH is %LOCALAPPDATA%/e2b-c/modes-v1/ and the SHA-256 of PATH, in hexadecimal. It is
 * one line of three octal numbers, as in the struct: "100755 0 0". */
#ifndef E2B_BASE_WINDOWS_MODES_H
#define E2B_BASE_WINDOWS_MODES_H

#include "base/windows/handle.h"

#define E2B__USUAL_FILE_MODE (S_IFREG | 0644)
#define E2B__USUAL_DIRECTORY_MODE (S_IFDIR | 0755)

/* A file that has none has zeroes. */
typedef struct e2b__mode_note {
    unsigned mode;
    /* What git's index last had for it. */
    unsigned suggested;
    /* Of a link. At another size, it has become a file. */
    unsigned size;
} e2b__mode_note;

/* `path` is as e2b__handle_path gives it. NULL has no note, and takes none. */
e2b__mode_note e2b__mode_note_read(const char *path);
/* One that says nothing unusual is removed. False, with errno set, on failure. */
bool e2b__mode_note_write(const char *path, e2b__mode_note note);

#endif
