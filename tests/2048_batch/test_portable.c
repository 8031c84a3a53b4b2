#include "engine_laws.h"

void add_tests(TCase *tests) {
    add_engine_laws(tests, ggi_2048_portable_engine());
}
