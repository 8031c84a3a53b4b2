#include "subject.h"

const subject *const subjects[SUBJECT_COUNT] = {&subject_2048, &subject_mines, &subject_match3};
