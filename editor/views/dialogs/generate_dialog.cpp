#include "core/base/hash.hpp"
#include "core/edit/tiles.hpp"
#include "core/tools/inks.hpp"
#include "editor/platform/keys.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/views/tile_picture.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

constexpr float label_width = 116;

// Runs a generator in the background as its settings change, and shows the map that it would leave.
class GenerateDialog : public Dialog {
 public:
  GenerateDialog(Workspace& owner, const Generator& generator)
      : Dialog(owner, "Generate", {1140, 700}),
        before_(owner.document.committed()),
        painter_(owner.images),
        picker_(owner.images),
        pictures_(owner.images),
        tileset_(owner.palette) {
    const TileLayer& tiles = *owner.document.layer()->tiles();
    if (!tiles.values && owner.document.map().geometry.orientation != Orientation::hexagonal)
      terrains_ = all_terrains(before_.project);
    choose(generator);
  }

 private:
  void choose(const Generator& generator) {
    const Toolbox& toolbox = workspace.toolbox;
    recipe_ = suggested_recipe(generator, before_.project, {toolbox.stamp, toolbox.options.terrain});
    // The numbers are kept from the last run; what is painted follows the brush.
    if (const auto last = workspace.recipes.find(generator.id); last != workspace.recipes.end()) {
      recipe_.values = last->second.values;
      recipe_.seed = last->second.seed;
    }
    picking_.reset();
  }

  void draw() override {
    std::vector<std::string> labels;
    for (const Generator& generator : all_generators()) labels.emplace_back(generator.label);
    if (const auto clicked =
            tab_row("generators", static_cast<int>(recipe_.generator - all_generators().data()), labels))
      choose(all_generators()[*clicked]);
    begin_form("form", {px(350), above_buttons()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(6)});
    draw_form();
    ImGui::PopStyleVar();
    ImGui::EndChild();
    result_.update(recipe_, [before = before_](const Recipe& recipe, Progress& progress) {
      Snapshot after = before;
      edit_snapshot(after, [&](Snapshot& s) { generate(s.project, s.active, s.selection, recipe, progress); });
      return after.project;
    });
    if (picking_) {
      ImGui::SameLine(0, px(12));
      draw_picker(recipe_.materials[*picking_]);
    }
    ImGui::SameLine(0, px(12));
    draw_preview();
    const std::string problem = result_.current() ? problem_in(result_.failure()) : "";
    const Layer& layer = *find_layer(before_.project, before_.active);
    checkbox("Dim the other layers", alone_);
    ImGui::SameLine(0, px(20));
    footnote(fmt::format("On the layer \"{}\", {}.", layer.name,
                         before_.selection.empty() ? "over the whole map" : "inside the selection"),
             colors().text_dim);
    if (!problem.empty()) footnote(problem, colors().danger);
    accepted_ = (accepted_ || buttons({"Generate"}, problem.empty())) && problem.empty();
    if (!accepted_ || !result_.current()) return;
    workspace.document.replace(std::string(recipe_.generator->label), *result_.result());
    workspace.recipes[recipe_.generator->id] = recipe_;
    close();
  }

  void draw_form() {
    const Generator& generator = *recipe_.generator;
    wrapped_text(generator.help, colors().text_dim);
    form_label("Seed", label_width);
    if (int seed = static_cast<int>(recipe_.seed); integer_field("##seed", seed, 0, INT_MAX, px(110)))
      recipe_.seed = seed;
    ImGui::SameLine(0, px(4));
    if (button("Another", Emphasis::normal, icon::random)) recipe_.seed = scramble(recipe_.seed) % 1'000'000;
    for (std::size_t i = 0; i < generator.settings.size(); ++i) {
      const GeneratorSetting& setting = generator.settings[i];
      ImGui::PushID(static_cast<int>(i));
      form_label(setting.most > 1 ? setting.label : "", label_width);
      if (setting.most > 1) {
        integer_slider("value", recipe_.values[i], setting.least, setting.most);
      } else if (bool on = recipe_.values[i] != 0; checkbox(setting.label, on)) {
        recipe_.values[i] = on ? 1 : 0;
      }
      tooltip(setting.label, {}, setting.help);
      ImGui::PopID();
    }
    section("Paint with");
    for (int part = 0; part < std::ssize(generator.parts); ++part) {
      ImGui::PushID(100 + part);
      draw_material(part);
      ImGui::PopID();
    }
  }

