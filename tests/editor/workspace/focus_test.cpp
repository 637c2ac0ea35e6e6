#include <gmock/gmock.h>

#include "editor/workspace/long_clicks.hpp"
#include "tests/editor/desk.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

TEST_F(Desk, ThePaletteAndTheToolsFollowTheKindOfLayer) {
  workspace.show_project(project_from({"12"}), {});
  workspace.choose_tile({TilesetId{1}, 7});
  const Stamp seven = workspace.toolbox.stamp;
  act("layer.add_values");
  EXPECT_TRUE(workspace.palette_tileset()->values);
  act("tool.objects");
  EXPECT_NE(workspace.document.layer()->objects(), nullptr);
  EXPECT_EQ(workspace.toolbox.stamp, seven);
  act("tool.fill");
  EXPECT_TRUE(workspace.document.layer()->tiles()->values);
}

TEST_F(Desk, EachMapKeepsItsCameraAndUndoShowsTheMapThatItChanged) {
  workspace.show_project(project_from({"12"}), {});
  workspace.camera.zoom = 3;
  act("map.duplicate");
  EXPECT_TRUE(workspace.wants_fit);
  workspace.camera.zoom = 5;
  act("layer.add");
  act("map.next");
  EXPECT_EQ(workspace.camera.zoom, 3);
  act("edit.undo");
  EXPECT_EQ(workspace.document.map().name, "level2");
  EXPECT_EQ(workspace.camera.zoom, 5);
}

TEST_F(Desk, AProjectOpensOnATilesetThatItsActiveLayerUses) {
  Project project = project_from({"12"});
  Tileset unused = number_tileset({16, 16}, 4);
  unused.id = TilesetId{2};
  project.tilesets.insert(project.tilesets.begin(), Shared(unused));
  workspace.show_project(project, {});
  EXPECT_EQ(workspace.palette, TilesetId{1});
  EXPECT_THAT(workspace.toolbox.stamp.tilesets, testing::ElementsAre(TilesetId{1}));
}

TEST_F(Desk, ATerrainIsPaintedOnTheLayerThatHoldsItUnlessTheActiveOneIsBlank) {
  Project project = project_from({"11"});
  add_layer_from(project, "trees", {"9."});
  edit_tileset(project, TilesetId{1}).terrain_sets = {
      {.terrains = {{.name = "sand"}}, .tiles = {{1, {0, 1, 0, 1, 0, 1, 0, 1}}}}};
  workspace.show_project(project, {});
  ASSERT_EQ(workspace.document.layer()->name, "trees");
  act("tool.terrain");
  EXPECT_EQ(workspace.document.active(), ground);
  act("layer.add");
  const LayerRef blank = workspace.document.active();
  workspace.choose_terrain({TilesetId{1}, 0, 1});
  EXPECT_EQ(workspace.document.active(), blank);
}

TEST_F(Desk, ANewImageLayerGoesUnderTheLevel) {
  write_image(folder / "sky.png", Image({4, 4}));
  workspace.show_project(project_from({"12"}), {});
  act("layer.add_image");
  choose_file(folder / "sky.png");
  EXPECT_EQ(workspace.document.map().layers.front().name, "sky");
  EXPECT_EQ(workspace.document.layer()->name, "sky");
}

TEST_F(Desk, AnEditOfManyCellsIsDoneInTheBackgroundAsOneStep) {
  Project project = project_from({"12"});
  project.maps[0].edit().bounds = {0, 0, 1200, 1200};
  workspace.show_project(project, {});
  act("edit.select_all");
  run_action(find_action("select.flip_horizontal"), workspace);
  EXPECT_TRUE(workspace.document.project() == project);
  finish_jobs();
  EXPECT_EQ(workspace.document.layer()->tiles()->cells.at({1199, 0}).index(), 1);
  act("edit.undo");
  EXPECT_TRUE(workspace.document.project() == project);
  run_action(find_action("edit.cut"), workspace);
  EXPECT_TRUE(workspace.document.project() == project);
  finish_jobs();
  EXPECT_TRUE(workspace.to_clipboard && workspace.document.layer()->tiles()->cells.empty());
}

TEST_F(Desk, AnEditInTheBackgroundEndsAtItsNextChunkWhenItIsCancelled) {
  workspace.show_project(project_from({"12"}), {});
  std::promise<void> cancelled;
  const std::future<void> signal = cancelled.get_future();
  bool ran_on = false;
  workspace.edit_through(2'000'000, "Long", [&](Snapshot& s) {
    signal.wait();
    edit_tiles(s.project, s.active).cells.set({}, {});
    ran_on = true;
  });
  workspace.jobs.running()->progress.cancel();
  cancelled.set_value();
  finish_jobs();
  EXPECT_FALSE(ran_on);
  EXPECT_EQ(workspace.document.step_count(), 0);
}

TEST_F(Desk, TheBrushComesBackWhenAValueLayerIsUndone) {
  workspace.show_project(project_from({"12"}), {});
  workspace.choose_tile({TilesetId{1}, 2});
  act("layer.add_values");
  act("edit.undo");
  EXPECT_TRUE(workspace.chosen_tiles() == (std::vector<TileRef>{{TilesetId{1}, 2}}));
}

TEST_F(Desk, TheImagesOfAProjectGoWithIt) {
  write_image(folder / "old.png", flat_sheet({2, 2}));
  const std::weak_ptr<const Image> pixels = workspace.images.get(folder / "old.png").image;
  ASSERT_FALSE(pixels.expired());
  workspace.show_project(project_from({"12"}), {});
  EXPECT_TRUE(pixels.expired());
}

TEST_F(Desk, AFillOfALargeMapIsDoneInTheBackground) {
  Project project = project_from({"12"});
  workspace.show_project(project, {});
  act("tool.fill");
  EXPECT_FALSE(click_in_background(workspace, {{8, 8}}));
  project.maps[0].edit().bounds = {0, 0, 2000, 2000};
  workspace.show_project(project, {});
  EXPECT_FALSE(click_in_background(workspace, {{100, 100}}));
  act("tool.fill");
  EXPECT_TRUE(click_in_background(workspace, {{100, 100}}));
  finish_jobs();
  EXPECT_EQ(count_values(workspace.document.layer()->tiles()->cells), 2000 * 2000);
  EXPECT_EQ(workspace.document.step_label(0), "Fill");
}

}  // namespace
}  // namespace tilewright
