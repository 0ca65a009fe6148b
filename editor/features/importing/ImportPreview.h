#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/import/BuildLevel.h"

#include <QWidget>

namespace cairn {

/// The level that a source and a mapping would make, drawn in the background.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    struct Wanted {
        std::shared_ptr<const LoadedSource> source;
        Mapping mapping;
        std::vector<std::size_t> marked; ///< the cells of these values get a dot
        bool showsArt = false;
    };

    ImportPreview();
    void display(Wanted wanted);

signals:
    void built(const QStringList& notes);
    void failed(const QString& message);
    void valueClicked(std::size_t value, bool adding);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Wanted wanted_;
    QImage picture_;
    double scale_ = 1;
    QPointF origin_;
    BackgroundWork worker_{[this](const QString& cause) { emit failed(cause); }};
};

} // namespace cairn
