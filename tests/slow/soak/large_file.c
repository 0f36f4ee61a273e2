/* The soak tests run this, and watch its memory from outside. */
#include "pattern.h"
#include "scene.h"

#define FILE_SIZE ((size_t)4 << 30)

TEST(a_file_of_4_gib_goes_up_and_comes_down) {
    scene test = scene_open_with(NULL, &(e2b_sandbox_options){.timeout = E2B_SOME(3600)});
    pattern source = {.size = FILE_SIZE + 5}, sink = {0};
    e2b_part file = {"file", {.read = pattern_read, .context = &source}};
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, &file, 1, NULL, NULL, &test.error));
    e2b_file_read_options options = {.sink = {.write = pattern_write, .context = &sink}};
    SUCCEEDS(&test, e2b_file_read(test.sandbox, "file", &options, NULL, &test.error));
    CHECK(sink.position == source.size && !sink.differs);

    e2b_file_content *end;
    sink.position = options.offset = FILE_SIZE;
    SUCCEEDS(&test, e2b_file_read(test.sandbox, "file", &options, &end, &test.error));
    CHECK(sink.position == source.size && !sink.differs && (size_t)end->file_size == source.size);
    e2b_free(end);
    scene_close(&test);
}
