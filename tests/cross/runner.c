/* runner [--record] REPLAY...: checks the golden files without Check, which few platforms have, and
 * prints digests of seeded play for comparison with another platform's. */
#include "../support/digest.h"
#include "../support/records.h"
#include "../support/replay.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    bool may_record = argc > 1 && strcmp(argv[1], "--record") == 0;
    int first = may_record ? 2 : 1;
    int failed = 0;
    for (int i = first; i < argc; i++)
        failed += strstr(argv[i], ".replay") ? !record_holds(argv[i])
                                             : !replay_holds(argv[i], may_record);
    printf("%d of %d replays hold\n", argc - first - failed, argc - first);
    for (uint64_t seed = 0; seed < 150; seed++)
        for (size_t i = 0; i < SUBJECT_COUNT; i++)
            printf("%s %d %016llx %016llx\n", subjects[i]->name, (int)seed,
                   (unsigned long long)digest_game(subjects[i], seed),
                   (unsigned long long)digest_replay(subjects[i], seed));
    printf("batch %016llx\n", (unsigned long long)digest_batch(1));
    printf("network %016llx\n", (unsigned long long)digest_network(1));
    digest_solvers(1); /* aborts if a solver fails; its choices are not compared */
    return failed > 0 || argc == first;
}
