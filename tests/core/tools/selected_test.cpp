#include "core/tools/selected.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/edit/clips.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/replace_tiles.hpp"
#include "core/edit/saved_stamps.hpp"
#include "core/edit/selection.hpp"
#include "core/query/usage.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"
#include "tests/support/projections.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

// A block of different tiles, selected, somewhere near the corner of four chunks.
Painter selected_block() {
  Project project = project_from(Picture(64, std::string(64, '.')));
  Map layout;
  lay_out_anyhow(layout);
  layout.geometry.infinite = any(0, 1);
  apply_settings(edit_map(project, ground.map), settings_of(layout));
  Painter painter(project);
  painter.tile(0, {any(1, 5), any(1, 5)});
  painter.click({any(29, 34), any(29, 34)});
  painter.tool("select");
  const CellRect area = used_area(painter.cells());
  painter.drag({area.origin(), {area.right - 1, area.bottom - 1}});
  return painter;
}

std::map<int, WorldPoint> places_of(const Map& map) {
  std::map<int, WorldPoint> places;
  for_each_value(map.layers[0].tiles()->cells,
                 [&](CellPoint at, Cell cell) { places[cell.index()] = Projection(map).centre(at); });
  return places;
}

void assert_moved(const Map& before, const Map& after, WorldPoint by) {
  std::map<int, WorldPoint> expected = places_of(before);
  for (auto& [index, place] : expected) place = place + by;
  RC_ASSERT(places_of(after) == expected);
}

RC_GTEST_PROP(Selection, DraggingItMovesEveryTileAsFarAsThePointerInOneStep, ()) {
  Painter painter = selected_block();
  const Map before = painter.document.map();
  const CellPoint from = used_area(painter.cells()).origin();
  const CellPoint to{any(10, 50), any(10, 25)};
  painter.drag({from, {-3, -3}, to});
  assert_moved(before, painter.document.map(), Projection(before).centre(to) - Projection(before).centre(from));
  RC_ASSERT(masked(painter.cells(), painter.document.shown().selection) == painter.cells());
  painter.document.undo();
  RC_ASSERT(painter.document.map() == before);
}

RC_GTEST_PROP(Selection, FlippingItTwiceLeavesItsTilesWhereTheyWere, ()) {
  Painter painter = selected_block();
  const Grid<Cell> before = painter.cells();
  const Turn turn = any(0, 1) ? Turn::mirror_x : Turn::mirror_y;
  const auto flip = [&] { painter.document.apply("Flip", [&](Snapshot& s) { turn_selected(s, turn, false); }); };
  flip();
  RC_ASSERT(painter.cells() != before);
  flip();
  RC_ASSERT(painter.cells() == before);
}

RC_GTEST_PROP(Selection, ItsArrayKeepsItsShapeOnEveryProjection, ()) {
  const Painter painter = selected_block();
  const Snapshot& now = painter.document.shown();
  const Map part = *layer_as_project(now.project, now.active, now.selection).maps[0];
  assert_moved(painter.document.map(), part, places_of(part).at(0) - places_of(painter.document.map()).at(0));
}

RC_GTEST_PROP(Maps, ShiftingAndCroppingKeepObjectsAndImagesOnTheirTiles, ()) {
  Project project = selected_block().document.project();
  const Map before = *project.maps[0];
  const ObjectPoint place = Projection(before).to_object(places_of(before).at(0));
  add_objects(project, {ground.map, insert_layer(project, ground, {.content = ObjectLayer{}})},
              {{.x = place.x, .y = place.y}});
  const LayerRef image{ground.map, insert_layer(project, ground, {.content = ImageLayer{}})};
  shift_map(project, ground.map, {any(-5, 5), any(-5, 5)});
  crop_map(project, ground.map, {any(5, 15), any(5, 15), 50, 50});
  const Map& after = *project.maps[0];
  const WorldPoint by = find_layer(project, image)->style.offset;
  assert_moved(before, after, by);
  const WorldPoint miss =
      Projection(after).to_world(find_object(after, ObjectId{1}).object->position()) - places_of(after).at(0);
  RC_ASSERT(std::hypot(miss.x, miss.y) < 0.5);
}

TEST(Selection, MovesAcrossVisibleLayersButNotLockedOnesAndAltCopies) {
  Project project = project_from({"1..."});
  const LayerRef locked = add_layer_from(project, "locked", {"2..."});
  add_layer_from(project, "top", {"3..."});
  edit_layer(project, locked).locked = true;
  Painter painter(project);
  painter.toolbox.options.all_layers = true;
  painter.tool("select");
  painter.click({0, 0});
  painter.drag({{0, 0}, {1, 0}});
  painter.modifiers.alt = true;
  painter.drag({{1, 0}, {3, 0}});
  EXPECT_EQ(painter.picture(), Picture{".3.3"});
  EXPECT_EQ(picture_of(painter.document.project()), Picture{".1.1"});
  EXPECT_EQ(picture_of(painter.document.project(), locked), Picture{"2..."});
  painter.modifiers = {};
  EXPECT_THAT(error_from([&] { painter.drag({{3, 0}, {4, 0}}); }), HasSubstr("2 tiles went over the edge"));
}

