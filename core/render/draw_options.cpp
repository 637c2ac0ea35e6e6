#include "core/render/draw_options.hpp"

namespace tilewright {
namespace {

constexpr double dimmed_opacity = 0.3;

WorldPoint whole(WorldPoint point) { return {1.0 * floor_to_int(point.x + 0.5), 1.0 * floor_to_int(point.y + 0.5)}; }

bool holds(const Layer& outer, const Layer* layer) {
  return &outer == layer || (outer.group() && std::ranges::any_of(outer.group()->layers, [&](const Layer& inner) {
                               return holds(inner, layer);
                             }));
}

}  // namespace

WorldPoint layer_shift(const Map& map, const LayerStyle& style, std::optional<WorldPoint> eye) {
  const WorldPoint away = eye.value_or(map.parallax_origin) - map.parallax_origin;
  return whole(style.offset) + WorldPoint{away.x * (1 - style.parallax.x), away.y * (1 - style.parallax.y)};
}

std::vector<PlacedLayer> drawn_layers(const Map& map, const DrawOptions& options) {
  const Layer* bright = options.bright ? find_layer(map, *options.bright) : nullptr;
  std::vector<PlacedLayer> drawn;
  int position = -1;
  for (PlacedLayer& placed : placed_layers(map)) {
    const Layer& layer = *placed.layer;
    ++position;
    if (position < options.layers.first || position >= options.layers.end) continue;
    if (!placed.style.visible || placed.style.opacity <= 0) continue;
    if ((layer.objects() && !options.objects) || (layer.tiles() && layer.tiles()->values && !options.values)) continue;
    if (bright && !holds(*bright, &layer)) placed.style.opacity *= dimmed_opacity;
    placed.style.offset = whole(layer_shift(map, placed.style, options.eye));
    drawn.push_back(placed);
  }
  return drawn;
}

std::vector<ParallaxRun> parallax_runs(const Map& map) {
  std::vector<ParallaxRun> runs;
  int position = -1;
  for (const PlacedLayer& placed : placed_layers(map)) {
    ++position;
    if (!placed.style.visible) continue;
    if (runs.empty()) {
      runs.push_back({{}, placed.style.parallax});
    } else if (runs.back().parallax != placed.style.parallax) {
      runs.back().layers.end = position;
      runs.push_back({{.first = position}, placed.style.parallax});
    }
    if (placed.style.blend != Blend::normal && runs.size() > 1) runs = {ParallaxRun{}};
  }
  if (runs.empty()) runs.push_back({{}, WorldPoint{1, 1}});
  return runs;
}

}  // namespace tilewright
