/* Whole games as bytes, to compare or to tamper with. */
#ifndef TESTS_SUPPORT_SAVES_H
#define TESTS_SUPPORT_SAVES_H

#include "subject.h"

/* Where a save keeps these, and how long its checksum is. */
enum { SAVE_VERSION_AT = 8, SAVE_LENGTH_AT = 12, SAVE_RULES_AT = 16, SAVE_CRC_LENGTH = 4 };

/* A save holds everything but the host and the history, so equal saves are equal games. There is
 * room for any game that fits a picture. */
typedef struct snapshot {
    size_t length;
    uint8_t bytes[1 << 16];
} snapshot;

/* Aborts if the game cannot be saved. */
void take_snapshot(const void *game, snapshot *save);
bool saves_as(const void *game, const snapshot *expected);

/* The record of a game that is recording, which must fit. Aborts if there is none. */
void take_record(const gg_game *game, snapshot *record);

/* Returns how many bytes it read: 0 if there is no such file. */
size_t read_file(const char *path, void *buffer, size_t capacity);

void put_uint32(uint8_t *place, uint32_t value);

/* Repairs the stated length and the CRC of a save or a replay, so that a load reaches the checks of
 * the fields. */
void seal_save(uint8_t *bytes, size_t length);

#endif
