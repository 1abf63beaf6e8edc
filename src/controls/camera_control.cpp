#include <panbar/controls/camera_control.hpp>

#include "controls/steering.hpp"

namespace panbar {

CameraControl::CameraControl(std::unique_ptr<steer::Steering> steering)
    : steering_{std::move(steering)} {}
CameraControl::CameraControl(CameraControl&& other) noexcept = default;
CameraControl& CameraControl::operator=(CameraControl&& other) noexcept = default;
CameraControl::~CameraControl() = default;

bool CameraControl::update(const Actions& actions, const PixelArea& area) {
    return steering_->update(actions, area);
}
bool CameraControl::moving() const { return steering_->moving(); }
void CameraControl::stop() { steering_->stop(); }
void CameraControl::save(Snapshot& snapshot) const { steering_->save(snapshot); }
bool CameraControl::restore(const Snapshot& snapshot) { return steering_->restore(snapshot); }
void CameraControl::hash(Hasher& hasher) const { steering_->hash(hasher); }

}  // namespace panbar
