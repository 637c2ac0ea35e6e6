#include "core/compare/merge.hpp"

#include <gmock/gmock.h>

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/tilesets.hpp"
#include "core/edit/world.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_edits.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Project reread(const Project& project, std::string_view format = "project") {
  Io io;
  return io.parse(io.text(project, format));
}

void put(Project& project, CellPoint at, int index, LayerRef layer = ground) {
  edit_tiles(project, layer).cells.set(at, index < 0 ? Cell{} : Cell(0, index));
}

struct Merging : testing::Test {
  Project base = project_from({"123", "45."});
  LayerRef top = add_layer_from(base, "top", {"...", "..9"});
  LayerRef things{ground.map, add_object_layer(base, top)};
  ObjectIds door = add_objects(base, things, {{.name = "door"}});
  Project ours = base;
  Project theirs = base;
  std::vector<std::string> conflicts;

  // As from three files.
  Project merged(std::string_view format = "project") {
    const Merge merge = merge_projects(reread(base, format), reread(ours, format), reread(theirs, format));
    conflicts.clear();
    std::ranges::transform(merge.conflicts, std::back_inserter(conflicts), &Finding::line);
    return reread(merge.project, format);
  }
  Project cleanly_merged(std::string_view format = "project") {
    Project project = merged(format);
    EXPECT_THAT(conflicts, IsEmpty());
    return project;
  }
  void change_door(Project& project, const std::function<void(Object&)>& change) const {
    edit_objects(project, ground.map, door, change);
  }
};

std::vector<std::string> layer_names(const Project& project) {
  std::vector<std::string> names;
  for (const Layer* layer : all_layers(*project.maps[0])) names.push_back(layer->name);
  return names;
}

TEST_F(Merging, AConflictKeepsOursAndTheRestIsMerged) {
  put(ours, {0, 0}, 7);
  put(theirs, {0, 0}, 8);
  put(theirs, {1, 0}, -1);
  EXPECT_EQ(picture_of(merged()), (Picture{"7.3", "45."}));
  EXPECT_THAT(conflicts,
              ElementsAre(R"(map "level1", layer "ground", cell (0, 0): ours is tile 7, and theirs is tile 8)"));
}

TEST_F(Merging, ObjectsAddedOnBothSidesAreBothKeptWithTheirReferences) {
  add_objects(ours, things, {{.name = "chest"}});
  const ObjectId key = *add_objects(theirs, things, {{.name = "key"}}).begin();
  change_door(theirs, [&](Object& object) { object.properties["needs"] = key; });
  change_door(ours, [](Object& object) { object.properties["locked"] = true; });
  for (const char* format : {"project", "tmx"}) {
    const Map map = *cleanly_merged(format).maps[0];
    const Properties properties = find_object(map, *door.begin()).object->properties;
    EXPECT_EQ(map.layers[2].objects()->objects.size(), 3);
    EXPECT_TRUE(properties.contains("locked"));
    EXPECT_EQ(find_object(map, std::get<ObjectId>(properties.at("needs"))).object->name, "key");
  }
}

TEST_F(Merging, EditsFollowALayerThatIsRenamedMovedOrGrouped) {
  rename_layer(ours, ground, "floor");
  move_layer(ours, ground, 2);
  group_layer(ours, top);
  put(theirs, {2, 1}, 6);
  add_layer(theirs, things);
  const Project project = cleanly_merged();
  EXPECT_THAT(layer_names(project), ElementsAre("group", "top", "objects", "floor", "layer"));
  EXPECT_EQ(picture_of(project), (Picture{"123", "456"}));
}

TEST_F(Merging, AnObjectThatOneSideMovesToAnotherLayerTakesTheOthersChange) {
  move_objects_to_layer(ours, door, {ground.map, add_object_layer(ours, things)});
  change_door(theirs, [](Object& object) { object.x = 5; });
  const Project project = cleanly_merged();
  EXPECT_EQ(project.maps[0]->layers[3].objects()->objects.begin()->x, 5);
}

TEST_F(Merging, EditsFollowAResizeAtAnyAnchor) {
  for (int anchor = 0; anchor < 9; ++anchor) {
    ours = theirs = base;
    resize_map(ours, ground.map, {6, 5}, static_cast<Anchor>(anchor));
    put(theirs, {2, 1}, 6);
    add_objects(theirs, things, {{.x = 8}});
    Project wanted = theirs;
    resize_map(wanted, ground.map, {6, 5}, static_cast<Anchor>(anchor));
    for (const char* format : {"project", "tmj"}) {
      EXPECT_TRUE(cleanly_merged(format).maps[0]->layers == reread(wanted, format).maps[0]->layers) << anchor << format;
      std::swap(ours, theirs);
    }
  }
}

