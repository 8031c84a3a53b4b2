/** @file
 *  What every game shares: statuses, errors and the host.
 */
#ifndef GRIDGAMES_CORE_H
#define GRIDGAMES_CORE_H

#include <stddef.h>
#include <stdint.h>

/** Marks an exported function. On Windows, define `GG_DLL` to import it from the DLL directly. */
#if defined(_WIN32) && defined(GG_BUILDING_DLL)
#define GG_API __declspec(dllexport)
#elif defined(_WIN32) && defined(GG_DLL)
#define GG_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GG_API __attribute__((visibility("default")))
#else
#define GG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup core Core
 *  Statuses, errors and the host, and the conventions that hold for every function.
 *
 *  - **Actions are atomic.** Unless a call returns #GG_OK, the game is as it was.
 *  - **Arguments.** A NULL handle or pointer, a cell off the board or an unknown constant gives
 *    #GG_ERR_ARGUMENT, and a plain getter gives 0. `rules`, `host` and `error` may be NULL.
 *  - **Ownership.** The library keeps no pointer that it is given, except those in a #gg_host and
 *    the network that a solver borrows. A function that makes a handle stores NULL when it fails.
 *  - **Events.** Every call on a non-const game replaces its event list. A call that fails leaves
 *    the list empty, and a call on a const game leaves it alone.
 *  - **Cells** are `(x, y)`: column and row from 0, row 0 on top. Arrays are row-major.
 *  - **Buffers.** A function that takes a buffer and its `capacity` reports the length needed, and
 *    gives #GG_ERR_BUFFER when the buffer is short. A NULL buffer of capacity 0 asks for that
 *    length. An array with one item a cell, such as gg_2048_get_board() fills, is different: its
 *    length is width times height, it is not reported, and the array may not be NULL.
 *  - **Sized structs** start with `size`. Set it to the `sizeof` of a struct that you pass in; pass
 *    that `sizeof` beside a struct to be filled. Fields that a shorter struct lacks read as zero.
 *    A longer input with a non-zero tail gives #GG_ERR_VERSION; a longer output gets a zeroed tail.
 *  @{
 */

/** The version of these headers, for C and for bindings. gg_version() gives the library's. */
enum {
    GG_VERSION_MAJOR = 1, /**< Rises only if the ABI breaks. */
    GG_VERSION_MINOR = 1, /**< Rises when the API grows. */
    GG_VERSION_PATCH = 0  /**< Rises with corrections. */
};

/** @cond */
/* The same constants as macros, because the preprocessor would read an enum constant as 0. */
#define GG_VERSION_MAJOR 1
#define GG_VERSION_MINOR 1
#define GG_VERSION_PATCH 0
/** @endcond */

/** The version of these headers as one number, packed as by gg_version(): 1.1.0 is `0x010100`.
 *  The preprocessor can test it, and its three parts. In the headers of 1.0.0, all four test as 0.
 */
#define GG_VERSION_NUMBER (GG_VERSION_MAJOR << 16 | GG_VERSION_MINOR << 8 | GG_VERSION_PATCH)

/** The outcome of a call. Errors are negative. */
typedef int32_t gg_status;

/** Values of #gg_status. */
enum {
    GG_OK = 0,            /**< Done. */
    GG_REJECTED = 1,      /**< The rules refuse it: a blocked slide, a click after the end. */
    GG_ERR_ARGUMENT = -1, /**< A NULL pointer, a cell off the board, a value out of range. */
    GG_ERR_MEMORY = -2,   /**< The allocator returned NULL. */
    GG_ERR_BUFFER = -3,   /**< The caller's buffer is too short. */
    GG_ERR_FORMAT = -4,   /**< A save, replay or text is malformed. */
    GG_ERR_VERSION = -5,  /**< A file, struct or flag comes from a newer release. */
    GG_ERR_LIMIT = -6     /**< A stated limit on size or work was reached. */
};

/** Directions, clockwise. */
enum {
    GG_UP,    /**< Towards row 0. */
    GG_RIGHT, /**< Away from column 0. */
    GG_DOWN,  /**< Away from row 0. */
    GG_LEFT   /**< Towards column 0. */
};

/** Where a game stands. */
enum {
    GG_STATE_INVALID,   /**< The handle is NULL. */
    GG_STATE_PLAYING,   /**< Waiting for the player. */
    GG_STATE_RESOLVING, /**< A cascade has steps left. */
    GG_STATE_WON,       /**< Ended with the goal met. */
    GG_STATE_LOST,      /**< Ended with the goal missed. */
    GG_STATE_OVER       /**< Ended, and no goal was set. */
};

/** Why rules, a file, a text or an edit were refused. A call that succeeds clears it. */
typedef struct gg_error {
    gg_status status;  /**< What the call returned. */
    int32_t line;      /**< In a text, the line from 1; otherwise 0. */
    int32_t column;    /**< In a text, the column from 1; otherwise 0. */
    char message[244]; /**< The cause and what is allowed, in NUL-terminated ASCII. */
} gg_error;

/** Bits of gg_host::flags. */
enum {
    GG_HOST_HEADLESS = 1 /**< No events and no tile ids, for simulation. The play is the same. */
};

/** How a game is run. It is copied into the handle and never saved.
 *
 *  All zero but `size` is the same as passing NULL. The callbacks and their user pointers must
 *  outlive the handle, and must not call back into it or unwind through it.
 */
typedef struct gg_host {
    uint32_t size;       /**< `sizeof(gg_host)`. */
    uint32_t flags;      /**< #GG_HOST_HEADLESS or 0. */
    uint32_t undo_limit; /**< Actions remembered; 0 turns undo off. */
    uint32_t reserved;   /**< Zero. */
    /** Returns a block aligned as by `malloc`, or NULL. Give both this and `release`, or neither
     *  for `malloc` and `free`. */
    void *(*allocate)(void *user, size_t size);
    /** Takes back a block, never NULL, with the size it was allocated at. */
    void (*release)(void *user, void *block, size_t size);
    void *allocator_user; /**< Passed to `allocate` and `release`. */
    /** Returns a number in `[0, bound)`; a larger one is reduced modulo `bound`. NULL selects the
     *  built-in generator, which, unlike yours, is saved, cloned and rewound by undo. */
    uint32_t (*random_below)(void *user, uint32_t bound);
    void *random_user; /**< Passed to `random_below`. */
} gg_host;

/** Describes a status in a few words.
 *  @return A static string, never NULL, also for an unknown status.
 */
GG_API const char *gg_status_text(gg_status status);

/** The version of the library in use.
 *  @return `major << 16 | minor << 8 | patch`.
 */
GG_API uint32_t gg_version(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
