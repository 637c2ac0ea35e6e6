#include "editor/workspace/project_files.hpp"

#include <gmock/gmock.h>

#include <set>

#include "editor/workspace/folder_listing.hpp"
#include "tests/editor/desk.hpp"
#include "tests/window/desktop.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

TEST_F(Desk, ANameIsAskedForAtTheFirstSaveOnly) {
  act("layer.add");
  EXPECT_EQ(workspace.title(), "*Untitled - Tilewright");
  act("file.save");
  choose_file(folder / "a.json");
  act("layer.add");
  act("file.save");
  EXPECT_TRUE(workspace.requests.empty());
  EXPECT_EQ(workspace.title(), "a.json - Tilewright");
  EXPECT_EQ(Io().read(folder / "a.json").maps[0]->layers.size(), 3);
  EXPECT_THAT(workspace.settings.recent_files, testing::ElementsAre(folder / "a.json"));
}

TEST_F(Desk, AFailedSaveSaysSoStaysUnsavedAndDoesNotQuit) {
  act("layer.add");
  act("file.quit");
  answer("Save");
  choose_file(folder / "gone/a.json");
  EXPECT_THAT(take_request<Question>().text, HasSubstr("a.json: cannot write"));
  EXPECT_EQ(workspace.title(), "*Untitled - Tilewright");
  EXPECT_FALSE(workspace.quitting);
  act("file.quit");
  answer("Don't save");
  EXPECT_TRUE(workspace.quitting);
}

TEST_F(Desk, QuittingWaitsForASaveThatIsUnderWay) {
  workspace.show_project(project_from({"1"}), folder / "a.json");
  act("layer.add");
  save(workspace);
  act("file.quit");
  EXPECT_TRUE(workspace.quitting);
  EXPECT_EQ(Io().read(folder / "a.json"), workspace.document.project());
}

TEST_F(Desk, ASheetStartsANewProjectOfItsTileSizeOnceTheOldOneIsSeenTo) {
  workspace.show_project(project_from({"12"}), {});
  act("layer.add");
  start_project_with(workspace, {.name = "large", .layout = {{32, 32}}, .columns = 2, .tile_count = 4});
  EXPECT_EQ(workspace.document.map().layers.size(), 2U);
  answer("Don't save");
  EXPECT_EQ(workspace.document.project().tilesets.size(), 1U);
  EXPECT_EQ(workspace.document.map().tile, (Size{32, 32}));
}

TEST_F(Desk, ASaveWritesItsExportsAndAsksBeforeReplacingAStrangersFile) {
  Project project = project_from({"12"});
  project.exports = {{"csv", folder / "out.csv", {}, true}, {"js", folder / "later.js"}};
  write_file(folder / "out.csv", "mine");
  workspace.show_project(project, folder / "a.json");
  act("file.save");
  EXPECT_EQ(read_file(folder / "out.csv"), "mine");
  answer("Write it");
  EXPECT_EQ(read_file(folder / "out.csv"), "1,2\n");
  EXPECT_FALSE(exists(folder / "later.js"));
  act("file.export_again");
  EXPECT_TRUE(exists(folder / "later.js"));
  EXPECT_TRUE(workspace.requests.empty());
}

TEST_F(Desk, PreviewInBrowserHandsThePageToTheDesktop) {
  write_file(folder / "xdg-open", "#!/bin/sh\nPATH=/bin\ncp \"$1\" \"$0.part\" && mv \"$0.part\" \"$0.got\"\n");
  permissions(folder / "xdg-open", std::filesystem::perms::owner_all);
  workspace.show_project(project_from({"12"}), {});
  act("file.preview");
  ASSERT_TRUE(eventually([&] { return exists(folder / "xdg-open.got"); }));
  EXPECT_THAT(read_file(folder / "xdg-open.got"), HasSubstr("<canvas"));
}

TEST_F(Desk, ABrokenFileLeavesTheOpenProjectUntouched) {
  workspace.show_project(project_from({"12"}), folder / "a.json");
  act("layer.add");
  const Project before = workspace.document.project();
  write_file(folder / "b.json", R"({"format": "tilewright", "maps": [}")");
  open_file(workspace, folder / "b.json");
  answer("Don't save");
  EXPECT_THAT(take_request<Question>().text, HasSubstr("b.json: line 1"));
  EXPECT_EQ(workspace.document.project(), before);
  EXPECT_EQ(workspace.title(), "*a.json - Tilewright");
  EXPECT_EQ(workspace.replacing_jobs, 0);
}

TEST_F(Desk, TheFileBrowserListsFoldersFirstAndUnderstandsTypedPaths) {
  create_directory(folder / "zoo");
  for (const char* name : {"B.json", "a.json", ".hidden.json", "c.txt"}) write_file(folder / name, "");
  std::vector<std::string> names;
  for (const FolderEntry& entry :
       list_folder(folder.path(), [](const Path& path) { return extension_of(path) == ".json"; })) {
    names.push_back(entry.name);
  }
  EXPECT_THAT(names, testing::ElementsAre("zoo", "a.json", "B.json"));
  EXPECT_EQ(typed_path("/a/b", " \"../c d.png\"\n"), "/a/c d.png");
  EXPECT_EQ(typed_path("/a/b", "/x/y"), "/x/y");
}

TEST_F(Desk, SettingsComeBackAndADamagedFileGivesTheDefaults) {
  Settings settings{.palette_width = 333, .grid = false};
  settings.remember_file(folder / "é.json");
  save_settings(settings, folder / "new/settings.json");
  EXPECT_EQ(load_settings(folder / "new/settings.json"), settings);
  write_file(folder / "new/settings.json", "{\"grid\": 3");
  EXPECT_EQ(load_settings(folder / "new/settings.json"), Settings{});
}

TEST(Actions, NoTwoShareAnIdOrAKey) {
  std::set<std::string_view> seen;
  for (const Action& action : all_actions()) {
    EXPECT_TRUE(seen.insert(action.id).second) << action.id;
    for (const std::string_view key : action.keys) EXPECT_TRUE(seen.insert(key).second) << key;
  }
}

TEST_F(Desk, EveryActionThatChangesTheProjectIsOneStepEvenWithNoLayers) {
  Project full = project_from({"12"});
  add_layer_from(full, "top", {"3."});
  Project bare = new_project();
  edit_map(bare, ground.map).layers.clear();
  for (const Project& project : {full, bare}) {
    for (const Action& action : all_actions()) {
      workspace.show_project(project, {});
      act("edit.select_all");
      act(action.id);
      if (workspace.document.unsaved()) workspace.document.undo();
      EXPECT_EQ(workspace.document.project(), project) << action.id;
    }
  }
}

}  // namespace
}  // namespace tilewright
