#pragma once

#include <memory>

class QGuiApplication;

namespace cairn {

/// While it lives, text can be drawn into images, with no display. It loads fonts, so make one only to draw.
class Offscreen {
public:
    Offscreen();
    ~Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;

private:
    std::unique_ptr<QGuiApplication> application_;
};

} // namespace cairn
