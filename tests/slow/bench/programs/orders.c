#include "orders.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void die(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(EXIT_FAILURE);
}

void *needed(void *memory) {
    if (!memory) {
        die("out of memory");
    }
    return memory;
}

uint64_t count_in(const char *argument) {
    return strtoull(argument, NULL, 10);
}

static const order *find(const order *orders, const char *name) {
    for (; orders->name; orders++) {
        if (strcmp(orders->name, name) == 0) {
            return orders;
        }
    }
    die("unknown order");
}

void follow_orders(const order *orders, void *client) {
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0;) {
        line[strcspn(line, "\n")] = '\0';
        char *argument = line + strcspn(line, " ");
        if (*argument) {
            *argument++ = '\0';
        }
        printf("%" PRIu64 "\n", find(orders, line)->carry_out(client, argument));
        fflush(stdout);
    }
    free(line);
}
