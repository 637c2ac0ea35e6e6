#include "core/edit/world.hpp"

#include <gmock/gmock.h>

#include "core/edit/layers.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/tiles.hpp"
#include "core/edit/types.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

TEST(World, NewMapsGoBesideTheOthersAndSnapToTheirEdges) {
  Project project = project_from({"123", "456"});
  const MapId second = add_map(project, blank_like(*project.maps[0]));
  EXPECT_EQ(project.maps[1]->name, "level2");
  EXPECT_EQ(picture_of(project, {second, ground.layer}), (Picture{"...", "..."}));
  EXPECT_EQ(world_area(*project.maps[1]), (WorldRect{48, 0, 96, 32}));
  edit_map(project, ground.map).position = {3, 5};
  move_map(project, second, {22, 40}, 4);
  EXPECT_EQ(project.maps[1]->position, (WorldPoint{16, 37}));
  arrange_maps(project);
  EXPECT_EQ(project.maps[1]->position, (WorldPoint{48, 0}));
}

TEST(World, ExportTargetsFollowTheirMap) {
  Project project = project_from({"1"});
  const MapId second = add_map(project, *project.maps[0]);
  project.exports = {{"js", "/a.js"}, {"js", "/b.js", {{"map", {"level2"}}}}};
  rename_map(project, second, "cave");
  remove_map(project, ground.map);
  EXPECT_THAT(project.exports, testing::ElementsAre(ExportTarget{"js", "/b.js", {{"map", {"cave"}}}}));
  EXPECT_THAT(error_from([&] { remove_map(project, second); }), testing::HasSubstr("at least one"));
}

TEST(Types, RenamingOneRenamesEveryUse) {
  Project project = project_with_everything("/");
  rename_type(project, "chest", "crate");
  rename_enum_value(project, "Side", 0, "west");
  rename_type(project, "Side", "Way");
  EXPECT_THAT(Io().text(project, "project"), testing::Not(testing::ContainsRegex("\"(chest|Side|left)\"")));
  EXPECT_EQ(find_object(*project.maps[0], ObjectId{1}).object->properties.at("facing"),
            PropertyValue(EnumValue{"Way", "west"}));
  EXPECT_THAT(error_from([&] { rename_type(project, "crate", "Way"); }), testing::HasSubstr("no other"));
}

TEST(Types, FlagsToggleByNameOrByBit) {
  EnumType type{.name = "E", .values = {"a", "ab", "c"}, .flags = true};
  EXPECT_EQ(with_choice(type, {"E", "ab"}, 0), (EnumValue{"E", "a,ab"}));
  type.as_number = true;
  EXPECT_EQ(with_choice(type, {"E", std::int64_t{5}}, 0), (EnumValue{"E", std::int64_t{4}}));
}

TEST(Tiles, ManyAreEditedAtOnceAndPlainOnesAreForgotten) {
  Project project = project_from({"1"});
  const std::vector<TileRef> tiles = tiles_of(stamp_from_sheet(*project.tilesets[0], {0, 0, 2, 2}));
  edit_each_tile(project, tiles, [](Tile& tile) { tile.properties["solid"] = true; });
  EXPECT_THAT(project.tilesets[0]->tiles,
              testing::ElementsAre(testing::Key(0), testing::Key(1), testing::Key(6), testing::Key(7)));
  edit_each_tile(project, tiles, [](Tile& tile) { tile.properties.clear(); });
  EXPECT_EQ(project, project_from({"1"}));
}

TEST(Layers, MergingDownKeepsWhatShowsThrough) {
  Project project = project_from({"123"});
  const LayerRef top = add_layer_from(project, "top", {"4.5"});
  EXPECT_FALSE(can_merge_down(*project.maps[0], ground.layer));
  EXPECT_EQ(merge_down(project, top), ground.layer);
  EXPECT_EQ(picture_of(project), Picture{"425"});
  EXPECT_EQ(project.maps[0]->layers.size(), 1);
}

TEST(Objects, AreFoundByNameTypeOrTextAndReordered) {
  Project project = project_with_everything("/");
  const auto found = [&](std::string_view words) {
    std::vector<int> ids;
    for (const FoundObject& one : search_objects(project, *project.maps[0], words))
      ids.push_back(static_cast<int>(one.object->id));
    return ids;
  };
  EXPECT_THAT(found("SPA"), testing::ElementsAre(1));
  EXPECT_THAT(found("h"), testing::ElementsAre(2, 4));
  reorder_objects(project, ground.map, duplicate_objects(project, ground.map, {ObjectId{3}}, {1, 1}), false);
  EXPECT_THAT(found(""), testing::ElementsAre(5, 1, 2, 3, 4));
}

TEST(World, AnExportOfEveryMapOutlivesAnyOneOfThem) {
  Project project = project_from({"1"});
  add_map(project, blank_like(*project.maps[0]));
  const ExportTarget every{"c", "/world.h", {{"all-maps", {"true"}}}};
  project.exports = {every, every};
  project.exports[1].options["map"] = {project.maps[0]->name};
  remove_map(project, ground.map);
  EXPECT_THAT(project.exports, testing::ElementsAre(every, every));
}

}  // namespace
}  // namespace tilewright
