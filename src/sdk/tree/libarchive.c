#include "sdk/tree/libarchive.h"

#include "base/fail.h"
#include "codec/schema.h"

#include <dlfcn.h>
#include <string.h>

#define SONAME "libarchive.so.13"

static const struct {
    const char *name;
    size_t offset;
} FUNCTIONS[] = {
#define DESCRIBE(name) {"archive_" #name, offsetof(e2b__libarchive, name)},
    E2B__LIBARCHIVE_FUNCTIONS(DESCRIBE)
#undef DESCRIBE
};

static bool find_functions(void *handle, e2b__libarchive *library) {
    for (size_t i = 0; i < E2B__COUNT(FUNCTIONS); i++) {
        void *function = dlsym(handle, FUNCTIONS[i].name);
        if (!function) {
            return false;
        }
        memcpy((char *)library + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return true;
}

e2b_status e2b__libarchive_load(e2b__libarchive *library, e2b_error *error) {
    void *handle = dlopen(SONAME, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    e2b_status status = E2B_OK;
    if (!handle || !find_functions(handle, library)) {
        const char *reason = dlerror();
        status = E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                           "copying files as an archive needs libarchive (on Debian, the package "
                           "libarchive13): %s",
                           reason ? reason : SONAME);
    }
    if (handle) {
        dlclose(handle);
    }
    return status;
}

const char *e2b__libarchive_reason(const e2b__libarchive *library, struct archive *archive) {
    const char *reason = library->error_string(archive);
    return reason ? reason : "libarchive gave no reason";
}