TEST(Selection, WandSameTileAndInvertChooseTheRightCells) {
  const auto filled = [](std::string_view tool, bool inverted) {
    Painter painter(Picture{"112.1"});
    painter.tool(tool);
    painter.click({0, 0});
    if (inverted) painter.document.apply("Invert", invert_selection);
    painter.document.apply("Fill", [&](Snapshot& s) { painter.toolbox.fill_selected(s); });
    return painter.picture();
  };
  EXPECT_EQ(filled("wand", false), Picture{"002.1"});
  EXPECT_EQ(filled("same", false), Picture{"002.0"});
  EXPECT_EQ(filled("same", true), Picture{"11001"});
}

TEST(Selection, RotatesInsideTheMap) {
  Painter painter(Picture{"123", "...", "..."});
  painter.tool("select");
  painter.drag({{0, 0}, {2, 0}});
  painter.document.apply("Turn", [](Snapshot& s) { turn_selected(s, Turn::right, false); });
  EXPECT_EQ(painter.picture(), (Picture{".1.", ".2.", ".3."}));
}

TEST(Layers, MergingDownOnAStaggeredMapMovesNoTile) {
  Project project = project_from({"..", "..", "5."});
  const LayerRef top = add_layer_from(project, "top", {"..", "12", ".4"});
  edit_map(project, ground.map).geometry.orientation = Orientation::staggered;
  merge_down(project, top);
  EXPECT_EQ(picture_of(project), (Picture{"..", "12", "54"}));
}

TEST(Stamps, OneOfSeveralLayersIsSavedAndMakesTheLayersThatItNeeds) {
  Project project = project_from({"12.."});
  const LayerRef trees = add_layer_from(project, "trees", {".3.."});
  Painter picker(project);
  picker.modifiers.shift = true;
  picker.drag({{0, 0}, {1, 0}}, Button::secondary);
  save_stamp(project, picker.toolbox.stamp, *project.maps[0], 4);
  remove_layer(project, trees);
  Io io;
  Painter painter(io.parse(io.text(project, "project")));
  painter.toolbox.stamp =
      turned(stamp_from_saved(*stamp_with_key(painter.document.project(), 4)), Turn::mirror_x, painter.document.map());
  painter.drag({{2, 0}, {3, 0}});
  ASSERT_EQ(painter.document.map().layers.size(), 2);
  EXPECT_EQ(painter.document.map().layers[1].name, "trees");
  EXPECT_EQ(picture_of(painter.document.project()), Picture{"1221"});
  EXPECT_EQ(picture_of(painter.document.project(), trees), Picture{"..3."});
}

TEST(Clips, ObjectsBringTheirTilesetsTypesAndEnumsToAnotherProject) {
  const Project source = project_with_everything("/art");
  Io io;
  const Project clip =
      io.parse(io.text(clip_of_objects(source, *source.maps[0], {ObjectId{1}, ObjectId{2}}), "project"));
  Project target = new_project();
  const LayerRef layer{ground.map, insert_layer(target, ground, {.content = ObjectLayer{}})};
  paste_objects(target, layer, clip, {5, 5});
  const std::vector<const Object*> pasted = find_objects(*target.maps[0], paste_objects(target, layer, clip, {9, 9}));
  ASSERT_EQ(pasted.size(), 2);
  EXPECT_EQ(pasted[0]->properties.at("target"), PropertyValue(pasted[1]->id));
  EXPECT_EQ(target.object_types, source.object_types);
  EXPECT_EQ(target.enums, source.enums);
  ASSERT_EQ(target.tilesets.size(), 1);
  EXPECT_EQ(target.tilesets[0], source.tilesets[0]);
}

TEST(Usage, CountsCellsAndObjectsAndReplacingReachesStampsToo) {
  Project project = project_with_everything("/art");
  const TileRef five{TilesetId{1}, 5};
  const TileRef nine{TilesetId{1}, 9};
  Progress progress;
  EXPECT_EQ(uses_of(count_tiles(project.maps, progress), {five}), 3);
  replace_tiles(project, {five}, nine);
  EXPECT_EQ(uses_of(count_tiles(project.maps, progress), {five}), 0);
  EXPECT_EQ(uses_of(count_tiles(project.maps, progress), {nine}), 3);
  EXPECT_EQ(uses_of(count_tiles(project.stamps, progress), {nine}), 2);
  EXPECT_THAT(error_from([&] { replace_tiles(project, {nine}, {TilesetId{2}, 0}); }), HasSubstr("value"));
}

}  // namespace
}  // namespace tilewright
