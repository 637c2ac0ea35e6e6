#pragma once

#include <gmock/gmock.h>

#include "core/edit/tilesets.hpp"
#include "tests/support/maps.hpp"
#include "tests/window/desktop.hpp"

namespace tilewright {

// The real program on a map whose tiles are flat colours, by which its cells and its palette are found on screen.
struct EditorWindow : testing::Test {
  static constexpr PixelRect palette_area{0, 100, 415, 600};
  static constexpr PixelRect canvas_area{430, 142, 978, 690};

  Project with_sheet(Project project) const {
    write_image(folder / "sheet.png", flat_sheet({6, 6}));
    replace_sheet(project, TilesetId{1}, tileset_for_sheet(folder / "sheet.png", {96, 96}, {}));
    return project;
  }
  // The bottom layer must be all tile 1 where nothing covers it, out to the map's edges.
  void open(const Project& project) {
    Io().write(with_sheet(project), "project", file);
    desktop.start(file);
    cells = project.maps[0]->bounds.size();
    map_area = desktop.find(color_of_tile(1), canvas_area);
  }
  PixelPoint cell(int x, int y) const {
    return map_area.origin() + PixelPoint{map_area.width() * (2 * x + 1) / (2 * cells.width),
                                          map_area.height() * (2 * y + 1) / (2 * cells.height)};
  }
  PixelPoint tile(int index) const { return desktop.find(color_of_tile(index), palette_area).centre(); }

  // There must be something to save.
  Project save() {
    EXPECT_TRUE(desktop.title_becomes("*map.json - Tilewright"));
    const auto before = last_write_time(file);
    desktop.keys("ctrl+s");
    EXPECT_TRUE(eventually([&] { return last_write_time(file) != before; }));
    EXPECT_TRUE(desktop.title_becomes("map.json - Tilewright"));
    return Io().read(file);
  }

  TemporaryFolder folder;
  Path file = folder / "map.json";
  Desktop desktop;
  Size cells;
  PixelRect map_area;
};

}  // namespace tilewright
