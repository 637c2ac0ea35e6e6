#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/own_grids.hpp"
#include "core/edit/world.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/panels/form.hpp"
#include "editor/views/panels/inspectors.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

template <class Kind>
Form<Kind> content_form(const Form<Layer>& form) {
  return form.part<Kind>(std::get<Kind>(form.shown().content),
                         [](Layer& layer) { return std::get_if<Kind>(&layer.content); });
}

void inspect_grid(Workspace& workspace, const Snapshot& shown) {
  const Map grid = shown.grid();
  if (grid.geometry.infinite || grid.geometry.orientation != Orientation::orthogonal) return;
  Size cell = grid.tile;
  form_label("Cell size", form_label_width);
  if (pair_field("cell", cell.width, cell.height, 1, limits::tile_side))
    edit_live(workspace, "Cell size", [&](Snapshot& s) { set_cell_size(s.project, shown.active, cell); });
  tooltip("This layer's cells, in pixels", {}, "Its tiles keep their columns and rows.");
}

void inspect_content(const Form<Layer>& form) {
  const Layer& layer = form.shown();
  if (layer.tiles() && !layer.tiles()->values) {
    const Form<TileLayer> tiles = content_form<TileLayer>(form);
    tiles.choice("Align art", &TileLayer::alignment, anchor_names);
    tooltip("Where art that is not the cell's size goes");
    tiles.flag("Clip art to its cell", &TileLayer::clip);
  } else if (layer.objects()) {
    const Form<ObjectLayer> objects = content_form<ObjectLayer>(form);
    objects.color("Colour", &ObjectLayer::color);
    objects.flag("Sort by depth", &ObjectLayer::depth_sorted);
    tooltip("Objects lower on the screen stand in front");
  } else if (layer.image()) {
    const Form<ImageLayer> image = content_form<ImageLayer>(form);
    form_label("Image", form_label_width);
    text(to_text(layer.image()->image.filename()), colors().text_dim);
    align_right(action_button_width("layer.image"));
    action_button(form.workspace(), "layer.image");
    Size size = layer.image()->shown_size(layer.image()->size);
    form_label("Size", form_label_width);
    if (pair_field("size", size.width, size.height, 1, limits::picture_side)) {
      image.apply("Image size", [&](ImageLayer& target) {
        target.scaled = size == target.source(target.size).size() ? std::nullopt : std::optional(size);
      });
    }
    image.color("Colour key", &ImageLayer::color_key);
    image.flag("Repeat across", &ImageLayer::repeat_x);
    image.flag("Repeat down", &ImageLayer::repeat_y);
  }
}

void inspect_rules(Workspace& workspace, const Map& map, const Layer& layer) {
  const Layer* source = rule_source(map, layer);
  form_label("Follows", form_label_width);
  text(source ? source->name : "No layer", source ? colors().text : colors().warning);
  form_label("", form_label_width);
  action_button(workspace, "rules.edit", Emphasis::primary);
  if (const Mask& by_hand = layer.tiles()->by_hand; !by_hand.empty()) {
    wrapped_text(fmt::format("The rules leave alone {} that you edited.", counted(count_values(by_hand), "cell")),
                 colors().text_dim);
    action_button(workspace, "rules.hand_back");
  }
  ImGui::Separator();
}

}  // namespace

void inspect_layer(Workspace& workspace, const Snapshot& shown) {
  const Layer* layer = find_layer(shown.project, shown.active);
  if (!layer) return wrapped_text("Add a layer above to see its settings here.", colors().text_dim);
  const Form<Layer> form(workspace, *layer,
                         [&](Snapshot& s, const auto& change) { change(edit_layer(s.project, shown.active)); });
  if (layer->tiles() && layer->tiles()->rules) inspect_rules(workspace, shown.map(), *layer);
  const Form<LayerStyle> style = form.part(&Layer::style);
  style.percent("Opacity", &LayerStyle::opacity);
  style.choice("Blend", &LayerStyle::blend, blend_names);
  style.color("Tint", &LayerStyle::tint);
  style.point("Offset", &LayerStyle::offset, limits::offset);
  style.point("Parallax", &LayerStyle::parallax, 1000);
  tooltip("How fast it scrolls", {}, "1 moves with the map, 0.5 seems far away, and 0 stands still.");
  if (layer->tiles()) inspect_grid(workspace, shown);
  inspect_content(form);
  draw_type_and_properties(form);
}

void inspect_map(Workspace& workspace, const Snapshot& shown) {
  const MapId id = shown.active.map;
  const Form<Map> form(workspace, *find_map(shown.project, id),
                       [&](Snapshot& s, const auto& change) { change(edit_map(s.project, id)); });
  form_label("Name", form_label_width);
  if (const auto name = name_field("##name", form.shown().name); name && !name->empty()) {
    workspace.edit("Rename map", [&](Snapshot& s) { rename_map(s.project, id, *name); });
  }
  form.color("Background", &Map::background);
  form.point("In the world", &Map::position, 100'000'000);
  form.point("Parallax at", &Map::parallax_origin, 100'000'000);
  tooltip("With the camera here, layers with parallax are in their own places");
  action_button(workspace, "map.settings");
  ImGui::SameLine();
  action_button(workspace, "map.resize");
  draw_type_and_properties(form);
}

}  // namespace tilewright