TEST_F(Merging, ObjectsTellTheAnchorWhereCellsCannot) {
  resize_map(theirs, ground.map, {6, 2}, Anchor::right);
  edit_tiles(theirs, ground).cells = {};
  edit_tiles(theirs, top).cells = {};
  put(ours, {0, 0}, 8, top);
  EXPECT_EQ(picture_of(cleanly_merged("tmj"), top), (Picture{"...8..", "......"}));
}

TEST_F(Merging, AMovedBlockIsNotTakenForAWiderSheet) {
  base = project_from({"0000089ab0", "00000ghij0", "0000000000"});
  Tileset& sheet = base.tilesets[0].edit();
  sheet.columns = 8;
  sheet.image = "/art/sheet.png";
  sheet.file = "/art/sheet.tsx";
  ours = theirs = base;
  edit_tiles(ours, ground).cells =
      find_layer(project_from({"000089ab00", "0000ghij00", "0000000000"}), ground)->tiles()->cells;
  put(theirs, {0, 2}, 20);
  EXPECT_EQ(picture_of(merge_projects(base, ours, theirs).project),
            (Picture{"000089ab00", "0000ghij00", "k000000000"}));
}

TEST_F(Merging, LayersThatTradeNamesKeepTheirEdits) {
  std::swap(edit_layer(theirs, ground).name, edit_layer(theirs, top).name);
  edit_tiles(base, top).cells = edit_tiles(theirs, top).cells = edit_tiles(ours, top).cells = {};
  put(ours, {0, 0}, 8, top);
  EXPECT_EQ(picture_of(cleanly_merged(), top), (Picture{"8..", "..."}));
}

TEST_F(Merging, AReferenceToAnObjectThatTheOtherRemovedIsAConflict) {
  add_objects(ours, things, {{.name = "key", .properties = {{"opens", *door.begin()}}}});
  edit_layer(theirs, things).objects()->objects = {};
  merged();
  EXPECT_THAT(conflicts, ElementsAre(HasSubstr("which the other side removed")));
}

TEST_F(Merging, ACropOverTheOthersEditIsAConflictThatKeepsOurSize) {
  put(ours, {2, 1}, 6);
  resize_map(theirs, ground.map, {2, 2}, Anchor::top_left);
  EXPECT_EQ(picture_of(merged()), (Picture{"123", "456"}));
  EXPECT_THAT(conflicts, ElementsAre(HasSubstr("theirs cuts off 1 cell")));
  std::swap(ours, theirs);
  EXPECT_EQ(picture_of(merged()), (Picture{"12", "45"}));
  EXPECT_THAT(conflicts, ElementsAre(HasSubstr("ours cuts off 1 cell")));
}

TEST_F(Merging, CellsKeepTheirTilesetWhenEachSideAddsOne) {
  const auto paint_new = [](Project& project, const std::string& name, CellPoint at) {
    const TilesetId id = add_tileset(project, {.name = name, .image = "/" + name + ".png", .tile_count = 4});
    std::ranges::rotate(project.tilesets, project.tilesets.end() - 1);
    edit_tiles(project, ground).tilesets.push_back({id});
    edit_tiles(project, ground).cells.set(at, Cell(1, 2));
  };
  paint_new(ours, "cave", {0, 0});
  paint_new(theirs, "sea", {1, 0});
  for (const char* format : {"project", "tmx"}) {
    const Project project = cleanly_merged(format);
    const TileLayer& tiles = *find_layer(project, ground)->tiles();
    const auto source = [&](int x) {
      const Cell cell = tiles.cells.at({x, 0});
      return fmt::format("{} {}", find_tileset(project, tiles.tilesets[cell.slot()].tileset)->name, cell.index());
    };
    EXPECT_THAT((std::array{source(0), source(1), source(2)}), ElementsAre("cave 2", "sea 2", "sheet 3"));
  }
}

TEST_F(Merging, CellsKeepTheirArtWhenOneSideHasFollowedAWiderSheet) {
  for (Project* project : {&base, &ours, &theirs}) project->tilesets[0].edit().image = "/away.png";
  Warnings warnings;
  follow_sheet_size(ours, TilesetId{1}, {7 * 16, 6 * 16}, warnings);
  put(theirs, {2, 1}, 6);
  EXPECT_EQ(picture_of(cleanly_merged()), (Picture{"123", "457"}));
}

TEST_F(Merging, RemovingWhatTheOtherChangedIsAConflict) {
  remove_layer(theirs, things);
  remove_layer(theirs, top);
  add_objects(ours, things, {{.name = "chest"}});
  EXPECT_EQ(merged().maps[0]->layers.at(1).objects()->objects.size(), 2);
  EXPECT_THAT(conflicts, ElementsAre(R"(map "level1", layer "objects": theirs removed it, and ours changed it)"));
  std::swap(ours, theirs);
  EXPECT_THAT(layer_names(merged()), ElementsAre("ground"));
  EXPECT_THAT(conflicts, ElementsAre(HasSubstr("ours removed it")));
}

