#pragma once

#include <imgui.h>

#include <span>

#include "core/render/camera.hpp"
#include "core/space/outlines.hpp"

namespace tilewright {

// Straight lines of the world, `width` screen pixels wide, cut to the camera's viewport.
void draw_segments(std::span<const Segment> segments, const Camera& camera, ImU32 color, float width = 1);

}  // namespace tilewright
