#include "core/tools/object_tool.hpp"

#include <gmock/gmock.h>

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

Project with_object_layer(Orientation orientation) {
  Project project = project_from(Picture(20, std::string(20, '.')));
  Map& map = edit_map(project, ground.map);
  apply_settings(map, with_orientation(settings_of(map), orientation));
  insert_layer(project, ground, {.name = "things", .content = ObjectLayer{}});
  return project;
}

struct Hand {
  explicit Hand(Orientation orientation = Orientation::orthogonal) : document(with_object_layer(orientation)) {
    document.activate({ground.map, LayerId{2}});
    tool.pixel = 0.25;
  }

  void drag(WorldPoint from, WorldPoint to, Button button = Button::primary) {
    tool.move(document, {from, modifiers});
    tool.press(document, {from, modifiers}, button);
    tool.move(document, {to, modifiers});
    tool.release(document);
  }
  void click(WorldPoint at, Button button = Button::primary) { drag(at, at, button); }
  void place(Figure figure, WorldPoint from, WorldPoint to) {
    tool.placing = object_of_figure(figure, {16, 16});
    drag(from, to);
    tool.placing.reset();
  }
  WorldPoint handle(Handle::Kind kind, int index = 0) {
    const std::vector<Handle> all = handles_of(document.shown(), tool.bounds(document.shown()), tool.pixel);
    return std::ranges::find_if(all, [&](const Handle& one) { return one.kind == kind && one.index == index; })
        ->position;
  }
  const Object& object(int id) const { return *find_object(document.map(), ObjectId{id}).object; }
  std::array<double, 4> box(int id) const { return {object(id).x, object(id).y, object(id).width, object(id).height}; }

  Document document;
  ObjectTool tool;
  Modifiers modifiers;
};

TEST(ObjectTool, PlacesMovesAndResizesOnTheGridAndFreelyWithControl) {
  Hand hand;
  hand.place(Figure::ellipse, {65, 47}, {15, 18});
  EXPECT_THAT(hand.box(1), ElementsAre(16, 16, 48, 32));
  hand.drag({40, 30}, {59, 33});
  EXPECT_THAT(hand.box(1), ElementsAre(32, 16, 48, 32));
  hand.modifiers.control = true;
  hand.drag(hand.handle(Handle::Kind::resize, static_cast<int>(Anchor::top_left)), {27, 21});
  EXPECT_THAT(hand.box(1), ElementsAre(27, 21, 53, 27));
  hand.document.undo();
  EXPECT_THAT(hand.box(1), ElementsAre(32, 16, 48, 32));
}

TEST(ObjectTool, TurnsAboutTheMiddleAndThenResizesAlongItsOwnSides) {
  Hand hand;
  hand.place(Figure::rectangle, {32, 32}, {96, 64});
  hand.drag(hand.handle(Handle::Kind::rotate), {200, 50});
  EXPECT_EQ(hand.object(1).rotation, 90);
  EXPECT_THAT(hand.box(1), ElementsAre(80, 16, 64, 32));
  hand.drag(hand.handle(Handle::Kind::resize, static_cast<int>(Anchor::right)), {64, 112});
  EXPECT_THAT(hand.box(1), ElementsAre(80, 16, 96, 32));
}

TEST(ObjectTool, APolygonTakesAClickForEachPointAndIsOneStep) {
  Hand hand;
  hand.tool.placing = object_of_figure(Figure::polygon, {});
  for (const WorldPoint point : {WorldPoint{16, 16}, {80, 16}, {16, 64}, {16, 16}}) hand.click(point);
  EXPECT_THAT(hand.object(1).points, ElementsAre(ObjectPoint{0, 0}, ObjectPoint{64, 0}, ObjectPoint{0, 48}));
  hand.tool.placing.reset();
  hand.drag(hand.handle(Handle::Kind::new_point, 2), {80, 64});
  hand.click(hand.handle(Handle::Kind::point, 0), Button::secondary);
  EXPECT_THAT(hand.object(1).points, ElementsAre(ObjectPoint{64, 0}, ObjectPoint{64, 48}, ObjectPoint{0, 48}));
  EXPECT_THAT(error_from([&] { hand.click({80, 64}, Button::secondary); }), testing::HasSubstr("needs all"));
  for (int steps = 0; steps < 3; ++steps) hand.document.undo();
  EXPECT_FALSE(hand.document.unsaved());
}

TEST(ObjectTool, SelectsByClickShiftAndSweepWithoutMakingSteps) {
  Hand hand;
  for (const double x : {8.0, 72.0, 136.0}) hand.place(Figure::point, {x, 8}, {x, 8});
  const std::uint64_t revision = hand.document.revision();
  hand.drag({0, 0}, {100, 30});
  hand.modifiers.shift = true;
  hand.click({8, 8});
  hand.click({136, 8});
  EXPECT_THAT(hand.document.shown().objects, ElementsAre(ObjectId{2}, ObjectId{3}));
  EXPECT_EQ(hand.document.revision(), revision);
  hand.modifiers = {};
  hand.drag({72, 8}, {72, 42});
  EXPECT_THAT((std::array{hand.object(1).y, hand.object(2).y, hand.object(3).y}), ElementsAre(8, 40, 40));
}

TEST(ObjectTool, OnEachProjectionWhatIsPlacedIsUnderThePointerAndFollowsIt) {
  for (int orientation = 0; orientation < 5; ++orientation) {
    for (const Figure figure : {Figure::rectangle, Figure::capsule, Figure::point, Figure::text, Figure::tile}) {
      Hand hand(static_cast<Orientation>(orientation));
      hand.tool.snaps = false;
      hand.tool.placing = figure == Figure::tile ? object_of_tile(hand.document.project(), {TilesetId{1}, 3})
                                                 : object_of_figure(figure, {16, 16});
      hand.click({150, 90});
      hand.tool.placing.reset();
      hand.drag({150, 90}, {171, 60});
      const WorldPoint centre = selection_bounds(hand.document.shown()).centre();
      EXPECT_THAT((std::array{centre.x, centre.y}), ElementsAre(DoubleNear(171, 1), DoubleNear(60, 1))) << orientation;
    }
  }
}

TEST(ObjectTool, WhatStandsLowerOnAnIsometricMapIsInFront) {
  Hand hand(Orientation::isometric);
  hand.tool.snaps = false;
  hand.tool.placing = object_of_tile(hand.document.project(), {TilesetId{1}, 3});
  hand.click({150, 94});
  hand.click({150, 90});
  EXPECT_EQ(hand.tool.object_at(hand.document.shown(), {150, 92}).value_or(ObjectTool::Hit{}).object, ObjectId{1});
}

TEST(ObjectTool, UndoCancelsADragAndALockedLayerSaysSo) {
  Hand hand;
  hand.place(Figure::rectangle, {0, 0}, {64, 64});
  hand.tool.press(hand.document, {{30, 30}});
  hand.tool.move(hand.document, {{90, 30}});
  hand.document.undo();
  hand.tool.move(hand.document, {{120, 30}});
  hand.tool.release(hand.document);
  EXPECT_THAT(hand.box(1), ElementsAre(0, 0, 64, 64));
  hand.document.apply("Lock", [](Snapshot& s) { edit_layer(s.project, s.active).locked = true; });
  EXPECT_FALSE(hand.tool.object_at(hand.document.shown(), {30, 30}));
  EXPECT_THAT(error_from([&] { hand.place(Figure::point, {}, {}); }), testing::HasSubstr("is locked"));
}

}  // namespace
}  // namespace tilewright
