#define _POSIX_C_SOURCE 200809L

#include "../harness/harness.h"
#include "../support/records.h"
#include "../support/replay.h"

#include <glob.h>

START_TEST(the_golden_replays_and_saves_hold) {
    glob_t found;
    require_equal(glob(SOURCE_DIR "/tests/data/replays/*.txt", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        require(replay_holds(found.gl_pathv[i], false), "%s does not hold", found.gl_pathv[i]);
    globfree(&found);
}
END_TEST

START_TEST(the_golden_replay_files_hold) {
    glob_t found;
    require_equal(glob(SOURCE_DIR "/tests/data/records/*.replay", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        require(record_holds(found.gl_pathv[i]), "%s does not hold", found.gl_pathv[i]);
    globfree(&found);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_golden_replay_files_hold);
    tcase_add_test(tests, the_golden_replays_and_saves_hold);
}
