/* The tests that every engine must pass: it plays move for move as single games do. */
#ifndef TESTS_2048_BATCH_ENGINE_LAWS_H
#define TESTS_2048_BATCH_ENGINE_LAWS_H

#include "../../src/2048_batch/engine.h"
#include "../harness/harness.h"

/* A NULL engine is one that this machine cannot run, and skips the program. */
void add_engine_laws(TCase *tests, const ggi_2048_engine *engine);

#endif
