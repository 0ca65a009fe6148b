// A tiny module that unpacks the real one. LZMA makes the download a quarter smaller than gzip does.
#include <LzmaDec.c> // NOLINT(bugprone-suspicious-include): this is how Debian ships it
#include <unistd.h>

/// Nothing is ever freed, and malloc would be most of this module.
extern "C" Byte* take(SizeT size) {
    return static_cast<Byte*>(sbrk(static_cast<intptr_t>(size)));
}

/// Gives the `size` bytes that a whole .lzma file holds, or null.
extern "C" Byte* unpack(const Byte* packed, SizeT packedSize, SizeT size) {
    constexpr SizeT headerSize = LZMA_PROPS_SIZE + 8;
    ISzAlloc allocator{[](void*, size_t bytes) -> void* { return take(bytes); }, [](void*, void*) {}};
    Byte* bytes = take(size);
    ELzmaStatus status{};
    packedSize -= headerSize;
    const bool done = LzmaDecode(bytes, &size, packed + headerSize, &packedSize, packed, LZMA_PROPS_SIZE,
                                 LZMA_FINISH_END, &status, &allocator) == SZ_OK;
    return done ? bytes : nullptr;
}
