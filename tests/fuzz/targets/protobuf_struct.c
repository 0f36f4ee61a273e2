/* A protobuf Struct or Value, which no RPC in spec/ has yet. What is read must be JSON, and packing
 * that and reading it must give the same text. */
#include "fuzz.h"

#include "codec/protobuf_struct.h"

static e2b_bytes bytes_of(e2b__buffer *buffer) {
    return (e2b_bytes){e2b__buffer_text(buffer), buffer->size};
}

static void round_trip(e2b_bytes input, bool is_struct) {
    e2b__buffer json = {0};
    e2b__buffer packed = {0};
    e2b__buffer again = {0};
    if (e2b__pb_struct_decode(&json, input, is_struct)) {
        fuzz_check_json(bytes_of(&json));
        e2b__pb_struct_encode(&packed, e2b__buffer_text(&json), is_struct);
        REQUIRE(!packed.failed && e2b__pb_struct_decode(&again, bytes_of(&packed), is_struct));
        fuzz_check_same(bytes_of(&json), bytes_of(&again));
    }
    e2b__buffer_release(&json);
    e2b__buffer_release(&packed);
    e2b__buffer_release(&again);
}

void fuzz(e2b_bytes input) {
    round_trip(input, true);
    round_trip(input, false);
}
