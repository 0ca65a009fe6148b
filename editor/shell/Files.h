#pragma once

#include "editor/document/Workspace.h"

namespace cairn {

/// Opening, saving and exporting, with their dialogs. Each returns whether it was done.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Workspace& workspace) : window_(window), workspace_(workspace) {}

    bool create();
    bool askAndOpen();
    bool open(const QString& file);
    bool save();
    bool saveAs();
    bool askAndExport();
    /// Offers to save unsaved work. False if the designer would rather go on with it.
    bool mayDiscard();

private:
    bool saveTo(const QString& file);
    bool exportTo(const QString& file);
    QString suggestion(const QString& ending) const;
    QString askWhereToWrite(const QString& title, const QString& suggested, const QString& filter,
                            const QString& ending);

    QWidget& window_;
    Workspace& workspace_;
    QString folder_;
    QString lastExport_;
};

} // namespace cairn
