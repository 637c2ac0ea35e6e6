#include "editor/views/map_painter.hpp"

#include "core/render/sprites.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {
namespace {

// While the view moves, smoothness comes first. While it is still, a change should show whole in one frame.
constexpr double seconds_while_moving = 0.002;
constexpr double seconds_while_still = 0.009;
// Pages that last only until the view moves must be drawn together, or the picture would tear.
constexpr double seconds_for_whole_view = 0.03;

void show_pages(const std::vector<PlacedPage>& pages, const std::deque<Texture>& textures, const Camera& camera,
                float opacity) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 tint = ImGui::ColorConvertFloat4ToU32({1, 1, 1, opacity});
  for (const PlacedPage& page : pages) {
    // Whole pixels are covered, each by one page, and the texture is placed under them exactly.
    const ScreenRect exact = camera.to_screen(page.world);
    const ScreenRect shown =
        intersection({std::round(exact.left), std::round(exact.top), std::round(exact.right), std::round(exact.bottom)},
                     camera.viewport);
    if (shown.empty()) continue;
    const auto texel = [&](double x, double y) {
      constexpr double nudge = 1.0 / 512;  // Settles ties between two texels the same way everywhere.
      return to_imgui(
          {(page.texture.left + nudge + (x - exact.left) * page.texture.width() / exact.width()) / page_texture_side,
           (page.texture.top + nudge + (y - exact.top) * page.texture.height() / exact.height()) / page_texture_side});
    };
    const bool shrunk = exact.width() * ImGui::GetIO().DisplayFramebufferScale.x < page.texture.width() - 0.01;
    const Shading opaque = shrunk ? Shading::smooth : Shading::sharp;
    list.AddImage(textures[page.slot].id(opacity < 1 ? Shading::tinted : opaque), corner_of(shown),
                  far_corner_of(shown), texel(shown.left, shown.top), texel(shown.right, shown.bottom), tint);
  }
}

}  // namespace

MapPainter::Plane::Plane(ImageStore& images, int capacity)
    : pages(
          images,
          [this](int slot, PixelPoint at, const Image& pixels) {
            while (std::ssize(textures) <= slot) textures.emplace_back(Size{page_texture_side, page_texture_side});
            textures[slot].update(at, pixels);
          },
          capacity) {}

void MapPainter::draw(const Project& project, MapId map, const Camera& camera, float opacity,
                      const DrawOptions& options) {
  const double start = now();
  const bool moves = camera_ && *camera_ != camera;
  camera_ = camera;
  const double seconds_for_pages = moves ? seconds_while_moving : seconds_while_still;
  const double pixel_zoom = camera.zoom * ImGui::GetIO().DisplayFramebufferScale.x;
  const Map& shown = *find_map(project, map);
  const std::vector<ParallaxRun> runs =
      options.eye ? parallax_runs(shown) : std::vector{ParallaxRun{{}, WorldPoint{1, 1}}};
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (planes_.size() == i) planes_.emplace_back(images_, i == 0 ? capacity_ : capacity_ / 4);
    DrawOptions own = options;
    own.layers = runs[i].layers;
    Camera moved = camera;
    if (const std::optional<WorldPoint> parallax = runs[i].parallax) {
      moved.centre = camera.centre - layer_shift(shown, {.parallax = *parallax}, options.eye);
      if (own.eye) own.eye = shown.parallax_origin;
    }
    const double deadline = start + (runs[i].parallax ? seconds_for_pages : seconds_for_whole_view);
    const PageView view = planes_[i].pages.update(
        project, map, moved.visible(), pixel_zoom, [&] { return now() < deadline; }, own);
    if (i == 0) shown_pages_ = view.pages;
    if (!view.idle) request_frame();
    if (options.time && view.next_change != never)
      request_frame(std::max(0.0, static_cast<double>(view.next_change - *options.time) / 1000));
    show_pages(view.pages, planes_[i].textures, moved, opacity);
  }
}

int MapPainter::page_count() const {
  int count = 0;
  for (const Plane& plane : planes_) count += plane.pages.page_count();
  return count;
}

std::optional<std::int64_t> animation_time(const Workspace& workspace) {
  return workspace.settings.animate ? std::optional(static_cast<std::int64_t>(now() * 1000)) : std::nullopt;
}

DrawOptions canvas_options(const Workspace& workspace) {
  DrawOptions options{.time = animation_time(workspace)};
  if (const Layer* layer = workspace.document.layer(); layer && workspace.settings.dim) options.bright = layer->id;
  if (workspace.settings.parallax) options.eye = workspace.camera.centre;
  return options;
}

Camera MapPainter::draw_fitted(const Project& project, MapId map, const ScreenRect& room, double most_zoom) {
  const WorldRect extent = to_rect(picture_extent(*find_map(project, map)));
  Camera camera{.viewport = room};
  camera.fit(extent, 0);
  camera.zoom = std::min(camera.zoom, most_zoom);
  checkerboard_.draw(camera.to_screen(extent));
  draw(project, map, camera);
  return camera;
}

}  // namespace tilewright
