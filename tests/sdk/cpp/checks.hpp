/* What the C++ suites share. They never use REQUIRE, whose jump would skip destructors. */
#ifndef E2B_TESTS_CHECKS_HPP
#define E2B_TESTS_CHECKS_HPP

#include <e2b/e2b.hpp>

#include "harness.h"

extern "C" {
#include "mock.h"
}

/* No std::exception, so that only its own handler takes it. */
struct Thrown {};

#define THROWS(type, ...)                                                          \
    do {                                                                           \
        bool was_thrown = false;                                                   \
        try {                                                                      \
            static_cast<void>(__VA_ARGS__);                                        \
        } catch (const type &) {                                                   \
            was_thrown = true;                                                     \
        }                                                                          \
        test_check(was_thrown, #__VA_ARGS__ " throws " #type, __FILE__, __LINE__); \
    } while (false)

#define FAILS(status, ...)                  \
    do {                                    \
        e2b_status seen = E2B_OK;           \
        try {                               \
            static_cast<void>(__VA_ARGS__); \
        } catch (const e2b::Error &error) { \
            seen = error.kind();            \
        }                                   \
        CHECK_STATUS(seen, status);         \
    } while (false)

/* One for the tests of a suite that need no sandbox of their own. */
inline const e2b::Sandbox &shared_sandbox() {
    static const e2b::Sandbox sandbox = e2b::Client().sandboxes().create();
    return sandbox;
}

inline void drive_until_idle(const e2b::Client &client) {
    while (client.pending() > 0) {
        client.process(-1);
    }
}

#endif
