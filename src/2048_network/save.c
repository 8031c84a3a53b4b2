/* A network as bytes. docs/save-formats.md has the layout. Most ways to fill a tuple never come up
 * in play, so only the weights that training has touched are listed. */
#include "../core/save.h"
#include "../core/envelope.h"
#include "network.h"

static const ggi_envelope network_envelope = {"network", "GGNW", "2048", "2048", 1};

enum { LONGEST_NETWORK_FILE = 32 << 20 };

/* Each listed weight follows a byte that counts the weights left out before it. This byte leaves
 * out that many too, but another count follows it. */
enum { LONG_GAP = 255 };

static bool is_touched(const gg_2048_network *network, size_t index) {
    if (network->weights[index])
        return true;
    const ggi_2048_errors *errors = network->trainer ? &network->trainer->errors[index] : NULL;
    return errors && (errors->sums[0] || errors->sums[1]);
}

static void write_weights(const gg_2048_network *network, ggi_writer *writer) {
    size_t gap = 0;
    for (size_t index = 0; index < GGI_2048_WEIGHTS; index++) {
        if (!is_touched(network, index)) {
            gap++;
            continue;
        }
        for (; gap >= LONG_GAP; gap -= LONG_GAP)
            ggi_put_byte(writer, LONG_GAP);
        ggi_put_byte(writer, (uint8_t)gap);
        gap = 0;
        ggi_put_uint(writer, (uint16_t)network->weights[index], 2);
        for (int sign = 0; sign < 2 && network->trainer; sign++)
            ggi_put_uint(writer, network->trainer->errors[index].sums[sign], 2);
    }
}

static void write_network(const gg_2048_network *network, ggi_writer *writer) {
    ggi_put_uint(writer, (uint64_t)network->rules.base, 4);
    ggi_put_uint(writer, (uint64_t)network->rules.double_percent, 4);
    ggi_put_uint(writer, (uint64_t)network->rules.merge, 4);
    ggi_put_uint(writer, (uint64_t)network->rules.merge_cap, 8);
    ggi_put_generator(writer, &network->random);
    ggi_put_uint(writer, network->moves_asked, 8);
    ggi_put_uint(writer, network->moves_played, 8);
    ggi_put_uint(writer, network->retry, 8);
    ggi_put_byte(writer, network->trainer != NULL);
    write_weights(network, writer);
}

gg_status gg_2048_network_save(const gg_2048_network *network, void *buffer, size_t capacity,
                               size_t *length) {
    if (!network || !ggi_output_is_valid(buffer, capacity, length))
        return GG_ERR_ARGUMENT;
    ggi_writer measure = {NULL, 0, GGI_ENVELOPE_LENGTH};
    write_network(network, &measure);
    gg_status status = ggi_output_status(buffer, capacity, measure.length, length);
    if (status != GG_OK || !buffer)
        return status;
    ggi_writer writer = {buffer, capacity, 0};
    ggi_envelope_begin(&network_envelope, network_envelope.newest_version, *length, &writer);
    write_network(network, &writer);
    ggi_envelope_seal(&writer);
    return GG_OK;
}

/* What a file holds before its weights. */
typedef struct network_preface {
    gg_2048_rules rules;
    ggi_random random;
    uint64_t moves_asked, moves_played, retry;
    uint8_t has_trainer;
} network_preface;

enum { PREFACE_LENGTH = 20 + 16 + 24 + 1 };

