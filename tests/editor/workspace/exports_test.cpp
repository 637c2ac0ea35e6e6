#include "editor/workspace/exports.hpp"

#include <gmock/gmock.h>

#include "core/edit/import_layers.hpp"
#include "core/edit/maps.hpp"
#include "editor/workspace/array_copies.hpp"
#include "tests/editor/desk.hpp"

namespace tilewright {
namespace {

TEST_F(Desk, SavingGivesAnExportsWarningOnceForEachOpenDocument) {
  Project project = project_from({"12"});
  edit_layer(project, ground).style.offset = {4, 0};
  project.exports = {{"tile-map", folder / "out.json", {}, true}};
  for (int opening = 0; opening < 2; ++opening) {
    workspace.show_project(project, folder / "a.json");
    act("file.save");
    EXPECT_THAT(take_request<Question>().text, testing::HasSubstr("left out"));
    act("file.save");
    EXPECT_TRUE(workspace.requests.empty());
    act("file.export_again");
    EXPECT_THAT(take_request<Question>().text, testing::HasSubstr("left out"));
  }
}

TEST_F(Desk, AnExportIsRememberedOnlyOnceItIsWrittenAndBesideTheOthers) {
  Project project = project_from({"12"});
  project.exports = {{"c", folder / "world.h", {}, true}};
  workspace.show_project(project, folder / "a.json");
  write_file(folder / "game.py", "mine");
  export_once(workspace, {"python", folder / "game.py"}, true);
  finish_jobs();
  answer("Don't export");
  EXPECT_TRUE(workspace.document.project().exports == project.exports);
  export_once(workspace, {"python", folder / "level.py"}, true);
  finish_jobs();
  project.exports.push_back({"python", folder / "level.py"});
  EXPECT_TRUE(workspace.document.project().exports == project.exports);
}

TEST_F(Desk, AnExportIsNotNamedAsTheDocumentIs) {
  workspace.show_project(project_from({"12"}), folder / "a.json");
  EXPECT_EQ(export_file_name(workspace, folder.path(), "a.js", find_format("arrays")), "a_arrays.json");
  EXPECT_EQ(export_file_name(workspace, folder.path(), "a.json", find_format("js")), "a.js");
}

TEST_F(Desk, ArraysPastedOntoALargerMapAllComeBackAtTheirOwnSize) {
  const auto text = std::make_shared<const std::string>("a = [[1, 2]]\nb = [[3, 4]]");
  const Project arrays = Io().parse(*text);
  workspace.show_project(project_from({"111", "111"}), {});
  workspace.edit("Paste", [&](Snapshot& s) { s.active.layer = import_layers(s.project, s.active.map, arrays); });
  follow_array_source(workspace, {text, {}}, *arrays.maps.front(), {});
  workspace.edit("Paint", [](Snapshot& s) {
    for (const int layer : {2, 3}) edit_tiles(s.project, {ground.map, LayerId{layer}}).cells.set({}, Cell(0, 7));
  });
  act("edit.copy_array");
  EXPECT_EQ(workspace.to_clipboard, "a = [[7, 2]]\nb = [[7, 4]]");
  workspace.edit("Paint", [](Snapshot& s) { edit_tiles(s.project, s.active).cells.set({2, 1}, Cell(0, 9)); });
  act("edit.copy_array");
  EXPECT_THAT(workspace.to_clipboard.value_or(""), testing::HasSubstr("9]"));
}

TEST_F(Desk, AnArrayGoesBackInItsOwnNumberingWhereTheProjectHasAnother) {
  const auto text = std::make_shared<const std::string>("level = [[1, 0, 2]]");
  const Options counting{{"in-first", "1"}};
  const Project arrays = Io().parse(*text, counting);
  workspace.show_project(arrays, {});
  follow_array_source(workspace, {text, {}}, *arrays.maps.front(), counting);
  act("edit.copy_array");
  EXPECT_EQ(workspace.to_clipboard, *text);
}

TEST_F(Desk, APastedArrayIsCopiedBackInItsOwnTextUntilTheMapIsResized) {
  const auto text = std::make_shared<const std::string>("int level[1][2] = {{1,2}};  // Mine");
  const Project arrays = Io().parse(*text);
  workspace.show_project(arrays, {});
  follow_array_source(workspace, {text, {}}, *arrays.maps.front(), {});
  workspace.edit("Paint", [](Snapshot& s) { edit_tiles(s.project, s.active).cells.set({1, 0}, Cell(0, 7)); });
  act("edit.copy_array");
  EXPECT_EQ(workspace.to_clipboard, "int level[1][2] = {{1,7}};  // Mine");
  workspace.edit("Resize", [](Snapshot& s) { resize_map(s.project, s.active.map, {3, 1}, Anchor::top_left); });
  act("edit.copy_array");
  EXPECT_THAT(workspace.to_clipboard.value_or(""), testing::HasSubstr("level[1][3]"));
}

}  // namespace
}  // namespace tilewright
