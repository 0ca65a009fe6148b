#pragma once

#include <QObject>
#include <QSettings>
#include <QTemporaryDir>

#include <optional>

namespace cairn {

/// What the editor remembers from one run to the next, all in one folder.
class Profile : public QObject {
    Q_OBJECT

public:
    /// With no folder it uses a temporary one, and so remembers nothing.
    explicit Profile(const QString& folder);

    QSettings& settings() { return settings_; }
    const QString& folder() const { return folder_; }

    /// The latest first.
    QStringList recentFiles() const { return settings_.value("recentFiles").toStringList(); }
    void setRecentFiles(const QStringList& files);
    void noteRecentFile(const QString& file);

signals:
    void recentFilesChanged();

private:
    std::optional<QTemporaryDir> temporary_;
    QString folder_;
    QSettings settings_;
};

} // namespace cairn
