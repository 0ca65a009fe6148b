#include "engine/runtime/support/LargeArray.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cairn {

std::shared_ptr<void> allocateLarge(std::size_t bytes) {
#ifdef __linux__
    if (constexpr std::size_t hugePage = std::size_t{2} << 20; bytes >= hugePage) {
        void* mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapped == MAP_FAILED) throw std::bad_alloc(); // NOLINT(performance-no-int-to-ptr): the system's own macro
        madvise(mapped, bytes, MADV_HUGEPAGE);
        return {mapped, [bytes](void* memory) { munmap(memory, bytes); }};
    }
#endif
    constexpr std::align_val_t cacheLine{64};
    return {std::memset(::operator new(bytes, cacheLine), 0, bytes),
            [](void* memory) { ::operator delete(memory, cacheLine); }};
}

} // namespace cairn
