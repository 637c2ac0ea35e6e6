#include <gmock/gmock.h>

#include "tests/editor/desk.hpp"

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

}  // namespace
}  // namespace tilewright
