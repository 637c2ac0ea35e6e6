#include <gmock/gmock.h>

#include <thread>

#include "core/edit/maps.hpp"
#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

const Picture field{"11111111", "11111111", "11111111", "11111111"};

TEST_F(EditorWindow, PaintsWithEachToolAndSaves) {
  open(project_from(field));
  desktop.click(tile(7));
  desktop.drag(cell(0, 0), cell(7, 0));
  desktop.keys("u");
  desktop.drag(tile(2), tile(3));
  desktop.drag(cell(0, 1), cell(3, 2));
  desktop.keys("e");
  desktop.click(cell(7, 3));
  desktop.keys("1 2 f");
  desktop.click(cell(5, 2));
  desktop.keys("l");
  desktop.click(cell(0, 0), 3);
  desktop.drag(cell(0, 3), cell(2, 3));
  desktop.click(cell(5, 3));
  desktop.keys("ctrl+z ctrl+z ctrl+y");
  EXPECT_EQ(picture_of(save()), (Picture{"77777777", "2323cccc", "2323cccc", "777cccc."}));
}

TEST_F(EditorWindow, UndoInTheMiddleOfADragOnlyCancelsIt) {
  open(project_from(field));
  desktop.click(cell(0, 0));
  desktop.xdotool(
      fmt::format("mousemove {} {} mousedown 1 mousemove_relative 90 0 key ctrl+z", cell(0, 2).x, cell(0, 2).y));
  desktop.xdotool("mousemove_relative 90 0 mouseup 1");
  EXPECT_EQ(picture_of(save()), (Picture{"01111111", "11111111", "11111111", "11111111"}));
}

TEST_F(EditorWindow, LayersAreRenamedHiddenAndDraggedIntoOrder) {
  open(project_from(field));
  desktop.keys("ctrl+shift+n F2");
  desktop.type("big trees");
  desktop.keys("Return");
  desktop.drag({1150, 132}, {1150, 172});
  desktop.click({1010, 132});
  const std::vector<Layer> layers = save().maps[0]->layers;
  ASSERT_EQ(layers.size(), 2);
  EXPECT_EQ(layers[0].name, "big trees");
  EXPECT_FALSE(layers[1].style.visible);
}

TEST_F(EditorWindow, ANewcomerDropsASheetPaintsAndCopiesAnArray) {
  write_image(folder / "sheet.png", flat_sheet({6, 6}));
  desktop.start();
  desktop.drop(folder / "sheet.png");
  desktop.find(color_of_tile(8), {400, 0, 1280, 720});
  desktop.keys("Return");
  desktop.click(tile(9));
  desktop.click({640, 360});
  desktop.click({1200, 48});
  EXPECT_TRUE(eventually([&] { return desktop.clipboard().find("-1,  9, -1") != std::string::npos; }))
      << desktop.clipboard();
  EXPECT_EQ(desktop.title(), "*Untitled - Tilewright");

  desktop.keys("ctrl+q Return");
  desktop.type(folder / "first");
  desktop.keys("Return");
  ASSERT_TRUE(eventually([&] { return desktop.has_exited(); }));
  EXPECT_EQ(Io().read(folder / "first.json").tilesets.at(0)->tile_count, 36);
}

TEST_F(EditorWindow, EscapeKeepsUnsavedWorkAndEnterAcceptsADialog) {
  open(project_from(field));
  desktop.click(cell(0, 0));
  desktop.keys("ctrl+q Escape ctrl+r 2 Tab 1 Return");
  EXPECT_EQ(picture_of(save()), Picture{"01"});
}

TEST_F(EditorWindow, NoZoomOrPanShowsASeamOrANeighbourFromTheSheet) {
  Project project = project_from({"1"});
  resize_map(project, ground.map, {4096, 4096}, Anchor::top_left);
  edit_tiles(project, ground).cells.fill({0, 0, 4096, 4096}, Cell(0, 1));
  open(project);
  desktop.keys("ctrl+g ctrl+0");
  for (const char* keys :
       {"minus", "minus minus", "minus minus minus minus minus minus", "ctrl+0 equal", "equal equal"}) {
    desktop.drag({640, 360}, {677, 391}, 2);
    desktop.xdotool("mousemove 900 10");
    desktop.keys(keys);
    EXPECT_TRUE(eventually([&] {
      const Image shown = cropped(desktop.screenshot(), canvas_area.grown(-12));  // Inside the scroll bars.
      return std::ranges::count(shown.pixels(), color_of_tile(1)) == shown.size().area();
    })) << keys;
  }
}

TEST_F(EditorWindow, TextIsDrawnInItsOwnColour) {
  open(project_from(field));
  const auto spread = [](Pixel pixel) {
    const Color color = to_color(pixel);
    return std::max({color.red, color.green, color.blue}) - std::min({color.red, color.green, color.blue});
  };
  const std::vector<Pixel> menus = cropped(desktop.screenshot(), {0, 0, 500, 26}).pixels();
  EXPECT_THAT(menus, testing::Each(testing::ResultOf(spread, testing::Lt(20))));
  EXPECT_GT(to_color(std::ranges::max(menus)).red, 200);
}

TEST_F(EditorWindow, ComesToRestWhenLeftAlone) {
  open(project_from(field));
  desktop.click(cell(1, 1));
  EXPECT_TRUE(eventually([&] {
    const long before = desktop.ticks_used();
    std::this_thread::sleep_for(std::chrono::seconds(1));
    return desktop.ticks_used() == before;
  }));
}

TEST(Program, WithNoDisplayNamesTheCommandsThatNeedNone) {
  EXPECT_THAT(shell("env -i '" TILEWRIGHT_PROGRAM "'; echo status $?"),
              testing::AllOf(HasSubstr("needs a display"), HasSubstr("tilewright convert"), HasSubstr("status 1")));
}

}  // namespace
}  // namespace tilewright
