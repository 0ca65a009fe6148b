#include <malloc.h>

/// The bytes that are allocated. A module's memory never shrinks, so its size cannot tell JavaScript that.
extern "C" size_t cairn_heap_used() { // NOLINT(readability-identifier-naming): named like the C interface
    return mallinfo().uordblks;
}
