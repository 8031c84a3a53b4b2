#include "saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void take_snapshot(const void *game, snapshot *save) {
    if (gg_game_save(game, save->bytes, sizeof save->bytes, &save->length) != GG_OK)
        abort();
}

bool saves_as(const void *game, const snapshot *expected) {
    static _Thread_local snapshot actual;
    take_snapshot(game, &actual);
    return actual.length == expected->length &&
           memcmp(actual.bytes, expected->bytes, actual.length) == 0;
}

void take_record(const gg_game *game, snapshot *record) {
    if (gg_game_save_replay(game, record->bytes, sizeof record->bytes, &record->length) != GG_OK)
        abort();
}

size_t read_file(const char *path, void *buffer, size_t capacity) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    size_t length = fread(buffer, 1, capacity, file);
    fclose(file);
    return length;
}

void put_uint32(uint8_t *place, uint32_t value) {
    for (int i = 0; i < 4; i++)
        place[i] = (uint8_t)(value >> 8 * i);
}

void seal_save(uint8_t *bytes, size_t length) {
    if (length < SAVE_RULES_AT + SAVE_CRC_LENGTH)
        return;
    put_uint32(bytes + SAVE_LENGTH_AT, (uint32_t)length);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < length - SAVE_CRC_LENGTH; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 1 ? crc >> 1 ^ 0xEDB88320u : crc >> 1;
    }
    put_uint32(bytes + length - SAVE_CRC_LENGTH, ~crc);
}
