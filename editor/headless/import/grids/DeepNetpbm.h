#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// A PGM or PPM with more than 8 bits, which Qt would cut to 8; its maximum becomes white. Null for any other file.
/// Throws `FileError`.
QImage readDeepNetpbm(const SourceRequest& request);

} // namespace cairn
