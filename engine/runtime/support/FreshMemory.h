#pragma once

#include <cstddef>

namespace cairn {

/// Has the system map new memory in one go, where it can. A fault for each page takes about twice as long.
void prepareToWrite(void* memory, std::size_t bytes);

} // namespace cairn
