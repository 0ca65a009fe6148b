// What JavaScript needs besides the C interface.
#include <cairn/cairn.h>
#include <malloc.h>

// NOLINTBEGIN(readability-identifier-naming): named like the rest of the module's functions.
extern "C" {

/// The bytes that are allocated. A module's memory never shrinks, so its size cannot tell.
size_t cairn_heap_used() {
    return mallinfo().uordblks;
}

// JavaScript cannot read the header's macros.
#define CAIRN_DEFAULTS(kind, values)                                                                                   \
    const cairn_##kind* cairn_default_##kind() {                                                                       \
        static const cairn_##kind defaults = values;                                                                   \
        return &defaults;                                                                                              \
    }
CAIRN_DEFAULTS(options, CAIRN_OPTIONS_INIT)
CAIRN_DEFAULTS(request_options, CAIRN_REQUEST_OPTIONS_INIT)
CAIRN_DEFAULTS(mobility, CAIRN_MOBILITY_INIT)
CAIRN_DEFAULTS(grid_settings, CAIRN_GRID_SETTINGS_INIT)
CAIRN_DEFAULTS(layer_settings, CAIRN_LAYER_SETTINGS_INIT)
CAIRN_DEFAULTS(object_settings, CAIRN_OBJECT_SETTINGS_INIT)
}
// NOLINTEND(readability-identifier-naming)