TEST_F(Merging, ARenamedMapTakesEditsAndNewMapsAreKept) {
  add_map(base, *base.maps[0]);
  ours = theirs = base;
  rename_map(ours, ground.map, "start");
  put(theirs, {2, 1}, 6);
  rename_map(theirs, add_map(theirs, *base.maps[0]), "cave");
  const Project project = cleanly_merged();
  EXPECT_EQ(project.maps.size(), 3);
  EXPECT_EQ(project.maps[0]->name, "start");
  EXPECT_EQ(picture_of(project), (Picture{"123", "456"}));
}

TEST_F(Merging, ARuleLayerFollowsBothSidesEditsWithNoConflict) {
  const LayerRef ruled{ground.map, add_rule_layer(base, ground)};
  const auto rule = [](std::vector<RuleCheck> checks, int tile) {
    return Rule{.checks = std::move(checks), .stamps = {{.tileset = TilesetId{1}, .tiles = {tile}}}};
  };
  const RuleCheck left{.at = {-1, 0}, .tileset = TilesetId{1}, .tiles = {7}};
  const RuleCheck right{.at = {1, 0}, .tileset = TilesetId{1}, .tiles = {7}};
  base.rule_sets[0].edit().rules = {rule({left, right}, 3), rule({left}, 1), rule({right}, 2)};
  base.rule_sets[0].edit().outside = Outside::empty;
  ours = theirs = base;
  put(ours, {0, 0}, 7);
  put(theirs, {2, 0}, 7);
  put(theirs, {0, 1}, 9, ruled);
  follow_rules(ours, base);
  follow_rules(theirs, base);
  EXPECT_EQ(picture_of(cleanly_merged(), ruled), (Picture{".3.", "9.."}));
}

TEST(MergeProperties, EditsToDifferentCellsAlwaysMergeToBoth) {
  EXPECT_TRUE(rc::check([] {
    Project base = project_from({"."});
    const Size size{any(1, 70), any(1, 40)};
    resize_map(base, ground.map, size, Anchor::top_left);
    const std::array layers{ground, add_layer_from(base, "top", {"."})};
    const TilesetId second = add_tileset(base, {.name = "second", .tile_count = 9});
    for (const LayerRef layer : layers) edit_tiles(base, layer).tilesets.push_back({second});
    const auto any_cell = [] { return any(0, 3) == 0 ? Cell{} : Cell(any(0, 1), any(0, 8), any(0, 1) * any(0, 7)); };
    const auto any_place = [&] { return CellPoint{any(0, size.width - 1), any(0, size.height - 1)}; };
    for (int i = any(0, 9); i > 0; --i)
      edit_tiles(base, layers[any(0, 1)]).cells.fill(cells_between(any_place(), any_place()), any_cell());
    std::array sides{base, base};
    Project wanted = base;
    std::set<std::tuple<int, int, int>> edited;
    for (int i = any(0, 40); i > 0; --i) {
      const int layer = any(0, 1);
      const CellPoint at = any_place();
      const Cell cell = any_cell();
      if (!edited.emplace(layer, at.x, at.y).second) continue;
      edit_tiles(sides[any(0, 1)], layers[layer]).cells.set(at, cell);
      edit_tiles(wanted, layers[layer]).cells.set(at, cell);
    }
    const char* format = std::array{"project", "tmx", "tmj"}[any(0, 2)];
    const Merge merge = merge_projects(reread(base, format), reread(sides[0], format), reread(sides[1], format));
    RC_ASSERT(merge.conflicts.empty());
    RC_ASSERT(reread(merge.project, format) == reread(wanted, format));
  }));
}

Project edited_at_random(const Project& project) {
  Painter painter(project);
  for (int i = any(0, 8); i > 0; --i) error_from([&] { edit_at_random(painter); });
  return reread(painter.document.committed().project);
}

TEST(MergeProperties, AnyEditsMergeToAProjectThatOpensAndOneSideAloneIsKeptWhole) {
  EXPECT_TRUE(rc::check([] {
    Project start = project_from({"123", "45."});
    add_objects(start, {ground.map, add_object_layer(start, ground)}, {{.name = "door"}});
    const Project base = edited_at_random(start);
    const Project ours = edited_at_random(base);
    const Project theirs = edited_at_random(base);
    const Project merged = merge_projects(base, ours, theirs).project;
    RC_ASSERT(Io().text(reread(merged), "project") == Io().text(merged, "project"));
    for (const Merge& alone : {merge_projects(base, ours, base), merge_projects(base, ours, ours)}) {
      RC_ASSERT(alone.conflicts.empty());
      RC_ASSERT(alone.project == ours);
    }
    RC_ASSERT(merge_projects(base, base, theirs).conflicts.empty());
  }));
}

}  // namespace
}  // namespace tilewright
