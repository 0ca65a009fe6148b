#include "engine/authoring/export/Export.h"

#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

bool ExportJob::run(const Progress& progress) {
    const ExportFormat& format = exportFormatOf(file, formats);
    if (const std::string why = whyNotExportable(*level, format.kind); !why.empty())
        throw FileError(pathText(file), "", why);

    if (baked.level != level) {
        report.reset();
        baked = bakeAll(level, baked, stage(progress, 0, 0.2));
    }
    if (!report) report = checkForErrors(baked, stage(progress, 0.2, 0.4));
    if (!force && !report->passes()) return false;

    AtomicFile target(file);
    const auto sink = [&](std::string_view piece) { target.write(piece); };
    try {
        format.write(baked, *report, sink, stage(progress, 0.4, 1));
    } catch (const std::length_error& error) {
        throw FileError(pathText(file), "", error.what());
    } catch (const std::range_error& error) {
        throw FileError(pathText(file), "", error.what());
    }
    target.commit();
    return true;
}

} // namespace cairn
