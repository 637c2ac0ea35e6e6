#include "core/base/hash.hpp"
#include "core/base/limits.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/query/usage.hpp"
#include "core/render/sprites.hpp"
#include "editor/actions/bindings.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/rules/rule_form.hpp"
#include "editor/views/rules/rule_list.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

void inline_label(std::string_view words) {
  ImGui::AlignTextToFramePadding();
  text(words, colors().text_dim);
  ImGui::SameLine();
}

class RulesDialog : public Dialog {
 public:
  RulesDialog(Workspace& owner, RulesRequest request)
      : Dialog(owner,
               request.adds ? "New rule layer"
                            : "Rule layer: " + find_layer(owner.document.project(), request.layer)->name,
               {1240, 760}),
        adds_(request.adds),
        editor_(owner.document.project(), request.layer, Projection(owner.document.map()).cell_at(owner.camera.centre),
                request.adds),
        pictures_(owner.images),
        sheet_(owner.images),
        painter_(owner.images, 128),
        camera_(owner.camera),
        shown_(owner.palette) {}

 private:
  void draw() override {
    workspace.attempt([&] { take_keys(); });
    draw_link();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::BeginChild("list", {std::min(px(264), std::floor(width / 4)), above_buttons()});
    draw_rule_list(editor_, pictures_);
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    begin_form("form", {std::clamp(std::floor(width / 3), px(356), px(390)), above_buttons()});
    form_.draw();
    ImGui::EndChild();
    ImGui::SameLine(0, px(8));
    ImGui::BeginChild("art", {0, above_buttons()});
    draw_preview();
    draw_sheet();
    ImGui::EndChild();
    if (!editor_.source()) footnote("Choose a layer for the rules to follow.", colors().warning);
    keep_keys_for_typing();
    if (editor_.changed()) guard_changes("Apply the changes to the rules?", [this] { apply(); });
    if (buttons({"Apply"})) apply();
  }

  void take_keys() {
    const Action* action = ImGui::GetIO().WantTextInput ? nullptr : action_for_chord(chord(), workspace.settings.keys);
    if (action && action->id == "edit.undo") editor_.undo();
    if (action && action->id == "edit.redo") editor_.redo();
  }

  void apply() {
    workspace.edit_through(stored_cells(workspace.document.map()), adds_ ? "Add rule layer" : "Edit rules",
                           [editor = editor_](Snapshot& s) { editor.apply_to(s.project); });
    close();
  }

