#include "mcp/hosting/sign_in/public_address.h"

#include "codec/schema.h"

#include <uv.h>

#include <string.h>

typedef struct range {
    uint32_t start;
    int bits;
} range;

static const range PRIVATE_V4[] = {
    {0x00000000, 8},  {0x0A000000, 8},  {0x64400000, 10}, {0x7F000000, 8},  {0xA9FE0000, 16},
    {0xAC100000, 12}, {0xC0000000, 24}, {0xC0000200, 24}, {0xC0586300, 24}, {0xC0A80000, 16},
    {0xC6120000, 15}, {0xC6336400, 24}, {0xCB007100, 24}, {0xE0000000, 3},
};
/* By their first 32 bits. */
static const range GLOBAL_V6[] = {{0x20000000, 3}};
static const range PRIVATE_V6[] = {
    {0x20010000, 23}, {0x20010DB8, 32}, {0x20020000, 16}, {0x3FFF0000, 20}};

static bool is_in(const void *bytes, const range *ranges, size_t count) {
    uint32_t address;
    memcpy(&address, bytes, sizeof address);
    for (size_t i = 0; i < count; i++) {
        if ((ntohl(address) ^ ranges[i].start) >> (32 - ranges[i].bits) == 0) {
            return true;
        }
    }
    return false;
}

bool mcp_is_public_address(const struct sockaddr *address) {
    const char *bytes = (const char *)address;
    if (address->sa_family == AF_INET) {
        return !is_in(bytes + offsetof(struct sockaddr_in, sin_addr), PRIVATE_V4,
                      E2B__COUNT(PRIVATE_V4));
    }
    bytes += offsetof(struct sockaddr_in6, sin6_addr);
    return address->sa_family == AF_INET6 && is_in(bytes, GLOBAL_V6, E2B__COUNT(GLOBAL_V6)) &&
           !is_in(bytes, PRIVATE_V6, E2B__COUNT(PRIVATE_V6));
}
