#include "core/edit/layer_rows.hpp"

#include <ranges>

#include "core/edit/layers.hpp"

namespace tilewright {
namespace {

void add_rows(const std::vector<Layer>& layers, int depth, const std::set<LayerId>& folded,
              std::vector<LayerRow>& rows) {
  for (const Layer& layer : std::views::reverse(layers)) {
    rows.push_back({&layer, depth});
    if (layer.group() && !folded.contains(layer.id)) add_rows(layer.group()->layers, depth + 1, folded, rows);
  }
}

}  // namespace

std::vector<LayerRow> layer_rows(const Map& map, const std::set<LayerId>& folded) {
  std::vector<LayerRow> rows;
  add_rows(map.layers, 0, folded, rows);
  return rows;
}

void drop_layer(Project& project, LayerRef ref, LayerId target, Drop where) {
  if (where == Drop::inside) return move_layer(project, ref, std::numeric_limits<int>::max(), target);
  Project without = project;
  remove_layer(without, ref);
  const Map& rest = *find_map(without, ref.map);
  if (!find_layer(rest, target)) return;
  const Layer* parent = parent_of(rest, target);
  move_layer(project, ref, layer_position(rest, target) + (where == Drop::above ? 1 : 0),
             parent ? parent->id : LayerId{});
}

}  // namespace tilewright
