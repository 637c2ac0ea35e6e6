#include <gmock/gmock.h>

#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

TEST_F(EditorWindow, AnArrayIsPastedFixedAndCopiedBack) {
  open(project_from({"1111", "1111"}));
  desktop.set_clipboard("var walls = [\n  [2, 2, 2, 2],  // top\n  [2, -1],\n];");
  desktop.keys("ctrl+v Return");
  desktop.find(color_of_tile(2), canvas_area);
  desktop.click(tile(5));
  desktop.click(cell(3, 1));
  desktop.keys("r");
  desktop.drag(cell(2, 0), cell(3, 1));
  desktop.keys("ctrl+shift+c");
  EXPECT_TRUE(eventually([&] { return desktop.clipboard().find("[-1,  5]") != std::string::npos; }))
      << desktop.clipboard();
  EXPECT_EQ(picture_of(save(), {ground.map, LayerId{2}}), (Picture{"2222", "2..5"}));
}

TEST_F(EditorWindow, AnExportIsRememberedAndWrittenAgainByItsKey) {
  open(project_from({"11"}));
  desktop.keys("ctrl+e");
  desktop.type("out/level");
  desktop.keys("Return");
  const Path output = folder / "out/level.js";
  ASSERT_TRUE(desktop.title_becomes("*map.json - Tilewright"));
  desktop.click(cell(0, 0));
  desktop.keys("ctrl+e");
  EXPECT_TRUE(eventually([&] { return read_file(output).find("[0, 1]") != std::string::npos; })) << read_file(output);
  EXPECT_EQ(save().exports.at(0).path, output);
}

TEST_F(EditorWindow, ATiledMapIsExportedAndThenSavedWithNoQuestion) {
  const Path tiled = folder / "map.tmx";
  Io().write(with_sheet(project_from({"11"})), "tmx", tiled);
  const std::string before = read_file(tiled);
  desktop.start(tiled);
  desktop.keys("ctrl+e Return");
  ASSERT_TRUE(eventually([&] { return exists(folder / "map.js"); }));
  desktop.click(desktop.find(color_of_tile(1), canvas_area).centre());
  desktop.keys("ctrl+s");
  EXPECT_TRUE(eventually([&] { return read_file(tiled) != before; }));
}

}  // namespace
}  // namespace tilewright
