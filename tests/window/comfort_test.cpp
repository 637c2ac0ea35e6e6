#include "tests/window/editor_window.hpp"

namespace tilewright {
namespace {

const Picture field{"11111111", "11111111", "11111111", "11111111"};

TEST_F(EditorWindow, ThePaletteRunsACommandAndAKeyCanBeTakenFromAnother) {
  open(project_from(field));
  desktop.keys("ctrl+shift+p");
  desktop.type("eraser");
  desktop.keys("Return");
  desktop.click(cell(0, 0));
  desktop.keys("F1");
  desktop.type("tool brush");
  desktop.click({600, 160});
  desktop.keys("e Return Escape e");
  desktop.click(cell(1, 0));
  EXPECT_EQ(picture_of(save()).front(), ".0111111");
}

TEST_F(EditorWindow, ACommandThatCannotRunDoesNotGiveWayToALooserMatch) {
  open(project_from(field));
  desktop.keys("ctrl+shift+p");
  desktop.type("delete");
  desktop.keys("Return");
  desktop.click(cell(0, 0));
  EXPECT_EQ(picture_of(save()).front(), "01111111");
}

TEST_F(EditorWindow, GoingToACellPutsItInTheMiddleOfTheCanvas) {
  open(project_from(field));
  desktop.keys("ctrl+l");
  desktop.type("6");
  desktop.keys("Tab 3 Return");
  desktop.click(map_area.centre());
  EXPECT_EQ(picture_of(save()).back(), "11111101");
}

TEST_F(EditorWindow, TheScrollBarBringsTheLastRowIntoView) {
  open(project_from(field));
  const PixelPoint middle = map_area.centre();
  const int bar = canvas_area.right - 5;
  // In one burst, so that the pointer has left by the time that the wheel is seen to.
  desktop.xdotool(
      fmt::format("mousemove {0} {1} click --delay 0 --repeat 4 4 mousemove {2} {1}", middle.x, middle.y, bar));
  desktop.drag({bar, middle.y}, {bar, canvas_area.bottom});
  desktop.click(middle + PixelPoint{20, 100});
  EXPECT_EQ(picture_of(save()), (Picture{"11111111", "11111111", "11111111", "11110111"}));
}

}  // namespace

}  // namespace tilewright
