#include "findings.h"

#include <stdio.h>
#include <stdlib.h>

/* One mistake can put the same finding on every cell. */
enum { MOST_SHOWN = 10 };

static void print_some(const gg_match3_finding *findings, size_t count, int32_t unwinnable) {
    const char *label = unwinnable ? "Unwinnable" : "Warning";
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        if (findings[i].unwinnable == unwinnable && found++ < MOST_SHOWN)
            printf("  %s: %s.\n", label, findings[i].message);
    if (found > MOST_SHOWN)
        printf("  %s: and %zu more.\n", label, found - MOST_SHOWN);
}

gg_status print_findings(const gg_match3 *level) {
    size_t count = 0;
    gg_status status = gg_match3_check(level, NULL, 0, &count);
    if (count == 0)
        return status;
    gg_match3_finding *findings = calloc(count, sizeof *findings);
    status = findings ? gg_match3_check(level, findings, count, &count) : GG_ERR_MEMORY;
    if (status == GG_OK) {
        print_some(findings, count, 1);
        print_some(findings, count, 0);
    }
    free(findings);
    return status;
}
