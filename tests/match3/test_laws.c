#include "../harness/laws.h"

void add_tests(TCase *tests) {
    add_laws(tests, &subject_match3);
}
