#include "pattern.h"

static char byte_at(size_t position) {
    return (char)(position % 251);
}

e2b_flow pattern_read(void *context, char *buffer, size_t capacity, size_t *size) {
    pattern *self = context;
    for (*size = 0; *size < capacity && self->position < self->size; ++*size) {
        buffer[*size] = byte_at(self->position++);
    }
    self->pieces++;
    return self->position < self->size ? self->answer : E2B_STOP;
}

e2b_flow pattern_write(void *context, const char *data, size_t size) {
    pattern *self = context;
    for (size_t i = 0; i < size; i++) {
        self->differs |= data[i] != byte_at(self->position++);
    }
    self->pieces++;
    return self->answer;
}

e2b_files_upload_request upload_from(const scene *test, e2b_source source) {
    return (e2b_files_upload_request){
        .sandbox = scene_access(test), .path = "file", .body = source};
}

e2b_files_download_request download_to(const scene *test, e2b_sink sink) {
    return (e2b_files_download_request){
        .sandbox = scene_access(test), .path = "file", .sink = sink};
}

void pattern_check_file(const scene *test, size_t size) {
    pattern seen = {0};
    e2b_files_download_request request =
        download_to(test, (e2b_sink){.write = pattern_write, .context = &seen});
    CHECK_STATUS(e2b_files_download(test->client, &request, NULL, NULL), E2B_OK);
    CHECK(seen.position == size && !seen.differs);
}
