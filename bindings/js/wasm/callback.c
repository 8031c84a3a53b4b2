/* Lets the library call JavaScript. A caller's generator and a playtest's observer both take two
 * 32-bit numbers and return one, so the module's one import serves as either. */
#include <stdint.h>

typedef uint32_t callback(void *user, uint32_t argument);

__attribute__((import_module("host"), import_name("callback"))) callback host_callback;

/* What to store in a struct, or to pass, where C expects a pointer to a function. */
__attribute__((export_name("callback_pointer"))) callback *callback_pointer(void) {
    return host_callback;
}
