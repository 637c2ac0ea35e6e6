#include <gmock/gmock.h>

#include "core/base/image_file.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/tilesets.hpp"
#include "core/query/problems.hpp"
#include "editor/workspace/views.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

// The real program, in a folder that has art/sheet.png and levels/.
struct Teams : testing::Test {
  TemporaryFolder folder;
  Project base = project_from({"123", "45."});
  std::string out;

  Teams() {
    create_directories(folder / "art");
    create_directories(folder / "levels/cave");
    write_image(folder / "art/sheet.png", flat_sheet({6, 6}));
    base.tilesets[0].edit().image = real_path(folder / "art/sheet.png");
  }

  int run(const std::string& command) {
    const int status = exit_status_of(fmt::format(
        "cd '{}' && export HOME=$PWD GIT_CONFIG_NOSYSTEM=1 && tilewright() {{ '{}' \"$@\"; }} && ({}) >.out 2>&1",
        to_text(folder.path()), TILEWRIGHT_PROGRAM, command));
    out = read_file(folder / ".out");
    return WEXITSTATUS(status);
  }
  Project with(CellPoint at, int index) const {
    Project project = base;
    edit_tiles(project, ground).cells.set(at, Cell(0, index));
    return project;
  }
  void save(const Project& project, const std::string& name, const Options& options = {}) const {
    Io().write(project, format_for_extension(name)->name, folder / name, options);
  }

  // Commits the three states, which `write` makes from their number, and merges the last two.
  int git_merge(const std::function<void(int)>& write) {
    const std::array<std::string, 3> then{"git checkout -qb theirs", "git checkout -q main", "git merge theirs"};
    EXPECT_EQ(run("git init -qb main && git config user.name a && git config user.email a@b && echo .out >.gitignore "
                  "&& cd levels && tilewright git-setup && tilewright git-setup"),
              0)
        << out;
    int status = 0;
    for (int state = 0; state < 3; ++state) {
      write(state);
      status = run("git add -A && git commit -qm edit && " + then[state]);
    }
    return status;
  }
};

TEST_F(Teams, GitMergesEditsToOneRowInEveryEncodingAndOtherJsonAsText) {
  std::vector<std::pair<std::string, Options>> files{{"levels/cave/a b.json", {}},
                                                     {"levels/runs.json", {{"rle", "true"}}}};
  for (const char* encoding : {"xml", "csv", "base64", "zlib", "gzip", "zstd"}) {
    for (const char* extension : {"tmx", "tmj"})
      files.push_back({fmt::format("levels/cave/{}.{}", encoding, extension), {{"encoding", encoding}}});
  }
  const std::array states{base, with({0, 0}, 7), with({1, 0}, 8)};
  const std::array lines{"[1,\n2,\n3]\n", "[7,\n2,\n3]\n", "[1,\n2,\n8]\n"};
  ASSERT_EQ(git_merge([&](int state) {
              for (const auto& [name, options] : files) save(states[state], name, options);
              write_file(folder / "other.json", lines[state]);
            }),
            0)
      << out;
  EXPECT_EQ(read_file(folder / "other.json"), "[7,\n2,\n8]\n");
  base = states[1];
  for (const auto& [name, options] : files) {
    const std::string merged = read_file(folder / name);
    save(with({1, 0}, 8), name, options);
    EXPECT_EQ(merged, read_file(folder / name)) << name;
  }
}

TEST_F(Teams, AConflictStopsGitNamesItsPlaceAndLeavesAFileThatOpens) {
  std::array states{base, with({0, 0}, 7), with({0, 0}, 8)};
  edit_tiles(states[1], ground).cells.set({2, 1}, Cell(0, 9));
  EXPECT_EQ(git_merge([&](int state) { save(states[state], "levels/one.tmx"); }), 1);
  EXPECT_THAT(out, HasSubstr(R"(levels/one.tmx: map "one", layer "ground", cell (0, 0): ours is tile 8)"));
  EXPECT_EQ(picture_of(Io().read(folder / "levels/one.tmx")), (Picture{"823", "459"}));
}

TEST_F(Teams, ReferencesSurviveFilesWithNoExtensionInAnotherFolder) {
  write_file(folder / "art/sheet.tsx",
             R"(<tileset name="s" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)");
  const auto map = [](std::string_view cells) {
    return fmt::format(R"(<map width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" source="../../../../../art/sheet.tsx"/>
      <layer name="a" width="2" height="1"><data encoding="csv">{}</data></layer>
      <objectgroup><object id="1" template="../door.tx" x="1" y="2"/></objectgroup></map>)",
                       cells);
  };
  write_file(folder / "base", map("1,1"));
  write_file(folder / "ours", map("200,1"));
  write_file(folder / "theirs", map("1,3"));
  EXPECT_EQ(run("tilewright merge base ours theirs"), 0);
  EXPECT_EQ(out, "");
  EXPECT_THAT(read_file(folder / "ours"), testing::AllOf(HasSubstr(R"("../../../../../art/sheet.tsx")"),
                                                         HasSubstr(R"("../door.tx")"), HasSubstr("200,3")));
}

TEST_F(Teams, AMergeIntoAnotherFolderKeepsItsArtAndBadInputChangesNothing) {
  save(base, "levels/base.json");
  save(with({0, 0}, 7), "levels/ours.json");
  save(with({1, 0}, 8), "levels/cave/theirs.json");
  const std::string ours = read_file(folder / "levels/ours.json");
  EXPECT_EQ(run("tilewright merge levels/base.json levels/ours.json levels/cave/theirs.json -o all.json"), 0) << out;
  EXPECT_EQ(run("tilewright check all.json"), 0) << out;
  EXPECT_EQ(picture_of(Io().read(folder / "all.json")), (Picture{"783", "45."}));
  write_file(folder / "torn", ours.substr(0, 200));
  EXPECT_EQ(run("tilewright merge levels/base.json levels/ours.json torn"), 1);
  EXPECT_THAT(out, HasSubstr("theirs, torn: line"));
  EXPECT_EQ(read_file(folder / "levels/ours.json"), ours);
}

