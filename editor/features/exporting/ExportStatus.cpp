#include "editor/features/exporting/Exports.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/Icons.h"

#include <QPushButton>

namespace cairn {
namespace {

/// A message would be gone in seconds, and the game would go on with the old file unnoticed.
class ExportStatus final : public QPushButton {
public:
    explicit ExportStatus(Exports& exports) : background_(exports.background()) {
        constexpr int refreshMs = 200;
        setObjectName("status.export");
        setFocusPolicy(Qt::NoFocus);
        hide();
        timer_.setInterval(refreshMs);
        connect(&timer_, &QTimer::timeout, this, &ExportStatus::refresh);
        connect(&background_, &BackgroundExports::started, &timer_, qOverload<>(&QTimer::start));
        connect(&background_, &BackgroundExports::failed, this,
                [this](const QString& file, const QString& cause, const QString& detail) {
                    failures_[file] = {cause, detail};
                    refresh();
                });
        connect(&exports, &Exports::exported, this, [this](const QString& file) {
            failures_.erase(file);
            refresh();
        });
        connect(this, &QPushButton::clicked, this, &ExportStatus::answer);
    }

private:
    struct Failure {
        QString cause;
        QString detail;
    };

    QString shortName(const QString& file) const {
        return fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, 180).replace('&', "&&");
    }

    void refresh() {
        showsWork_ = background_.busy();
        if (showsWork_) {
            const auto [file, done] = background_.activity();
            setText(tr("Exporting %1, %2%: Cancel").arg(shortName(file), QString::number(qRound(done * 100))));
            setToolTip(plainToolTip(file));
        } else {
            timer_.stop();
        }
        if (!showsWork_ && !failures_.empty()) {
            const auto& [file, failure] = *failures_.begin();
            setText(tr("%1 was not exported: %2").arg(shortName(file), failure.cause));
            setToolTip(plainToolTip(failure.detail));
        }
        setStyleSheet(showsWork_ ? "padding: 1px 10px;" : "background: #ffd45e; color: black; padding: 1px 10px;");
        setVisible(showsWork_ || !failures_.empty());
    }

    void answer() {
        if (showsWork_) {
            background_.cancelAll();
        } else if (!failures_.empty()) {
            const auto told = failures_.extract(failures_.begin());
            refresh();
            showError(window(),
                      tr("The level was saved, but %1 was not exported: %2.")
                          .arg(QFileInfo(told.key()).fileName(), told.mapped().cause),
                      told.mapped().detail);
        }
    }

    BackgroundExports& background_;
    std::map<QString, Failure> failures_; ///< by file
    bool showsWork_ = false;
    QTimer timer_;
};

} // namespace

QWidget* makeExportStatus(Exports& exports) {
    return new ExportStatus(exports);
}

} // namespace cairn
