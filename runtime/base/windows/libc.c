/* Clocks, randomness and text. */
#include "base/windows/handle.h"

#include <bcrypt.h>

#include <errno.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)
#define NANOSECONDS_PER_TICK 100
#define TICKS_PER_SECOND (NANOSECONDS_PER_SECOND / NANOSECONDS_PER_TICK)
#define SECONDS_BEFORE_1970 INT64_C(11644473600)

struct timespec e2b__time_from_ticks(int64_t ticks) {
    return (struct timespec){ticks / TICKS_PER_SECOND - SECONDS_BEFORE_1970,
                             (long)(ticks % TICKS_PER_SECOND * NANOSECONDS_PER_TICK)};
}

/* One that Windows cannot count becomes 0, which stands for no time. */
int64_t e2b__time_to_ticks(struct timespec time) {
    bool fits = time.tv_sec > -SECONDS_BEFORE_1970 &&
                time.tv_sec < INT64_MAX / TICKS_PER_SECOND - SECONDS_BEFORE_1970;
    return fits ? (time.tv_sec + SECONDS_BEFORE_1970) * TICKS_PER_SECOND +
                      time.tv_nsec / NANOSECONDS_PER_TICK
                : 0;
}

int e2b__clock_gettime(int clock, struct timespec *now) {
    if (clock == CLOCK_REALTIME) {
        FILETIME ticks;
        GetSystemTimePreciseAsFileTime(&ticks);
        *now = e2b__time_from_ticks((int64_t)ticks.dwHighDateTime << 32 | ticks.dwLowDateTime);
        return 0;
    }
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    *now = (struct timespec){
        count.QuadPart / rate.QuadPart,
        (long)(count.QuadPart % rate.QuadPart * NANOSECONDS_PER_SECOND / rate.QuadPart)};
    return 0;
}

int e2b__getentropy(void *buffer, size_t size) {
    return e2b__kernel_check(
               BCryptGenRandom(NULL, buffer, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG))
               ? 0
               : -1;
}

void *e2b__memmem(const void *data, size_t size, const void *wanted, size_t wanted_size) {
    if (wanted_size == 0 || wanted_size > size) {
        return wanted_size == 0 ? (void *)data : NULL;
    }
    const char *end = (const char *)data + size - wanted_size + 1;
    for (const char *at = data; (at = memchr(at, *(const char *)wanted, (size_t)(end - at)));
         at++) {
        if (memcmp(at, wanted, wanted_size) == 0) {
            return (void *)at;
        }
    }
    return NULL;
}

char *e2b__stpcpy(char *target, const char *text) {
    size_t size = strlen(text);
    return (char *)memcpy(target, text, size + 1) + size;
}

int e2b__strerror_r(int number, char *text, size_t capacity) {
    return strerror_s(text, capacity, number);
}
