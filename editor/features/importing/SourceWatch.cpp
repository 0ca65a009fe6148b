#include "editor/features/importing/SourceWatch.h"

#include "editor/headless/import/Reimport.h"
#include "editor/headless/render/top/Backdrop.h"
#include "engine/runtime/support/Text.h"

#include <QImageReader>

namespace cairn {

SourceWatch::SourceWatch(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    constexpr int pollMs = 400;
    poll_.start(pollMs);
    connect(&poll_, &QTimer::timeout, this, &SourceWatch::look);
    connect(&workspace, &Workspace::levelChanged, this, &SourceWatch::follow);
}

bool SourceWatch::isOutOfDate() const {
    const auto& record = workspace_.level().source;
    return source_ && record && record->digest != source_->digest;
}

void SourceWatch::follow() {
    const Level& level = workspace_.level();
    Wanted wanted;
    if (level.source) wanted = {level.source->file, level.source->mapping, {}};
    if (level.backdrop) wanted.backdrop = level.backdrop->file;
    if (wanted != wanted_) {
        wanted_ = wanted;
        source_.reset();
        picture_ = {};
        whenRead_ = lastSeen_ = {};
        read();
    }
    showBackdrop();
    emit changed();
}

SourceWatch::Glances SourceWatch::glanceAgain(Glances files) {
    for (auto& [file, glance] : files)
        glance = FileGlance::at(QString::fromStdString(file));
    return files;
}

void SourceWatch::look() {
    if (whenRead_.empty() || reader_.busy()) return;
    reader_.start([this, files = whenRead_](const Progress& /*progress*/) {
        return [this, now = glanceAgain(files)] {
            // Another program may save in several writes, so the files must look the same twice.
            if (std::exchange(lastSeen_, now) == now && now != whenRead_) read();
        };
    });
}

void SourceWatch::read() {
    reader_.cancel();
    if (wanted_ == Wanted{}) return;
    for (const std::string& file : {wanted_.source, wanted_.backdrop.value_or("")})
        if (!file.empty()) lastSeen_.try_emplace(file);
    reader_.start([this, wanted = wanted_, known = lastSeen_](const Progress& progress) -> BackgroundWork::Delivery {
        Glances files = glanceAgain(known);
        QImage picture;
        QString failure;
        if (wanted.backdrop && !wanted.backdrop->empty()) {
            QImageReader reader(QString::fromStdString(*wanted.backdrop));
            if (!reader.read(&picture)) failure = reader.fileName() + ": " + reader.errorString();
        }
        std::shared_ptr<LoadedSource> source;
        try {
            if (!wanted.source.empty())
                source = std::make_shared<LoadedSource>(
                    loadSource(pathFromUtf8(wanted.source), parseMapping(wanted.mapping, "the level's mapping").options,
                               wanted.backdrop == "", progress));
        } catch (const std::runtime_error& error) {
            failure = error.what();
        }
        if (source) source->planes = {};
        if (source && wanted.backdrop == "") picture = std::exchange(source->art, {});
        for (const auto& file : source ? source->alsoRead : std::vector<std::filesystem::path>())
            files.try_emplace(pathText(file), FileGlance::at(QString::fromStdString(pathText(file))));
        return [this, source, failure, files, shown = picture.convertToFormat(QImage::Format_ARGB32)] {
            source_ = source;
            picture_ = shown;
            whenRead_ = lastSeen_ = files;
            if (!failure.isEmpty()) emit workspace_.messageWanted(failure);
            showBackdrop();
            emit changed();
        };
    });
}

void SourceWatch::showBackdrop() {
    const Level& level = workspace_.level();
    if (!level.backdrop || picture_.isNull()) {
        workspace_.setBackdrop({});
        return;
    }
    BackdropPicture backdrop{picture_, level.grid.boxOf(level.grid.bounds()), level.backdrop->strength};
    if (level.backdrop->file.empty() && source_ && level.source) {
        const Point shift = level.grid.centre(placementOf(level, *source_)) - source_->grid.centre({});
        backdrop.box = {source_->artBox[0] + shift, source_->artBox[1] + shift};
    }
    const auto& shown = workspace_.backdrop();
    if (!shown || shown->image.cacheKey() != picture_.cacheKey() || shown->box != backdrop.box ||
        shown->strength != backdrop.strength)
        workspace_.setBackdrop(std::make_shared<const BackdropPicture>(backdrop));
}

} // namespace cairn
