#include "history.h"

#include <string.h>

/* Stands before and after a record's bytes, so that the journal reads in both directions. */
typedef struct record_label {
    uint32_t offset;
    unsigned size : 31;
    unsigned opens_step : 1;
} record_label;

static record_label label_at(const uint8_t *place) {
    record_label found;
    memcpy(&found, place, sizeof found);
    return found;
}

static size_t record_length(record_label record) {
    return record.size + 2 * sizeof record;
}

bool ggi_history_record(ggi_history *history, const gg_host *host, const uint8_t *base,
                        size_t offset, size_t size) {
    ggi_buffer *journal = &history->journal;
    record_label record = {(uint32_t)offset, size & INT32_MAX, journal->size == history->pending};
    if (!ggi_buffer_reserve(journal, host, record_length(record)))
        return false;
    uint8_t *place = journal->data + journal->size;
    memcpy(place, &record, sizeof record);
    memcpy(place + sizeof record, base + offset, size);
    memcpy(place + sizeof record + size, &record, sizeof record);
    journal->size += record_length(record);
    return true;
}

static void exchange(uint8_t *restrict place, uint8_t *restrict base) {
    record_label record = label_at(place);
    uint8_t *saved = place + sizeof record;
    uint8_t *live = base + record.offset;
    for (size_t i = 0; i < record.size; i++) {
        uint8_t byte = saved[i];
        saved[i] = live[i];
        live[i] = byte;
    }
}

/* Takes back the step that ends at `end`, last record first, and returns where it starts. */
static size_t take_back(ggi_history *history, size_t end, uint8_t *base) {
    record_label record;
    do {
        record = label_at(history->journal.data + end - sizeof record);
        end -= record_length(record);
        exchange(history->journal.data + end, base);
    } while (!record.opens_step);
    return end;
}

static size_t end_of_step(const ggi_history *history, size_t start) {
    const uint8_t *data = history->journal.data;
    do
        start += record_length(label_at(data + start));
    while (start < history->journal.size && !label_at(data + start).opens_step);
    return start;
}

void ggi_history_drop_redo(ggi_history *history) {
    history->journal.size = history->pending = history->cursor;
    history->redo_count = history->outdated_redos = 0;
}

/* Forgotten records are reclaimed once they outweigh the rest, which keeps a push O(1). */
static void forget_oldest_step(ggi_history *history) {
    history->oldest = end_of_step(history, history->oldest);
    history->undo_count--;
    history->outdated_undos -= history->outdated_undos > 0;
    size_t kept = history->cursor - history->oldest;
    if (history->oldest < kept)
        return;
    memcpy(history->journal.data, history->journal.data + history->oldest, kept);
    history->oldest = 0;
    history->journal.size = history->pending = history->cursor = kept;
}

void ggi_history_roll_back(ggi_history *history, uint8_t *base) {
    if (history->journal.size > history->pending)
        history->journal.size = take_back(history, history->journal.size, base);
}

/* Moves the pending records to the end of the undo steps, in place of the redo steps. */
static void keep_pending(ggi_history *history) {
    uint8_t *data = history->journal.data;
    size_t length = history->journal.size - history->pending;
    if (history->pending > history->cursor)
        memmove(data + history->cursor, data + history->pending, length);
    history->cursor += length;
    ggi_history_drop_redo(history);
}

void ggi_history_push(ggi_history *history, uint32_t limit) {
    if (limit == 0) {
        ggi_history_clear(history);
        return;
    }
    keep_pending(history);
    if (history->undo_count++ == limit)
        forget_oldest_step(history);
}

void ggi_history_join(ggi_history *history, int repeats) {
    for (; repeats > 0 && history->pending < history->journal.size; repeats--)
        history->pending += record_length(label_at(history->journal.data + history->pending));
    if (history->undo_count > 0)
        keep_pending(history);
    else
        ggi_history_drop_redo(history);
}

void ggi_history_clear(ggi_history *history) {
    history->oldest = history->cursor = 0;
    history->undo_count = history->outdated_undos = 0;
    ggi_history_drop_redo(history);
}

bool ggi_history_copy(ggi_history *target, const ggi_history *source, const gg_host *host) {
    size_t size = ggi_history_size(source);
    ggi_history_clear(target);
    if (!ggi_buffer_reserve(&target->journal, host, size))
        return false;
    ggi_buffer journal = target->journal;
    if (size > 0)
        memcpy(journal.data, source->journal.data + source->oldest, size);
    *target = *source;
    target->journal = journal;
    target->journal.size = target->pending = size;
    target->cursor -= source->oldest;
    target->oldest = 0;
    return true;
}

void ggi_history_outdate(ggi_history *history) {
    history->outdated_undos = history->undo_count;
    history->outdated_redos = history->redo_count;
}

ggi_step ggi_history_undo(ggi_history *history, uint8_t *base) {
    history->outdated_undos -= ggi_history_next_is_outdated(history, true);
    size_t end = history->cursor;
    history->cursor = take_back(history, end, base);
    history->undo_count--;
    history->redo_count++;
    return (ggi_step){history->journal.data + history->cursor, history->journal.data + end};
}

ggi_step ggi_history_redo(ggi_history *history, uint8_t *base) {
    history->outdated_redos -= ggi_history_next_is_outdated(history, false);
    size_t end = end_of_step(history, history->cursor);
    ggi_step step = {history->journal.data + history->cursor, history->journal.data + end};
    for (uint8_t *place = step.start; place < step.end; place += record_length(label_at(place)))
        exchange(place, base);
    history->cursor = end;
    history->undo_count++;
    history->redo_count--;
    return step;
}

bool ggi_step_next(ggi_step *step, ggi_change *change) {
    if (step->start == step->end)
        return false;
    record_label record = label_at(step->start);
    *change = (ggi_change){record.offset, record.size, step->start + sizeof record};
    step->start += record_length(record);
    return true;
}
