#pragma once

#include <QFrame>

class QLabel;

namespace cairn {

/// A large warning, and what to do about it. It is hidden until it sounds.
class AlarmBanner : public QFrame {
public:
    AlarmBanner();
    /// Both are plain text.
    void sound(const QString& headline, const QString& advice);

private:
    QLabel* headline_;
    QLabel* advice_;
};

} // namespace cairn
