#include "editor/features/exporting/BackgroundExports.h"

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Document.h"
#include "editor/headless/export/ExportTarget.h"
#include "engine/authoring/export/Export.h"

#include <atomic>

namespace cairn {

QString errorList(const LevelReport& report) {
    constexpr std::size_t listed = 6;
    const std::size_t errors = report.count(Severity::Error);
    QStringList lines;
    for (std::size_t i = 0; i < std::min(errors, listed); ++i)
        lines << "• " + QString::fromStdString(report.problems[i].message);
    if (errors > listed) lines << QObject::tr("…and %1 more.").arg(errors - listed);
    return lines.join('\n');
}

struct BackgroundExports::Job {
    QString file;
    std::atomic<double> done{0};
    std::atomic<bool> cancelled{false};
    // Set by the worker, and read once it has ended.
    bool written = false;
    QString cause;
    QString detail;

    void run(const LevelPtr& level, const QString& levelFile, const BakedLevel& earlier) {
        const Progress progress = [this](double share) {
            if (cancelled) throw Cancelled();
            done = share;
        };
        try {
            progress(0);
            ExportJob job{.level = level, .file = savedExportTarget(*level, toPath(levelFile)), .baked = earlier};
            written = job.run(progress);
            if (written) return;
            const std::size_t errors = job.report->count(Severity::Error);
            cause = errors == 1 ? tr("the level has an error") : tr("the level has %1 errors").arg(errors);
            detail = errorList(*job.report);
        } catch (const std::bad_alloc&) {
            cause = tr("there is not enough memory");
        } catch (...) {
            cause = tr("it could not be written");
            detail = currentFailure();
        }
    }
};

BackgroundExports::~BackgroundExports() {
    if (last_.valid()) last_.wait();
}

void BackgroundExports::add(const LevelPtr& level, const QString& levelFile, const BakedLevel& earlier) {
    const auto job = std::make_shared<Job>();
    job->file = QString::fromStdString(level->exportOptions.file);
    for (const auto& older : jobs_)
        if (older->file == job->file) older->cancelled = true;
    jobs_.push_back(job);
    const auto deliver = [this, job] {
        std::erase(jobs_, job);
        if (job->written)
            emit exported(job->file);
        else if (!job->cancelled)
            emit failed(job->file, job->cause, job->detail);
    };
    // A future keeps its function, so that lets go of what it holds.
    auto work = [this, job, deliver, level = level, levelFile, earlier = earlier, before = last_]() mutable {
        if (before.valid()) std::exchange(before, {}).wait(); // an older state must never land after a newer
        job->run(std::exchange(level, {}), levelFile, std::exchange(earlier, {}));
        gui_.post(deliver);
    };
    try {
        last_ = std::async(std::launch::async, std::move(work));
    } catch (const std::system_error&) {
        job->cause = tr("no thread could be started");
        gui_.post(deliver);
    }
    emit started();
}

void BackgroundExports::cancelAll() {
    for (const auto& job : jobs_)
        job->cancelled = true;
}

std::pair<QString, double> BackgroundExports::activity() const {
    return {jobs_.front()->file, jobs_.front()->done};
}

std::function<void(const Progress&)> BackgroundExports::waiter() {
    return [last = last_, jobs = jobs_](const Progress& progress) {
        constexpr std::chrono::milliseconds poll{30};
        while (last.valid() && last.wait_for(poll) != std::future_status::ready) {
            double done = 0;
            for (const auto& job : jobs)
                done += job->done;
            report(progress, done, static_cast<double>(jobs.size()));
        }
    };
}

} // namespace cairn