/* These two return what is wrong, to follow "the network is damaged: ", or NULL. */
static const char *read_preface(ggi_reader *reader, network_preface *preface) {
    if (reader->length - reader->offset < PREFACE_LENGTH)
        return "it ends before its weights";
    gg_2048_rules_init(&preface->rules, sizeof preface->rules, GG_2048_PRESET_CLASSIC);
    preface->rules.base = (int32_t)ggi_take_uint(reader, 4);
    preface->rules.double_percent = (int32_t)ggi_take_uint(reader, 4);
    preface->rules.merge = (int32_t)ggi_take_uint(reader, 4);
    preface->rules.merge_cap = (int64_t)ggi_take_uint(reader, 8);
    const char *fault = ggi_take_generator(reader, &preface->random);
    preface->moves_asked = ggi_take_uint(reader, 8);
    preface->moves_played = ggi_take_uint(reader, 8);
    preface->retry = ggi_take_uint(reader, 8);
    preface->has_trainer = ggi_take_byte(reader);
    if (preface->moves_played < preface->moves_asked ||
        preface->moves_played - preface->moves_asked >= GGI_2048_LONGEST_EPISODE)
        return "its counts of moves do not fit together";
    if (!ggi_2048_packed_empties(preface->retry))
        return "the board that its training goes on from is full";
    return preface->has_trainer > 1 ? "its mark of training is neither 0 nor 1" : fault;
}

static const char *read_weights(gg_2048_network *network, ggi_reader *reader) {
    size_t entry_length = network->trainer ? 6 : 2;
    for (size_t index = 0; reader->offset < reader->length; index++) {
        uint8_t gap = LONG_GAP;
        while (gap == LONG_GAP && index < GGI_2048_WEIGHTS) {
            gap = ggi_take_byte(reader);
            index += gap;
        }
        if (index >= GGI_2048_WEIGHTS)
            return "it has too many weights";
        if (reader->length - reader->offset < entry_length)
            return "it ends inside a weight";
        network->weights[index] = (int16_t)ggi_take_uint(reader, 2);
        for (int sign = 0; sign < 2 && network->trainer; sign++)
            network->trainer->errors[index].sums[sign] = (uint16_t)ggi_take_uint(reader, 2);
    }
    return NULL;
}

/* On failure, `*network` may be left for the caller to destroy. */
static gg_status read_network(ggi_reader *reader, const gg_host *host, gg_2048_network **network,
                              gg_error *error) {
    network_preface preface;
    gg_error cause;
    const char *fault = read_preface(reader, &preface);
    if (fault)
        return ggi_damaged(network_envelope.noun, fault, error);
    gg_status status = gg_2048_network_create(&preface.rules, 0, host, network, &cause);
    if (status == GG_ERR_ARGUMENT)
        return ggi_damaged(network_envelope.noun, cause.message, error);
    if (status != GG_OK || (preface.has_trainer && !ggi_2048_network_add_trainer(*network)))
        return GGI_FAIL(error, GG_ERR_MEMORY, "out of memory for the network");
    (*network)->random = preface.random;
    (*network)->moves_asked = preface.moves_asked;
    (*network)->moves_played = preface.moves_played;
    (*network)->retry = preface.retry;
    fault = read_weights(*network, reader);
    return fault ? ggi_damaged(network_envelope.noun, fault, error) : ggi_succeed(error);
}

static gg_status open_network(ggi_reader *reader, gg_error *error) {
    uint32_t version;
    if (!reader->data)
        return GGI_FAIL(error, GG_ERR_ARGUMENT, "the network's data is NULL");
    if (reader->length > LONGEST_NETWORK_FILE)
        return GGI_FAIL(error, GG_ERR_LIMIT, "a network has at most 32 MiB, but this has %zu bytes",
                        reader->length);
    return ggi_envelope_open(&network_envelope, reader, &version, error);
}

gg_status gg_2048_network_load(const void *data, size_t length, const gg_host *host,
                               gg_2048_network **network, gg_error *error) {
    ggi_reader reader = {data, length, 0};
    gg_host checked_host;
    gg_status status = ggi_handle_clear(network, error);
    if (status == GG_OK)
        status = ggi_host_read(&checked_host, host, error);
    if (status == GG_OK)
        status = open_network(&reader, error);
    if (status != GG_OK)
        return status;
    reader.length -= GGI_CRC_LENGTH;
    status = read_network(&reader, host, network, error);
    if (status != GG_OK) {
        gg_2048_network_destroy(*network);
        *network = NULL;
    }
    return status;
}