  void draw_material(int part) {
    enum Choice { keep, empty, tiles, first_terrain };
    Material& material = recipe_.materials[part];
    const Project& project = before_.project;
    const std::vector<TileRef> own = tiles_of(material.tiles);
    std::vector<std::string> labels{"Leave as it is", "Empty",
                                    own.size() > 1 ? fmt::format("{} tiles at random…", own.size()) : "Tiles…"};
    for (const TerrainRef one : terrains_)
      labels.push_back(find_terrain_set(project, one)->terrains[one.terrain - 1].name);
    int chosen = material.keeps ? keep : (own.empty() && picking_ != part ? empty : tiles);
    if (material.terrain)
      chosen = first_terrain + static_cast<int>(std::ranges::find(terrains_, *material.terrain) - terrains_.begin());
    form_label(as_label(recipe_.generator->parts[part].name), label_width);
    const std::optional<int> picked = drop_down("material", chosen, labels, -px(36));
    ImGui::SameLine(0, px(6));
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    if (material.terrain) {
      if (const int tile = tile_of_terrain(project, *material.terrain); tile >= 0)
        pictures_.draw(project, {material.terrain->tileset, tile}, last_item_rect());
    } else if (!own.empty()) {
      pictures_.draw(project, own.front(), last_item_rect());
    }
    if (!picked) return;
    picking_ = picked == tiles ? std::optional(part) : std::nullopt;
    if (picked != chosen) material = {.keeps = picked == keep};
    if (*picked >= first_terrain) material.terrain = terrains_[*picked - first_terrain];
  }

  void draw_picker(Material& material) {
    ImGui::BeginChild("picker",
                      {std::min(px(408), std::floor(ImGui::GetContentRegionAvail().x * 0.55F)), above_buttons()});
    const Project& project = before_.project;
    if (!find_tileset(project, tileset_)->values) {
      tileset_field(project, tileset_, -px(90));
      ImGui::SameLine();
    }
    if (button("Done")) picking_.reset();
    const Tileset& tileset = *find_tileset(project, tileset_);
    Mask places = tiles_on_sheet(material.tiles, tileset);
    if (const auto block =
            picker_.draw_for_blocks(project, tileset_, {0, -ImGui::GetTextLineHeightWithSpacing()}, places)) {
      if (!ImGui::GetIO().KeyCtrl) places = {};
      places.fill(*block, places.at(block->origin()) ? 0 : 1);
      material.tiles = places.empty() ? Stamp{} : stamp_from_sheet(tileset, places);
    }
    text(key_words("Click or drag; Ctrl adds more."), colors().text_dim);
    ImGui::EndChild();
  }

  void draw_preview() {
    begin_well("preview", {0, above_buttons()});
    const ScreenRect room = window_rect();
    const Project& shown = result_.result() ? *result_.result() : before_.project;
    const Map map = before_.grid();
    const CellRect cells = before_.selection.empty()
                               ? map.bounds
                               : intersection(used_area(before_.selection).grown(2), paintable_area(map));
    Camera camera{.viewport = room};
    camera.fit(to_rect(Projection(map).box(cells)), px(6));
    checkerboard_.draw(camera.to_screen(to_rect(Projection(map).box(map.bounds))));
    painter_.draw(shown, map.id, camera, 1, {.bright = alone_ ? std::optional(before_.active.layer) : std::nullopt});
    if (result_.current()) started_ = now();
    if (now() - started_ > 0.2)
      draw_caption(room.origin() + ScreenPoint{px(12), px(12)},
                   fmt::format("Working… {:.0f}%", result_.fraction() * 100));
    if (!result_.current()) request_frame(0.1);
    ImGui::EndChild();
  }

  Snapshot before_;
  Recipe recipe_;
  std::vector<TerrainRef> terrains_;
  std::optional<int> picking_;  // The part whose tiles are being chosen.
  bool alone_ = false;
  bool accepted_ = false;  // It closes once the result is there.
  double started_ = now();
  MapPainter painter_;
  Checkerboard checkerboard_;
  SheetPicker picker_;
  TilePictures pictures_;
  TilesetId tileset_;
  Derived<Recipe, Project> result_{Window::wake};
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, GenerateRequest request) {
  return std::make_unique<GenerateDialog>(workspace, find_generator(request.generator));
}

}  // namespace tilewright
