#include "base/posix.h"

int e2b__duplicate(int fd) {
    return fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

#ifdef __APPLE__
#include <stdint.h>
#include <sys/attr.h>

bool e2b__is_alias(int directory, const char *name) {
    struct attrlist wanted = {.bitmapcount = ATTR_BIT_MAP_COUNT, .commonattr = ATTR_CMN_NAME};
    struct {
        uint32_t size;
        attrreference_t name;
        char text[NAME_MAX * 3 + 1]; /* As getattrlist(2) bounds it. */
    } found;
    return getattrlistat(directory, name, &wanted, &found, sizeof found, FSOPT_NOFOLLOW) == 0 &&
           strcmp((const char *)&found.name + found.name.attr_dataoffset, name) != 0;
}
#else
bool e2b__is_alias(int directory, const char *name) {
    (void)directory, (void)name;
    return false;
}
#endif

void e2b__suggest_mode(int directory, const char *name, mode_t mode) {
    (void)directory, (void)name, (void)mode;
}