  void draw_link() {
    const float width = std::clamp((ImGui::GetContentRegionAvail().x - px(630)) / 2, px(60), px(170));
    draw_sources(width);
    ImGui::SameLine(0, px(20));
    draw_sets(width);
    ImGui::SameLine(0, px(20));
    inline_label("Past the edge");
    if (const auto picked = drop_down("outside", static_cast<int>(editor_.set().outside),
                                      {"The nearest cell", "Nothing", "The far side"}, px(160)))
      editor_.edit_set([&](RuleSet& set) { set.outside = static_cast<Outside>(*picked); });
    tooltip("What a pattern finds outside the map");
    ImGui::SameLine(0, px(20));
    inline_label("Seed");
    int seed = editor_.link().seed;
    integer_field("##seed", seed, 0, limits::id, px(64));
    ImGui::SameLine(0, px(2));
    if (icon_button("roll", icon::random)) seed = static_cast<int>(scramble(seed) % 10'000);
    tooltip("Another seed");
    if (seed != editor_.link().seed)
      editor_.edit_link([&](RuleLink& link) { link.seed = seed; }, compat::hold_number());
    ImGui::Separator();
  }

  void draw_sources(float width) {
    std::vector<LayerId> ids;
    std::vector<std::string> names;
    for (const Layer* layer : tile_layers(editor_.map())) {
      const Layer* root = layer;
      while (root && root->id != editor_.layer().layer) root = rule_source(editor_.map(), *root);
      if (root) continue;
      ids.insert(ids.begin(), layer->id);
      names.insert(names.begin(), layer->name);
    }
    inline_label("Follows");
    const auto chosen = std::ranges::find(ids, editor_.link().source) - ids.begin();
    if (const auto picked = drop_down("source", static_cast<int>(chosen), names, width)) editor_.follow(ids[*picked]);
    tooltip("The layer that the patterns look at");
  }

  void draw_sets(float width) {
    const std::string own = editor_.link().set;
    inline_label("Rule set");
    ImGui::SetNextItemWidth(width);
    if (const auto name = name_field("##set", own); name && !name->empty())
      editor_.edit([&](Project& project) { rename_rule_set(project, own, *name); });
    ImGui::SameLine(0, px(2));
    if (icon_button("sets", icon::expand)) ImGui::OpenPopup("sets");
    tooltip("Use another set", {}, "Layers of any map can share one.");
    if (!begin_menu_popup("sets")) return;
    for (const Shared<RuleSet>& set : std::vector(editor_.project().rule_sets)) {
      if (menu_row({set->name, set->name == own ? icon::check : nullptr}))
        editor_.edit_link([&](RuleLink& link) { link.set = set->name; });
    }
    ImGui::Separator();
    if (menu_row({"A copy of this one", icon::duplicate})) {
      editor_.edit([&](Project& project) {
        const std::string copy = add_rule_set(project, *find_rule_set(project, own));
        if (std::optional<RuleLink>& link = edit_tiles(project, editor_.layer()).rules) link->set = copy;
      });
    }
    ImGui::EndPopup();
  }

  void draw_preview() {
    begin_well(
        "preview",
        {0, std::round(std::min(ImGui::GetContentRegionAvail().y * 0.46F, ImGui::GetContentRegionAvail().x * 0.5F))},
        no_scrolling);
    ImGui::InvisibleButton("map", ImGui::GetContentRegionAvail(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    camera_.viewport = last_item_rect();
    const WorldRect whole = to_rect(picture_extent(editor_.map()));
    // A small map is shown whole, and a large one from near enough to tell its tiles apart.
    if (just_opened()) {
      const WorldPoint near = camera_.centre;
      camera_.fit(whole, 0);
      if (const double least = px(8) / editor_.map().tile.width; camera_.zoom < least)
        camera_ = {camera_.viewport, near, least};
    }
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered()) camera_.step_zoom(to_point(io.MousePos), static_cast<int>(io.MouseWheel));
    if (ImGui::IsItemActive()) camera_.pan(to_point(io.MouseDelta));
    camera_.keep_near(whole);
    painter_.draw(editor_.project(), editor_.layer().map, camera_, 1, {.shapes = false});
    ImGui::EndChild();
  }

  void draw_sheet() {
    const Project project = editor_.project();
    const auto art = std::ranges::find(project.tilesets, false, &Tileset::values);
    if (art == project.tilesets.end())
      return wrapped_text("There are no tiles to place. Add a tileset first.", colors().warning);
    if (const Tileset* own = find_tileset(project, shown_); !own || own->values) shown_ = (*art)->id;

    const bool narrow = ImGui::GetContentRegionAvail().x < px(470);
    const bool over_tiles = editor_.source() && !editor_.source()->values;
    bool& looks = form_.picks_subject;
    looks = looks && over_tiles;
    if (tab("Tiles to place", !looks)) looks = false;
    if (over_tiles) ImGui::SameLine(0, 0);
    if (over_tiles && tab("Tiles to find", looks)) looks = true;
    if (!narrow) ImGui::SameLine(0, px(10));
    if (!looks) {
      checkbox("Drag a stamp", as_one_);
      tooltip("A dragged block is placed whole", {}, "Otherwise each of its tiles is one more to choose from.");
      ImGui::SameLine();
    }
    tileset_field(project, shown_, -FLT_MIN);

    std::vector<int> marked = looks && editor_.subject.tileset == shown_ ? editor_.subject.tiles : std::vector<int>{};
    for (const RuleStamp& stamp : editor_.rule() && !looks ? editor_.rule()->stamps : std::vector<RuleStamp>{}) {
      if (stamp.tileset == shown_) marked.insert(marked.end(), stamp.tiles.begin(), stamp.tiles.end());
    }
    const std::optional<CellRect> block = sheet_.draw_for_blocks(project, shown_, {0, 0}, marked);
    if (!block) return;
    workspace.attempt(
        [&] { looks ? editor_.toggle_in_subject(shown_, *block) : editor_.toggle_stamps(shown_, *block, as_one_); });
  }

  bool adds_;
  RuleEditor editor_;
  RulePictures pictures_;
  RuleForm form_{editor_, pictures_};
  SheetPicker sheet_;
  MapPainter painter_;
  Camera camera_;
  TilesetId shown_;
  bool as_one_ = true;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, RulesRequest request) {
  return std::make_unique<RulesDialog>(workspace, request);
}

}  // namespace tilewright
