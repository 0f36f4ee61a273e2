/* Streams that are larger than the limit on a buffered reply. Run it alone: it reads the peak. */
#include "pattern.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIZE = 80 << 20,
    ALLOWED_GROWTH_KIB = 16 << 10
};

static long peak_kib(void) {
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    REQUIRE(file);
    CHECK(fread(status, 1, sizeof status - 1, file) > 0);
    fclose(file);
    const char *line = strstr(status, "VmHWM:");
    REQUIRE(line);
    return strtol(line + strlen("VmHWM:"), NULL, 10);
}

static e2b_flow check_output(void *context, const e2b_process_start_response *response) {
    return pattern_write(context, response->event.data.stdout_.data,
                         response->event.data.stdout_.size);
}

TEST(an_upload_a_download_and_output_take_flat_memory) {
    scene test = scene_open();
    long before = peak_kib();
    pattern source = {.size = SIZE};
    e2b_files_upload_request put =
        upload_from(&test, (e2b_source){.read = pattern_read, .context = &source});
    CHECK_STATUS(e2b_files_upload(test.client, &put, NULL, NULL), E2B_OK);
    pattern_check_file(&test, SIZE);

    pattern output = {0};
    start_script(&test, "cat file",
                 (e2b_process_start_request){.on_event = check_output, .context = &output});
    drive_until(test.client, &output.end.count, 1);
    CHECK(output.position == SIZE && !output.differs);
    CHECK(peak_kib() - before < ALLOWED_GROWTH_KIB);
    scene_close_at_rest(&test);
}