TEST_F(Teams, TiledMapsKeepTheirArtWhenTheOtherBranchWidensTheSheet) {
  base = project_from({"789", "7de"});
  replace_sheet(base, TilesetId{1}, tileset_for_sheet(real_path(folder / "art/sheet.png"), {96, 96}, {}));
  const auto write = [&](int state) {
    Project version = state == 2 ? with({0, 0}, 13) : base;
    Warnings unheard;
    if (state == 1) follow_sheet_size(version, TilesetId{1}, {128, 96}, unheard);
    write_image(folder / "art/sheet.png", flat_sheet({state == 1 ? 8 : 6, 6}));
    save(version, "levels/inside.tmx", {{"encoding", "csv"}});
    // The same map, with its tileset in a file that is kept up to date as Tiled does it.
    const std::string map = read_file(folder / "levels/inside.tmx");
    const std::size_t start = map.find("<tileset");
    const std::size_t end = map.find('\n', map.find("</tileset>"));
    write_file(folder / "levels/sheet.tsx", map.substr(start, end - start));
    write_file(folder / "levels/outside.tmx",
               map.substr(0, start) + R"(<tileset firstgid="1" source="sheet.tsx"/>)" + map.substr(end));
  };
  ASSERT_EQ(git_merge(write), 0) << out;
  for (const char* name : {"levels/inside.tmx", "levels/outside.tmx"}) {
    const Grid<Cell> cells = find_layer(Io().read(folder / name), ground)->tiles()->cells;
    EXPECT_EQ(cells.at({0, 0}).index(), 17) << name;
    EXPECT_EQ(cells.at({1, 0}).index(), 10) << name;
  }
}

TEST_F(Teams, CheckFindsATilesetFileThatCannotBeRead) {
  write_file(folder / "torn.tsx", "<tileset name=");
  write_file(folder / "a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                                  <tileset firstgid="1" source="torn.tsx"/></map>)");
  EXPECT_EQ(run("tilewright check a.tmx"), 1);
  EXPECT_THAT(out, HasSubstr("unreadable file: torn.tsx"));
}

TEST_F(Teams, DiffSaysWhatChangedAndDrawsIt) {
  const LayerRef things{ground.map, add_object_layer(base, ground)};
  const ObjectIds door = add_objects(base, things, {{.name = "door", .x = 40, .y = 24}});
  Project changed = with({1, 0}, 8);
  rename_layer(changed, ground, "floor");
  edit_objects(changed, ground.map, door, [](Object& object) { object.properties["locked"] = true; });
  save(base, "a.json");
  save(changed, "b.json");
  EXPECT_EQ(run("tilewright diff a.json a.json"), 0);
  EXPECT_EQ(run("tilewright diff a.json b.json --picture d.png 2>/dev/null"), 1);
  EXPECT_EQ(out, R"(map "level1", layer "floor", name: "ground" became "floor"
map "level1", layer "floor", cell (1, 0): tile 2 became tile 8
map "level1", layer "objects", object 1 "door", properties, "locked": added as true
)");
  const Image picture = read_image(folder / "d.png");
  EXPECT_EQ((picture[{32, 16}]), color_of_tile(2));
  EXPECT_EQ((picture[{picture.width() / 2 + 32, 16}]), color_of_tile(8));
  EXPECT_NE((picture[{16, 16}]), color_of_tile(1));
}

TEST_F(Teams, CheckListsEachKindOfProblemAndThePanelGoesToThem) {
  Project project = with({2, 1}, 99);
  const LayerRef things{ground.map, add_object_layer(project, ground)};
  add_objects(project, things, {{.x = 900, .properties = {{"key", ObjectId{7}}}}});
  add_tileset(project, {.name = "lost", .image = real_path(folder / "lost.png"), .tile_count = 1});
  save(project, "a.json");
  EXPECT_EQ(run("tilewright check a.json"), 1);
  EXPECT_THAT(out, HasSubstr(R"(a.json: tileset "lost": missing image: lost.png
a.json: map "level1", layer "ground", cell (2, 1): "sheet" has no tile 99
a.json: map "level1", layer "objects", object 1, property "key": there is no object 7
)"));
  EXPECT_THAT(out, HasSubstr("tilewright: a.json: 3 problems"));
  Workspace workspace;
  workspace.show_project(project, {});
  Progress progress;
  const std::vector<Finding> problems = find_problems(project, progress);
  go_to(workspace, problems.at(2).where);
  EXPECT_EQ(workspace.document.shown().objects.size(), 1);
  EXPECT_NEAR(workspace.camera.centre.x, 900, 16);
  go_to(workspace, problems[1].where);
  EXPECT_EQ(workspace.document.active(), ground);
  EXPECT_EQ(workspace.camera.centre, (WorldPoint{40, 24}));
}

TEST_F(Teams, TheSamplesHaveNoProblems) {
  for (const auto& sample : std::filesystem::directory_iterator(source_file("projects"))) {
    if (sample.path().extension() != ".json") continue;
    EXPECT_EQ(run(fmt::format("tilewright check '{}'", to_text(sample))), 0) << out;
  }
}

}  // namespace
}  // namespace tilewright
