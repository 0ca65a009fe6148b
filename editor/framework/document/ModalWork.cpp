#include "editor/framework/document/ModalWork.h"

#include "editor/framework/document/BackgroundWork.h"

#include <QEventLoop>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

namespace cairn {

bool runModal(QWidget* parent, const QString& label, const QString& failure,
              const std::function<void(const Progress&)>& work) {
    constexpr int patienceMs = 300, steps = 1000;
    std::atomic<bool> cancelled{false};
    bool finished = false;
    QString error;
    QEventLoop loop;
    BackgroundWork worker([&](const QString& message) {
        error = message;
        loop.quit();
    });
    // Cancelling only asks. The work may be past its last look at the progress, and then it counts as done.
    worker.start([&](const Progress& progress) -> BackgroundWork::Delivery {
        work([&](double done) {
            if (cancelled) throw Cancelled();
            progress(done);
        });
        return [&] {
            finished = true;
            loop.quit();
        };
    });
    QTimer tick;
    tick.start(patienceMs);
    const auto impatient = QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QObject::disconnect(impatient);

    if (worker.busy()) {
        QProgressDialog dialog({}, QObject::tr("Cancel"), 0, steps, parent);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setMinimumWidth(360);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        dialog.show();
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
            cancelled = true;
            loop.quit();
        });
        QObject::connect(&tick, &QTimer::timeout, &dialog, [&] { dialog.setValue(qRound(worker.progress() * steps)); });
        tick.start(50);
        while (worker.busy())
            loop.exec(cancelled ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
    }
    if (!finished && !cancelled) showError(parent, failure, error);
    return finished;
}

void showError(QWidget* parent, const QString& summary, const QString& detail) {
    QMessageBox box(QMessageBox::Warning, QObject::tr("Cairn"), summary + "\n\n" + detail, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace cairn
