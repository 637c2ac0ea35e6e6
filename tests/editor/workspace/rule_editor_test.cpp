#include "editor/workspace/rule_editor.hpp"

#include "core/edit/rule_sets.hpp"
#include "tests/editor/desk.hpp"

namespace tilewright {
namespace {

constexpr TilesetId sheet{1};

struct RuleEditing : Desk {
  RuleEditor open(const Project& project, CellPoint near = {}) {
    workspace.show_project(project, {});
    act("rules.add");
    const auto request = take_request<RulesRequest>();
    RuleEditor editor(workspace.document.project(), request.layer, near, request.adds);
    layer = editor.layer();
    return editor;
  }
  Picture apply(const RuleEditor& editor) {
    workspace.edit("", [&](Snapshot& s) { editor.apply_to(s.project); });
    return picture_of(workspace.document.project(), layer);
  }

  LayerRef layer;
};

TEST_F(RuleEditing, PickingATileStartsARuleOnTheCommonestTileAndClicksShapeItsPattern) {
  RuleEditor editor = open(project_from({"2111", "1111"}));
  editor.toggle_stamps(sheet, {3, 0, 4, 1}, true);
  EXPECT_EQ(picture_of(editor.project(), layer), (Picture{".333", "3333"}));
  editor.cycle({-1, 0}, false);
  EXPECT_EQ(picture_of(editor.project(), layer), (Picture{"..33", "3333"}));
  editor.cycle({-1, 0}, false);
  EXPECT_EQ(picture_of(editor.project(), layer), (Picture{".3..", "...."}));
  editor.cycle({-1, 0}, false);
  editor.toggle_in_subject(sheet, {2, 0, 3, 1});
  EXPECT_EQ(picture_of(editor.project(), layer), Picture(2, "3333"));
  editor.undo();

  EXPECT_EQ(apply(editor), (Picture{".333", "3333"}));
}

TEST_F(RuleEditing, ANewLayerComesOnlyWithItsRulesAndInTheSameStep) {
  const Project before = project_from({"11"});
  RuleEditor editor = open(before);
  editor.toggle_stamps(sheet, {3, 0, 4, 1}, true);
  EXPECT_TRUE(workspace.document.project() == before);
  EXPECT_EQ(apply(editor), Picture{"33"});
  EXPECT_EQ(workspace.document.active(), ground);
  EXPECT_EQ(workspace.document.step_count(), 1);
}

TEST_F(RuleEditing, ReorderingRulesDoesNotChangeTheirLuck) {
  RuleEditor editor = open(project_from({std::string(60, '1')}));
  editor.toggle_stamps(sheet, {3, 0, 4, 1}, true);
  editor.edit_rule([](Rule& rule) { rule.chance = 0.5; });
  std::string expected = picture_of(editor.project(), layer).front();
  editor.add_rule(false);
  editor.toggle_stamps(sheet, {4, 0, 5, 1}, true);
  EXPECT_EQ(picture_of(editor.project(), layer).front(), std::string(60, '4'));
  editor.move_rule(1);
  std::ranges::replace(expected, '.', '4');
  EXPECT_EQ(apply(editor).front(), expected);
}

TEST_F(RuleEditing, ALargeMapIsPreviewedInPartAndChangedInWhole) {
  RuleEditor editor = open(project_from({std::string(1000, '1')}), {600, 0});
  editor.toggle_stamps(sheet, {3, 0, 5, 1}, false);
  const CellRect part = editor.map().bounds;
  EXPECT_LT(part.width(), 300);
  const std::string whole = apply(editor).front();
  EXPECT_EQ(whole.find('.'), std::string::npos);
  EXPECT_EQ(whole.substr(part.left, part.width()), picture_of(editor.project(), layer).front());
}

TEST_F(RuleEditing, TerrainsAndTheirEdgesAreOfferedToLookFor) {
  Project project = project_from({"115"});
  edit_tileset(project, sheet).terrain_sets = {
      {.terrains = {{.name = "sand"}},
       .tiles = {{1, {0, 1, 0, 1, 0, 1, 0, 1}}, {2, {0, 1, 0, 1, 0, 1, 0, 1}}, {5, {0, 1, 0, 0, 0, 0, 0, 0}}}}};
  const RuleEditor editor = open(project);
  EXPECT_EQ(std::pair(editor.subject.name, editor.subject.tiles), std::pair(std::string("sand"), std::vector{1, 2}));
  EXPECT_EQ(editor.subjects().back().name, "sand edge");
}

TEST_F(RuleEditing, TiledsRulesAreOneStepAndAreFoundBesideTheFile) {
  Project rules = project_from({"1"});
  edit_layer(rules, ground).name = "input_ground";
  add_layer_from(rules, "output_ground", {"9"});
  Io().write(rules, "project", folder / "one.json");
  workspace.show_project(project_from({"121"}), folder / "level.json");
  act("rules.tiled");
  choose_file(folder / "one.json");
  EXPECT_EQ(picture_of(workspace.document.project()), Picture{"929"});
  act("edit.undo");
  EXPECT_EQ(picture_of(workspace.document.project()), Picture{"121"});
  write_file(folder / "rules.txt", "one.json");
  act("rules.tiled");
  EXPECT_EQ(picture_of(workspace.document.project()), Picture{"929"});
}

}  // namespace
}  // namespace tilewright
