#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/document/jobs.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/objects.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/painter.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_edits.hpp"

namespace tilewright {
namespace {

RC_GTEST_PROP(History, UndoingEverythingRestoresTheFirstBytesAndRedoingTheLast, ()) {
  Io io;
  Painter painter(any(0, 1) ? project_from({"1234", "5..6"}) : project_with_everything("/art"));
  Document& document = painter.document;
  const std::string first = io.text(document.project(), "project");
  for (int actions = any(1, 24); actions > 0; --actions) error_from([&] { edit_at_random(painter); });
  const std::string last = io.text(document.project(), "project");
  Project opened = io.parse(last);
  RC_ASSERT(io.text(opened, "project") == last);
  // A map's id is not saved: it only names the map while the project is open.
  for (std::size_t i = 0; i < opened.maps.size(); ++i) opened.maps[i].edit().id = document.project().maps[i]->id;
  RC_ASSERT(opened == document.project());
  while (document.undo_label()) document.undo();
  RC_ASSERT(io.text(document.project(), "project") == first);
  RC_ASSERT(!document.unsaved());
  while (document.redo_label()) document.redo();
  RC_ASSERT(io.text(document.project(), "project") == last);
}

TEST(History, UndoTakesOneStepAndNothingElse) {
  Painter painter(Picture{".."});
  painter.document.apply("Place", [](Snapshot& s) {
    add_objects(s.project, {ground.map, add_object_layer(s.project, ground)}, {{.name = "door"}});
  });
  painter.document.apply("Move", [](Snapshot& s) {
    edit_objects(s.project, ground.map, {ObjectId{1}}, [](Object& object) { object.x = 4; });
  });
  painter.click({0, 0});
  const Project before = painter.document.project();
  painter.document.apply("Hide", [](Snapshot& s) { edit_layer(s.project, ground).style.visible = false; });
  painter.document.undo();
  EXPECT_EQ(painter.document.project(), before);
}

TEST(History, UndoShowsTheLayerThatItChanged) {
  Project project = project_from({"."});
  const LayerRef top = add_layer_from(project, "top", {"."});
  Painter painter(project);
  painter.click({0, 0});
  painter.document.activate(ground);
  painter.document.undo();
  EXPECT_EQ(painter.document.active(), top);
}

TEST(History, IsCappedInBytes) {
  Document document(project_from({"0"}), {}, 100'000);
  for (int i = 1; i <= 100; ++i) {
    document.apply("Paint", [&](Snapshot& s) { edit_tiles(s.project, ground).cells.set({}, Cell(0, i)); });
  }
  int steps = 0;
  for (; document.undo_label(); ++steps) document.undo();
  EXPECT_THAT(steps, testing::AllOf(testing::Gt(5), testing::Lt(25)));
  EXPECT_TRUE(document.unsaved());
}

TEST(Document, StaysUnsavedIfItWasEditedWhileASaveRan) {
  Painter painter(Picture{".."});
  painter.click({0, 0});
  const std::uint64_t being_saved = painter.document.revision();
  painter.click({1, 0});
  painter.document.mark_saved("a.json", being_saved);
  EXPECT_TRUE(painter.document.unsaved());
  painter.document.undo();
  EXPECT_FALSE(painter.document.unsaved());
}

TEST(Document, RefusesAnEditAfterWhichItCouldNotBeSaved) {
  Document document(new_project({16'384, 16'384}, {16, 16}));
  const auto add = [&] { document.apply("Add layer", [](Snapshot& s) { add_layer(s.project, s.active); }); };
  for (int layers = 1; layers < 8; ++layers) add();
  EXPECT_THAT(error_from(add), testing::HasSubstr("past the limit of 2147483648 cells"));
  EXPECT_EQ(document.map().layers.size(), 8U);
  document.apply("Delete layer", [](Snapshot& s) { remove_layer(s.project, s.active); });
  EXPECT_EQ(error_from(add), "no error");
}

TEST(ChunkMeter, FollowsAnEditAndStopsItPartWay) {
  Grid<std::uint8_t> grid;
  Progress progress;
  {
    const ChunkMeter meter(progress, 4);
    grid.fill({0, 0, 64, 32}, 1);
    const double earlier = progress.fraction();
    grid.fill({0, 32, 64, 64}, 1);
    EXPECT_THAT(progress.fraction(), testing::AllOf(testing::Gt(earlier), testing::Lt(1)));
    progress.cancel();
    EXPECT_THROW(grid.fill({0, 0, 4096, 4096}, 2), Cancelled);
    EXPECT_EQ(grid.chunk_count(), 4);
  }
  grid.fill({0, 0, 96, 96}, 2);
  EXPECT_EQ(grid.chunk_count(), 9);
}

TEST(Jobs, FinishInOrderAndCanBeCancelled) {
  Jobs jobs;
  std::string order;
  jobs.start("endless", [](Progress& progress) -> Jobs::Finish {
    for (;;) progress.report(0);
  });
  for (const char name : {'a', 'b'}) jobs.start("", [&, name](Progress&) { return [&, name] { order += name; }; });
  jobs.running()->progress.cancel();
  EXPECT_THROW(jobs.wait_for(std::chrono::hours(1)), Cancelled);
  while (jobs.running()) jobs.wait_for(std::chrono::hours(1));
  EXPECT_EQ(order, "ab");
}

}  // namespace
}  // namespace tilewright
