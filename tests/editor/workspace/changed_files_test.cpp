#include "editor/workspace/changed_files.hpp"

#include <gmock/gmock.h>

#include "core/edit/tilesets.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"
#include "tests/editor/desk.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct SharedDesk : Desk {
  void SetUp() override {
    Desk::SetUp();
    write_image(sheet, flat_sheet({4, 2}));
    write_theirs("555");
    open_file(workspace, file);
    finish_jobs();
  }
  void write_theirs(const char* row) {
    Project project = project_from({row});
    replace_sheet(project, TilesetId{1}, tileset_for_sheet(sheet, {64, 32}, {}));
    Io().write(project, "project", file);
    last_write_time(file, last_write_time(file) + std::chrono::hours(++hours));
  }
  void paint(int x, int index) {
    workspace.edit("Paint", [&](Snapshot& s) { edit_tiles(s.project, ground).cells.set({x, 0}, Cell(0, index)); });
  }
  void look() {
    follow_files(workspace);
    workspace.watcher.look();
    workspace.watcher.look();
    follow_files(workspace);
    finish_jobs();
  }
  std::string shown() const { return picture_of(workspace.document.project()).at(0); }
  std::string on_disk() const { return picture_of(Io().read(file)).at(0); }

  Path file = folder / "map.json";
  Path sheet = folder / "sheet.png";
  int hours = 0;
};

TEST_F(SharedDesk, AChangedFileIsReloadedIfThereAreNoEditsAndThatCanBeUndone) {
  write_theirs("125");
  look();
  EXPECT_EQ(shown(), "125");
  EXPECT_FALSE(workspace.document.unsaved());
  EXPECT_THAT(workspace.requests, IsEmpty());
  act("edit.undo");
  EXPECT_EQ(shown(), "555");
  EXPECT_TRUE(workspace.document.unsaved());
}

TEST_F(SharedDesk, WithEditsTheUserIsAskedOnceAndAgainBeforeASave) {
  paint(0, 1);
  write_theirs("552");
  look();
  EXPECT_EQ(take_request<Question>().title, "The file has changed");
  look();
  EXPECT_THAT(workspace.requests, IsEmpty());
  act("file.save");
  EXPECT_EQ(on_disk(), "552");
  answer("Replace it");
  EXPECT_EQ(on_disk(), "155");
  look();
  EXPECT_THAT(workspace.requests, IsEmpty());
}

TEST_F(SharedDesk, AMergeKeepsBothSidesAndAConflictStopsTheSave) {
  paint(0, 1);
  write_theirs("552");
  act("file.save");
  answer("Merge");
  EXPECT_EQ(on_disk(), "152");
  paint(1, 3);
  write_theirs("147");
  act("file.save");
  answer("Merge");
  EXPECT_THAT(take_request<Question>().text, HasSubstr("(1, 0)"));
  EXPECT_EQ(shown(), "137");
  EXPECT_EQ(on_disk(), "147");
}

TEST_F(SharedDesk, AFileThatCannotBeReadLeavesTheDocumentAlone) {
  write_file(file, "{\"format\": \"tilewright\",\n<<<<<<< ours");
  look();
  EXPECT_THAT(take_request<Question>().text, HasSubstr("line 2"));
  EXPECT_EQ(shown(), "555");
}

TEST_F(SharedDesk, ASheetThatGrowsKeepsItsArtworkOnTheMapAndOnTheBrush) {
  workspace.choose_tile({TilesetId{1}, 4});
  write_image(sheet, flat_sheet({5, 2}));
  look();
  EXPECT_EQ(shown(), "666");
  EXPECT_EQ(workspace.toolbox.stamp.cells.at({}).index(), 5);
  EXPECT_THAT(take_request<Question>().text, HasSubstr("exported numbers have moved"));
  EXPECT_EQ(on_disk(), "666");
  act("edit.undo");
  EXPECT_EQ(workspace.toolbox.stamp.cells.at({}).index(), 4);
}

TEST_F(SharedDesk, AFileThatIsRemovedLeavesTheDocumentUnsavedUntilItIsBack) {
  remove(file);
  look();
  EXPECT_TRUE(workspace.document.unsaved());
  write_theirs("125");
  look();
  EXPECT_EQ(shown(), "125");
  EXPECT_FALSE(workspace.document.unsaved());
}

TEST_F(SharedDesk, AnEarlierSaveIsRestoredAsOneStepAndLeavesTheFile) {
  paint(0, 1);
  act("file.save");
  restore_earlier_save(workspace, earlier_saves(earlier_saves_folder(), file).at(0));
  finish_jobs();
  EXPECT_EQ(shown(), "555");
  EXPECT_EQ(workspace.document.project().tilesets[0]->image, sheet);
  EXPECT_EQ(on_disk(), "155");
  act("edit.undo");
  EXPECT_EQ(shown(), "155");
}

TEST_F(SharedDesk, AFailedSaveSaysSoAndLeavesTheProjectUnsaved) {
  paint(0, 1);
  workspace.document.mark_saved(folder / "gone/map.json", 0);
  act("file.save");
  EXPECT_THAT(take_request<Question>().text, HasSubstr("gone/map.json: cannot write"));
  EXPECT_TRUE(workspace.document.unsaved());
}

TEST_F(SharedDesk, RecoveredWorkFollowsTheSheetAndMergesWithTheFileAsTheyAreNow) {
  workspace.recovery.emplace(recovery_folder());
  paint(1, 2);
  keep_for_recovery(workspace);
  workspace.recovery.reset();
  workspace.show_project(new_project(), {});
  write_theirs("155");
  write_image(sheet, flat_sheet({5, 2}));
  offer_lost_work(workspace);
  finish_jobs();
  recover(workspace, take_request<RecoveryRequest>().found.at(0));
  finish_jobs();
  EXPECT_EQ(shown(), "626");
  workspace.requests.clear();
  act("file.save");
  answer("Merge");
  EXPECT_EQ(on_disk(), "126");
}

TEST_F(SharedDesk, RecoveredWorkLiesOverItsFileAndSavesThere) {
  workspace.recovery.emplace(recovery_folder());
  paint(1, 2);
  keep_for_recovery(workspace);
  workspace.recovery.reset();
  EXPECT_EQ(on_disk(), "555");
  workspace.show_project(new_project(), {});
  offer_lost_work(workspace);
  finish_jobs();
  recover(workspace, take_request<RecoveryRequest>().found.at(0));
  finish_jobs();
  EXPECT_EQ(workspace.title(), "*map.json - Tilewright");
  act("file.save");
  EXPECT_EQ(on_disk(), "525");
  act("edit.undo");
  EXPECT_EQ(shown(), "555");
}

}  // namespace
}  // namespace tilewright
