#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/model/layer_tree.hpp"

namespace tilewright {

// A stretch of a map's `placed_layers`.
struct LayerRange {
  int first = 0;
  int end = std::numeric_limits<int>::max();
  bool operator==(const LayerRange&) const = default;
};

struct DrawOptions {
  bool objects = true;
  bool shapes = true;  // The objects that are neither tiles nor text.
  bool values = true;
  bool art_offsets = true;  // Whether tilesets' drawing offsets apply.
  // The animations' clock, in milliseconds. With none, each tile shows its own art.
  std::optional<std::int64_t> time;
  std::optional<LayerId> bright;  // All other layers are dimmed. It may be a group.
  std::optional<WorldPoint> eye;  // The middle of the view. With none, there is no parallax.
  LayerRange layers;
  bool operator==(const DrawOptions&) const = default;
};

// How far a layer is drawn from its place: its offset in whole pixels, and its parallax as seen from `eye`.
// `style` is that of a `PlacedLayer`.
WorldPoint layer_shift(const Map& map, const LayerStyle& style, std::optional<WorldPoint> eye);

// The layers that the options show, from the bottom up. Each one's offset is its whole shift, in whole pixels, and its
// opacity includes the dimming.
std::vector<PlacedLayer> drawn_layers(const Map& map, const DrawOptions& options);

// Layers that scroll together, so that one picture of them serves wherever the view is.
struct ParallaxRun {
  LayerRange layers;
  // None where layers of different speeds blend with one another, and so must be drawn again whenever the view moves.
  std::optional<WorldPoint> parallax;
  bool operator==(const ParallaxRun&) const = default;
};
// At least one, from the bottom up.
std::vector<ParallaxRun> parallax_runs(const Map& map);

}  // namespace tilewright
