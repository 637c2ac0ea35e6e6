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

}  // namespace

}  // namespace tilewright
