/* The plain path: the game's own slide and the built-in appraisal, on any board. */
#ifndef GGI_2048_SOLVER_PLAIN_H
#define GGI_2048_SOLVER_PLAIN_H

#include "search.h"

/* It uses the search's `prices`. */
extern const ggi_2048_path ggi_2048_plain_path;

/* The stakes of any search by the built-in appraisal, from the search's board. */
ggi_2048_stakes ggi_2048_plain_stakes(const ggi_2048_search *search);

#endif
