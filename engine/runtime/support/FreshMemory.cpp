#include "engine/runtime/support/FreshMemory.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cairn {

void prepareToWrite([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    // It is only a hint, so an older kernel may refuse it.
    if (constexpr std::size_t page = 4096; std::align(page, 2 * page, memory, bytes))
        madvise(memory, bytes, MADV_POPULATE_WRITE);
#endif
}

} // namespace cairn
