/* envd drops "name/.." from a relative path before it looks at the disk, so a write has to. */
#include "scene.h"

TEST(a_replacement_goes_where_a_read_looks) {
    scene test = scene_open();
    e2b_file_change *change;
    CHECK_PRINTS(&test, "mkdir -p far/deep; ln -s far/deep x; echo old >v; echo other >far/v", "");
    SUCCEEDS(&test, e2b_file_replace(test.sandbox, "x/../absent/.//../v", "new\n", 4, NULL, &change,
                                     &test.error));
    CHECK(!strstr(change->path, ".."));
    CHECK_PRINTS(&test, "test ! -e far/absent && cat v far/v", "new\nother\n");
    e2b_free(change);
    scene_close(&test);
}
