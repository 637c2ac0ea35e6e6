#include "core/base/text.hpp"
#include "core/tools/inks.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"

namespace tilewright {
namespace {

bool has_terrain(const Workspace& w) { return w.toolbox.options.terrain.has_value(); }

void switch_terrains(Workspace& w) {
  w.document.cancel();
  w.use_tiles();
  if (const Layer* layer = w.document.layer(); layer && layer->tiles() && layer->tiles()->values)
    throw Error("Terrains go on tile layers. Choose one in the Layers panel.");
  w.shows_terrains = !w.shows_terrains;
  if (!w.shows_terrains) return;
  w.panels_hidden = false;
  w.settle();
  if (const std::optional<TerrainRef> terrain = w.toolbox.options.terrain) w.choose_terrain(*terrain);
}

void edit_terrains(Workspace& w) {
  if (const auto terrain = w.toolbox.options.terrain) w.ask(TerrainSetRequest{terrain->tileset, terrain->set});
}

}  // namespace

std::vector<Action> generate_actions() {
  std::vector<Action> actions{
      {.id = "tool.terrain",
       .label = "Terrain",
       .icon = icon::terrain,
       .keys = {"T"},
       .run = switch_terrains,
       .enabled = has_tileset,
       .checked = [](const Workspace& w) { return w.shows_terrains; },
       .hint = "The brush, eraser, fill, line and shapes paint a terrain, with its edges and corners."},
      {.id = "terrain.add",
       .label = "New terrain…",
       .icon = icon::add,
       .run = asking<NewTerrainRequest>,
       .enabled = takes_art,
       .hint = "From a block of tiles: 3 × 3, 16 corners or edges, a 47-tile blob, a dual grid or RPG Maker's."},
      {.id = "terrain.edit",
       .label = "Edit terrain set…",
       .icon = icon::edit,
       .run = edit_terrains,
       .enabled = has_terrain,
       .hint = "Mark corners and edges by hand, and see which combinations are missing."},
  };
  static const std::vector<std::string> labels = [] {
    std::vector<std::string> all;
    for (const Generator& generator : all_generators())
      all.push_back(fmt::format("Generate {}…", lower_case(generator.label)));
    return all;
  }();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Generator& generator = all_generators()[i];
    actions.push_back({.id = fmt::format("generate.{}", generator.id),
                       .label = labels[i],
                       .run =
                           [&generator](Workspace& w) {
                             check_editable(w.document.committed());
                             w.ask(GenerateRequest{generator.id});
                           },
                       .enabled = [](const Workspace& w) { return has_tile_layer(w) && has_tileset(w); },
                       .hint = generator.help});
  }
  return actions;
}

}  // namespace tilewright
