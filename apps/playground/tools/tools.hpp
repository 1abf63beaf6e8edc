#pragma once

#include "frame/scene.hpp"

namespace playground {

/// The editor's panels, which F12 opens over any scene. They keep that scene's changes in
/// `playground-<number>.toml`, in the working folder, and read it when they are first opened.
std::unique_ptr<Layer> make_tools(Scene& scene, int number);

}  // namespace playground
