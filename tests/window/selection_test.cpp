#include <gmock/gmock.h>

#include "core/edit/maps.hpp"
#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

TEST_F(EditorWindow, ASelectionIsDraggedOnAllLayersAndThenFlipped) {
  Project project = project_from({"1111", "1111"});
  const LayerRef top = add_layer_from(project, "top", {"23..", "...."});
  open(project);
  desktop.keys("r a");
  desktop.drag(cell(0, 0), cell(1, 0));
  desktop.drag(cell(0, 0), cell(2, 1));
  desktop.keys("x");
  const Project saved = save();
  EXPECT_EQ(picture_of(saved), (Picture{"..11", "1111"}));
  EXPECT_EQ(picture_of(saved, top), (Picture{"....", "..32"}));
}

TEST_F(EditorWindow, ADigitRecallsItsStampAndOtherwiseTypesATilesNumber) {
  open(project_from({"1111", "1111"}));
  desktop.click(tile(7));
  desktop.keys("ctrl+2");
  desktop.click(tile(8));
  desktop.click(cell(0, 0));
  desktop.keys("2");
  desktop.click(cell(1, 0));
  desktop.keys("3 2");
  desktop.click(cell(2, 0));
  const Project saved = save();
  EXPECT_EQ(picture_of(saved), (Picture{"87w1", "1111"}));
  EXPECT_EQ(saved.stamps.size(), 1);
}

TEST_F(EditorWindow, TilesCopiedInOneWindowArePastedInAnotherWithTheirTileset) {
  Project project = project_from({"1111", "1111"});
  add_layer_from(project, "top", {"23..", "...."});
  open(project);
  desktop.keys("ctrl+a ctrl+c");
  ASSERT_TRUE(eventually([&] { return desktop.clipboard().find("tilewright") != std::string::npos; }));

  const TemporaryFolder elsewhere;
  file = elsewhere / "map.json";
  Io().write(new_project({4, 2}), "project", file);
  Desktop other;
  other.start(file);
  other.set_clipboard(desktop.clipboard());
  other.keys("ctrl+v");
  other.find(color_of_tile(9), palette_area);
  other.click(cell(2, 1));
  other.keys("ctrl+s");
  ASSERT_TRUE(eventually([&] { return !Io().read(file).tilesets.empty(); }));
  const Project saved = Io().read(file);
  EXPECT_EQ(picture_of(saved), (Picture{"....", ".23."}));
  EXPECT_EQ(saved.tilesets[0]->image, folder / "sheet.png");
}

}  // namespace
}  // namespace tilewright
