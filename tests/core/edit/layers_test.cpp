#include "core/edit/layers.hpp"

#include <gmock/gmock.h>

#include "core/edit/layer_rows.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/diff.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

LayerRef named(const Project& project, std::string_view name) {
  const std::vector<const Layer*> layers = all_layers(*project.maps[0]);
  return {ground.map, (*std::ranges::find(layers, name, &Layer::name))->id};
}

TEST(ProjectFile, HoldsEveryKindOfLayerObjectAndProperty) {
  const TemporaryFolder folder;
  const Project project = project_with_everything(folder.path());
  Io io;
  io.write(project, "project", folder / "a.json");
  EXPECT_EQ(io.read(folder / "a.json"), project);
  EXPECT_THAT(read_file(folder / "a.json"), testing::HasSubstr("[0,1,0],\n"));
}

TEST(ProjectFile, LayersAndObjectsThatShareAnIdAreBothKeptWithAWarning) {
  Io io;
  const Project project = io.parse(R"({"maps": [{"width": 1, "height": 1, "layers": [{"id": 4},
      {"id": 4, "kind": "objects", "objects": [{"id": 7, "name": "a"}, {"id": 7, "name": "b"}]}]}]})");
  EXPECT_EQ(project.maps[0]->layers.at(1).id, LayerId{5});
  EXPECT_EQ(find_object(*project.maps[0], ObjectId{8}).object->name, "b");
  EXPECT_THAT(io.warnings, testing::ElementsAre(testing::HasSubstr("repeats 2 ids")));
}

TEST(Groups, PassTheirSettingsDownAndCannotHoldThemselves) {
  Project project = project_with_everything("/");
  const LayerRef group = named(project, "group");
  edit_layer(project, group).locked = true;
  edit_layer(project, ground).style = {.opacity = 0.5, .offset = {1, 1}};
  const Project before = project;
  move_layer(project, ground, 0, group.layer);
  const PlacedLayer placed = placed_layer(*project.maps[0], ground.layer);
  EXPECT_TRUE(placed.locked);
  EXPECT_EQ(placed.style.opacity, 0.25);
  EXPECT_EQ(placed.style.offset, (WorldPoint{3, -2.5}));
  EXPECT_TRUE(diff(before, project).maps.at(0).look);

  const LayerRef outer{ground.map, group_layer(project, group)};
  const Project nested = project;
  move_layer(project, outer, 0, group.layer);
  EXPECT_EQ(project, nested);
}

TEST(Layers, AreDroppedBesideOrInsideOthersAsTheListShowsThem) {
  Project project = project_with_everything("/");
  const auto listed = [&](const std::set<LayerId>& folded = {}) {
    std::string names;
    for (const LayerRow& row : layer_rows(*project.maps[0], folded))
      names += std::string(row.depth, '>') + row.layer->name + " ";
    return names;
  };
  drop_layer(project, ground, named(project, "group").layer, Drop::inside);
  drop_layer(project, named(project, "sky"), named(project, "things").layer, Drop::below);
  drop_layer(project, named(project, "group"), ground.layer, Drop::above);
  EXPECT_EQ(listed(), "group >ground >things >sky collision ");
  EXPECT_EQ(listed({named(project, "group").layer}), "group collision ");
}

TEST(Layers, ACopysObjectsGetNewIdsAndReferToEachOther) {
  Project project = project_with_everything("/");
  duplicate_layer(project, named(project, "group"));
  const Object* copy = find_object(*project.maps[0], ObjectId{5}).object;
  ASSERT_NE(copy, nullptr);
  EXPECT_EQ(copy->properties.at("target"), PropertyValue(ObjectId{6}));
}

TEST(Layers, ExportTargetsFollowARename) {
  Project project = project_with_everything("/");
  rename_layer(project, ground, "floor");
  EXPECT_THAT(project.exports[0].options.at("layer"), testing::ElementsAre("floor", "collision"));
}

TEST(Objects, HaveTheirTypesDefaultsAndTheirTilesProperties) {
  const Project project = project_with_everything("/");
  const Properties all =
      resolved_properties(project, {.tile = TileRef{TilesetId{1}, 5}, .properties = {{"flag", false}}});
  EXPECT_EQ(all.at("gold"), PropertyValue(std::int64_t{5}));
  EXPECT_EQ(all.at("share"), PropertyValue(0.1));
  EXPECT_EQ(all.at("flag"), PropertyValue(false));
}

TEST(Tilesets, WhenASheetGrowsEveryReferenceKeepsItsArtwork) {
  Project project = project_with_everything("/");
  replace_sheet(project, TilesetId{1}, tileset_for_sheet("/a.png", {64, 32}, {}));
  Warnings warnings;
  follow_sheet_size(project, TilesetId{1}, {80, 32}, warnings);
  const Tileset& sheet = *project.tilesets[0];
  const TileRef six{sheet.id, 6};
  EXPECT_EQ(sheet.tiles.at(6).animation, (std::vector<Frame>{{6, 100}, {8, 250}}));
  EXPECT_EQ(sheet.terrain_sets[0].tiles[0].index, 6);
  EXPECT_EQ(sheet.terrain_sets[0].terrains[0].tile, 6);
  EXPECT_EQ(project.object_types[0].icon, six);
  EXPECT_EQ(find_object(*project.maps[0], ObjectId{2}).object->tile, six);
  EXPECT_EQ(project.stamps[0]->layers[0].tiles()->cells.at({1, 0}), Cell(0, 6));
}

TEST(Tilesets, RemovingThemAllLeavesAProjectThatSavesAndOpens) {
  Project project = project_with_everything("/");
  while (!project.tilesets.empty()) remove_tileset(project, project.tilesets[0]->id);
  Io io;
  EXPECT_EQ(io.parse(io.text(project, "project")), project);
}

}  // namespace
}  // namespace tilewright
