#include <gmock/gmock.h>

#include "editor/workspace/project_files.hpp"
#include "tests/editor/desk.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;
using testing::Not;

struct TiledDesk : Desk {
  TiledDesk() {
    write_image(folder / "sheet.png", flat_sheet({6, 6}));
    write_file(tileset,
               R"(<tileset name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)");
    write_file(
        file,
        R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
      "tilesets": [{"firstgid": 1, "source": "sheet.tsx"}],
      "layers": [{"type": "tilelayer", "id": 1, "name": "ground", "encoding": "base64", "data": "AgAAAA=="}]})");
  }
  void open(const Path& path) {
    open_file(workspace, path);
    finish_jobs();
  }

  Path file = folder / "level.json";
  Path tileset = folder / "sheet.tsx";
};

TEST_F(TiledDesk, ATiledMapIsSavedAsTheSameKindOfFileWithNoQuestion) {
  open(file);
  act("layer.add");
  act("file.save");
  EXPECT_TRUE(workspace.requests.empty());
  EXPECT_EQ(workspace.title(), "level.json - Tilewright");
  EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("AgAAAA=="), HasSubstr("AAAAAA=="), HasSubstr("sheet.tsx")));
}

TEST_F(TiledDesk, ASaveThatWouldLoseSomethingSaysWhatAndOffersTheProjectFormat) {
  open(file);
  const std::string before = read_file(file);
  workspace.edit("Numbers", [](Snapshot& s) { s.project.numbering = {1, 0}; });
  act("file.save");
  EXPECT_THAT(std::get<Question>(workspace.requests.at(0)).text, HasSubstr("first and empty numbers"));
  answer("Save as a project…");
  choose_file(std::get<FileRequest>(workspace.requests.at(0)).start.string());
  EXPECT_EQ(read_file(file), before);
  EXPECT_EQ(Io().read(folder / "level.tilewright.json"), workspace.document.project());

  act("file.save_as");
  choose_file(folder / "level.tmx");
  answer("Save without them");
  act("file.save");
  EXPECT_TRUE(workspace.requests.empty());
  EXPECT_THAT(read_file(folder / "level.tmx"), HasSubstr("<map "));
}

TEST_F(TiledDesk, AFileKeepsItsOwnMapWhileAnotherIsEdited) {
  open(file);
  Project project = workspace.document.project();
  Map& other = project.maps.emplace_back(*project.maps[0]).edit();
  other = {.id = MapId{2}, .name = "cave", .bounds = CellRect::at({}, {4, 4})};
  workspace.edit("Add map", [&](Snapshot& s) { s.project = project; });
  workspace.show_map(MapId{2});
  act("file.save");
  answer("Save without them");
  EXPECT_THAT(picture_of(Io().read(file)), testing::ElementsAre("1"));
}

TEST_F(TiledDesk, AFileThatAnotherProgramChangedIsNotReplacedUnasked) {
  open(file);
  save(workspace);
  act("file.save");
  EXPECT_TRUE(workspace.requests.empty());
  write_file(file, "theirs");
  std::filesystem::last_write_time(file, last_write_time(file) + std::chrono::hours(1));
  act("file.save");
  EXPECT_EQ(read_file(file), "theirs");
  answer("Replace it");
  EXPECT_THAT(read_file(file), HasSubstr("AgAAAA=="));
}

TEST_F(TiledDesk, ASheetMadeWiderKeepsItsArtworkAndLeavesTheTilesetFileForOtherMaps) {
  const std::string before =
      R"(<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="2" columns="1"><image source="sheet.png" width="16" height="32"/></tileset>)";
  write_file(tileset, before);
  write_image(folder / "sheet.png", flat_sheet({3, 2}));
  open(file);
  EXPECT_THAT(take_request<Question>().text, HasSubstr("numbers have moved"));
  EXPECT_THAT(picture_of(workspace.document.project()), testing::ElementsAre("3"));
  act("file.save");
  EXPECT_EQ(read_file(tileset), before);
  EXPECT_THAT(picture_of(Io().read(file)), testing::ElementsAre("3"));
}

TEST_F(TiledDesk, ATilesetFileFollowsAnEditAndItsUndo) {
  open(file);
  workspace.edit("Solid",
                 [](Snapshot& s) { edit_tileset(s.project, TilesetId{1}).tiles[0].properties["solid"] = true; });
  act("file.save");
  EXPECT_THAT(read_file(tileset), HasSubstr("solid"));
  act("edit.undo");
  act("file.save");
  EXPECT_THAT(read_file(tileset), Not(HasSubstr("solid")));
}

TEST_F(TiledDesk, AMissingTilesetIsLocatedAndOpeningItAgainAddsNoCopy) {
  std::filesystem::rename(tileset, folder / "moved.tsx");
  open(file);
  EXPECT_THAT(take_request<Question>().text, HasSubstr("sheet.tsx"));
  act("tileset.locate");
  choose_file(folder / "moved.tsx");
  open(folder / "moved.tsx");
  ASSERT_EQ(workspace.document.project().tilesets.size(), 1);
  EXPECT_EQ(workspace.document.project().tilesets[0]->image, folder / "sheet.png");
  EXPECT_THAT(picture_of(workspace.document.project()), testing::ElementsAre("1"));
}

TEST_F(Desk, AnUnsavedProjectIsNamedAfterItsMapUnlessItHasSeveral) {
  const auto offered = [&] {
    act("file.save_as");
    return take_request<FileRequest>().start.filename();
  };
  EXPECT_EQ(offered(), "level1.json");
  act("map.duplicate");
  EXPECT_EQ(offered(), "world.json");
}

}  // namespace
}  // namespace tilewright
