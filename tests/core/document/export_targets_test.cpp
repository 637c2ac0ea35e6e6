#include "core/document/export_targets.hpp"

#include <gmock/gmock.h>

#include "core/edit/import_layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/preview.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Targets : testing::Test {
  ExportReport write(const std::vector<ExportTarget>& targets) {
    return write_targets(project, targets, permission, io.context());
  }
  void paint() { edit_tiles(project, ground).cells.set({}, Cell(0, 9)); }

  TemporaryFolder folder;
  Io io;
  Project project = project_from({"12"});
  ExportPermission permission{ExportRecords(folder / "records"), folder / "game/level.json"};
  ExportTarget csv{"csv", folder / "game/out/level.csv", {{"first", {"1"}}}};
};

TEST_F(Targets, WriteTheirOwnFilesAgainOnlyWhenTheyChange) {
  EXPECT_THAT(write({csv}).written, ElementsAre(csv.path));
  const auto long_ago = last_write_time(csv.path) - std::chrono::hours(24);
  last_write_time(csv.path, long_ago);
  EXPECT_THAT(write({csv}).unchanged, ElementsAre(csv.path));
  EXPECT_EQ(last_write_time(csv.path), long_ago);
  paint();
  EXPECT_THAT(write({csv}).written, ElementsAre(csv.path));
  EXPECT_EQ(read_file(csv.path), "10,3\n");
}

TEST_F(Targets, NeedTheUsersSayForAnUnrelatedFileAndThenWriteNothingAtAll) {
  const ExportTarget foreign{"js", folder / "main.js"};
  write_file(foreign.path, "mine");
  EXPECT_THAT(write({csv, foreign}).refused, ElementsAre(foreign.path));
  EXPECT_EQ(read_file(foreign.path), "mine");
  EXPECT_FALSE(exists(csv.path));
  permission.granted = {foreign.path};
  EXPECT_THAT(write({csv, foreign}).written, ElementsAre(csv.path, foreign.path));
}

TEST_F(Targets, DoNotTakeOverAnotherProjectsOutputUnlessItIsTheSame) {
  write({csv});
  permission.project = folder / "other/level.json";
  const Project same = project;
  paint();
  EXPECT_THAT(write({csv}).refused, ElementsAre(csv.path));
  write_targets(same, {csv}, permission, io.context());
  EXPECT_THAT(write({csv}).refused, IsEmpty());
}

TEST_F(Targets, DoNotMakeHiddenOrOddFilesOrFollowLinksUnasked) {
  create_symlink(folder / "elsewhere", folder / "link.js");
  for (const char* name : {".config/start.js", "game/.hidden.js", "game/run.sh", "link.js"}) {
    EXPECT_THAT(write({{"js", folder / name}}).refused, ElementsAre(folder / name));
  }
  EXPECT_FALSE(exists(folder / ".config"));
}

TEST_F(Targets, NeverReplaceTheProjectOrItsArt) {
  permission.grants_all = true;
  edit_tileset(project, TilesetId{1}).image = folder / "sheet.png";
  EXPECT_THAT(error_from([&] { write({{"arrays", permission.project}}); }), HasSubstr("project's own file"));
  EXPECT_THAT(error_from([&] { write({{"png", folder / "sheet.png"}}); }), HasSubstr("project's own images"));
  EXPECT_THAT(error_from([&] { write({{"cobol", folder / "a"}}); }), HasSubstr("no format \"cobol\""));
}

TEST(Preview, ShowsTheStartOfEachKindOfOutput) {
  Io io;
  Project project = project_from({"12"});
  const auto preview = [&](std::string_view format) {
    return preview_export(project, find_format(format), "/a.x", {}, io.images, io.progress);
  };
  EXPECT_THAT(preview("bin").lines, ElementsAre("01 00 02 00"));
  EXPECT_EQ(preview("png").picture.value_or(Image()).size(), (Size{32, 16}));
  add_layer_from(project, "top", {".3"});
  EXPECT_THAT(preview("csv").lines, ElementsAre(HasSubstr("a_ground"), "1,2", "", HasSubstr("a_top"), "-1,3"));
  resize_map(project, ground.map, {8000, 8000}, Anchor::top_left);
  EXPECT_FALSE(preview("js").whole);
}

TEST(Import, ArraysGoOnTopWithTheProjectsTilesetAndTheMapGrows) {
  Project project = project_from({"12"});
  const Project arrays = with_tileset(Io().parse("const walls = [[3], [4]];"), *project.tilesets[0]);
  const LayerRef walls{ground.map, import_layers(project, ground.map, arrays)};
  EXPECT_EQ(picture_of(project), (Picture{"12", ".."}));
  EXPECT_EQ(picture_of(project, walls), (Picture{"3.", "4."}));
  EXPECT_EQ(project.tilesets.size(), 1);
}

TEST(Import, ABlankMapBecomesTheArrays) {
  Project project = new_project();
  const LayerRef layer{ground.map, import_layers(project, ground.map, Io().parse("ground = [[1, 2], [3, 4]]"))};
  EXPECT_EQ(project.maps[0]->layers.size(), 1);
  EXPECT_EQ(find_layer(project, layer)->name, "ground");
  EXPECT_EQ(picture_of(project, layer), (Picture{"12", "34"}));
}

}  // namespace
}  // namespace tilewright
