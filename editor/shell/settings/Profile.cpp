#include "editor/shell/settings/Profile.h"

namespace cairn {

Profile::Profile(const QString& folder)
    : folder_(folder.isEmpty() ? temporary_.emplace().path() : folder),
      settings_(folder_ + "/settings.ini", QSettings::IniFormat) {}

void Profile::setRecentFiles(const QStringList& files) {
    settings_.setValue("recentFiles", files);
    emit recentFilesChanged();
}

void Profile::noteRecentFile(const QString& file) {
    constexpr int kept = 12;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    setRecentFiles(files.mid(0, kept));
}

} // namespace cairn
