#include "core/document/recovery.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/document/earlier_saves.hpp"
#include "core/document/watcher.hpp"
#include "core/edit/tilesets.hpp"
#include "core/generate/terrain/terrain_paint.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_edits.hpp"

namespace tilewright {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

JournalState unsaved(const Project& project) {
  return {project, ground, true, "map.json", "/maps/map.json", "project"};
}

struct Journal {
  void add(const Project& project) {
    write_journal_entry(last ? &*last : nullptr, unsaved(project), file, [&](std::string_view more) { bytes += more; });
    last = unsaved(project);
  }
  std::string text_of(std::string_view part) const {
    Io io;
    const std::optional<JournalState> state = read_journal(part, file, io.context());
    return state ? io.text(state->project, "project") : "";
  }

  Path file = "/state/a.recovery";
  std::string bytes;
  std::optional<JournalState> last;
};

RC_GTEST_PROP(Journal, AnyEditsComeBackAndATornFileGivesItsLastWholeState, ()) {
  Painter painter(project_with_everything("/art"));
  Journal journal;
  std::map<std::size_t, Project> states;
  for (int step = 0; step < 5; ++step) {
    error_from([&] { step == 3 ? painter.document.undo() : edit_at_random(painter); });
    journal.add(painter.document.project());
    states[journal.bytes.size()] = painter.document.project();
  }
  RC_ASSERT(journal.text_of(journal.bytes) == Io().text(painter.document.project(), "project"));
  const auto cut = static_cast<std::size_t>(any(0, static_cast<int>(journal.bytes.size()) - 1));
  const auto after = states.upper_bound(cut);
  const std::string whole = after == states.begin() ? "" : Io().text(std::prev(after)->second, "project");
  RC_ASSERT(journal.text_of(journal.bytes.substr(0, cut)) == whole);
  RC_ASSERT(journal.text_of(journal.bytes.substr(0, cut) + std::string(100, '\xAA')) == whole);
}

TEST(Journal, AnEntrysSizeFollowsTheChange) {
  Project project = project_with_everything("/art");
  Map& map = project.maps[0].edit();
  map.bounds = {0, 0, 1024, 1024};
  const std::vector<Layer*> layers = all_layers(map);
  const auto layer_with = [&](auto has) { return LayerRef{map.id, (*std::ranges::find_if(layers, has))->id}; };
  const LayerRef tiles = layer_with([](const Layer* layer) { return layer->tiles() != nullptr; });
  const LayerRef objects = layer_with([](const Layer* layer) { return layer->objects() != nullptr; });
  for (int i = 0; i < 20'000; ++i) {
    edit_tiles(project, tiles).cells.set({i * 7 % 1024, i * 13 % 1021}, Cell(0, i % 5));
    edit_layer(project, objects)
        .objects()
        ->objects.push_back({.id = ObjectId{1000 + i}, .name = std::to_string(i * 7919)});
  }
  Journal journal;
  journal.add(project);
  const std::size_t whole = journal.bytes.size();
  edit_tiles(project, tiles).cells.set({500, 500}, Cell(0, 9));
  edit_layer(project, objects)
      .objects()
      ->objects.edit_if([](const Object& one) { return one.id == ObjectId{9000}; },
                        [](Object& one) { one.name = "moved"; });
  journal.add(project);
  EXPECT_LT(journal.bytes.size() - whole, whole / 50);
  EXPECT_THAT(journal.text_of(journal.bytes), testing::HasSubstr("moved"));
}

TEST(Recovery, WorkIsOfferedOnlyOnceItsEditorIsGoneAndToOneEditorAtATime) {
  const TemporaryFolder folder;
  Io io;
  std::optional<Recovery> running(folder / "kept");
  running->keep(unsaved(project_from({"12"})));
  running->flush();
  running->keep(unsaved(project_from({"34"})));
  running->flush();
  EXPECT_THAT(find_lost_work(folder / "kept", io.context()), IsEmpty());
  running.reset();
  const std::vector<LostWork> found = find_lost_work(folder / "kept", io.context());
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_EQ(picture_of(found[0].state.project), Picture{"34"});
  EXPECT_EQ(found[0].state.path, "/maps/map.json");
  EXPECT_THAT(find_lost_work(folder / "kept", io.context()), IsEmpty());

  Recovery next(folder / "kept");
  next.succeed(found[0].file);
  EXPECT_TRUE(exists(found[0].file->path()));
  next.keep(found[0].state);
  next.flush();
  EXPECT_FALSE(exists(found[0].file->path()));
  EXPECT_THAT(files_in(folder / "kept"), SizeIs(1));
  next.discard();
  EXPECT_FALSE(has_recovery_files(folder / "kept"));
}

TEST(Recovery, WorkThatWasSavedIsNotOffered) {
  const TemporaryFolder folder;
  {
    Recovery recovery(folder.path());
    JournalState state = unsaved(project_from({"12"}));
    recovery.keep(state);
    recovery.flush();
    state.unsaved = false;
    recovery.keep(state);
  }
  Io io;
  EXPECT_THAT(find_lost_work(folder.path(), io.context()), IsEmpty());
  EXPECT_FALSE(has_recovery_files(folder.path()));
}

TEST(Recovery, AFailureIsToldOnceAndTheNextStateIsKeptWhole) {
  const TemporaryFolder folder;
  write_file(folder / "kept", "in the way");
  std::optional<Recovery> recovery(folder / "kept");
  const auto keep = [&](const char* row) {
    recovery->keep(unsaved(project_from({row})));
    recovery->flush();
    return recovery->take_problem();
  };
  EXPECT_THAT(keep("1").value_or(""), testing::HasSubstr("kept"));
  EXPECT_EQ(keep("2"), std::nullopt);
  std::filesystem::remove(folder / "kept");
  keep("3");
  recovery.reset();
  Io io;
  EXPECT_EQ(picture_of(find_lost_work(folder / "kept", io.context()).at(0).state.project), Picture{"3"});
}

TEST(EarlierSaves, TheNewestFewAreKeptForEachFile) {
  const TemporaryFolder folder;
  for (int i = 0; i < 8; ++i) {
    keep_earlier_save(folder / "store", folder / "map.json");
    write_file(folder / "map.json", std::to_string(i));
    last_write_time(folder / "map.json", last_write_time(folder / "map.json") + std::chrono::minutes(i));
  }
  std::string kept;
  for (const EarlierSave& save : earlier_saves(folder / "store", folder / "map.json")) kept += read_file(save.copy);
  EXPECT_EQ(kept, "65432");
  EXPECT_THAT(earlier_saves(folder / "store", folder / "other.json"), IsEmpty());
}

TEST(Watcher, AnImageIsReadAgainOnceItHoldsStillAndAHalfWrittenOneChangesNothing) {
  const TemporaryFolder folder;
  const Path sheet = folder / "sheet.png";
  ImageStore images;
  Watcher watcher(images, [] {});
  EXPECT_FALSE(images.get(sheet).image);
  write_image(sheet, flat_sheet({2, 2}));
  watcher.look();
  EXPECT_THAT(watcher.take_news().images, IsEmpty());
  watcher.look();
  EXPECT_THAT(watcher.take_news().images, testing::ElementsAre(sheet));
  write_file(sheet, read_file(sheet).substr(0, 40));
  watcher.look();
  watcher.look();
  EXPECT_THAT(watcher.take_news().images, IsEmpty());
  EXPECT_EQ(*images.get(sheet).image, flat_sheet({2, 2}));
}

TEST(SheetSize, EveryKindOfReferenceKeepsItsArtworkAsColumnsComeAndGo) {
  Project project = project_from({"5"});
  Tileset& sheet = project.tilesets[0].edit();
  sheet.columns = 4;
  sheet.tile_count = 8;
  sheet.tiles[5] = {.properties = {{"solid", true}}, .animation = {{5}}};
  sheet.terrain_sets = {{.terrains = {{.tile = 5}}, .tiles = {{5, {0, 1}}}}};
  project.rule_sets = {Shared(RuleSet{.rules = {{.checks = {{.tileset = TilesetId{1}, .tiles = {5}}},
                                                 .stamps = {{.tileset = TilesetId{1}, .tiles = {5}}}}}})};
  project.stamps = project.maps;
  project.object_types = {{.icon = TileRef{TilesetId{1}, 5}}};
  ObjectLayer objects;
  objects.objects.push_back({.tile = TileRef{TilesetId{1}, 5}});
  project.maps[0].edit().layers.push_back({.id = LayerId{2}, .content = objects});
  const auto indices = [&] {
    const Tileset& now = *project.tilesets[0];
    const auto& [index, tile] = *now.tiles.begin();
    const Rule& rule = project.rule_sets[0]->rules[0];
    return std::set{find_layer(project, ground)->tiles()->cells.at({}).index(),
                    index,
                    tile.animation[0].index,
                    now.terrain_sets[0].terrains[0].tile,
                    now.terrain_sets[0].tiles[0].index,
                    rule.checks[0].tiles[0],
                    rule.stamps[0].tiles[0],
                    project.stamps[0]->layers[0].tiles()->cells.at({}).index(),
                    project.object_types[0].icon.value_or(TileRef{}).index,
                    project.maps[0]->layers[1].objects()->objects.begin()->tile.value_or(TileRef{}).index};
  };
  Warnings warnings;
  follow_sheet_size(project, TilesetId{1}, {80, 32}, warnings);
  EXPECT_EQ(indices(), std::set{6});
  follow_sheet_size(project, TilesetId{1}, {32, 32}, warnings);
  EXPECT_EQ(indices(), std::set{3});
  follow_sheet_size(project, TilesetId{1}, {16, 32}, warnings);
  EXPECT_EQ(indices(), std::set{3});
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("have moved"), testing::HasSubstr("have moved"),
                                             testing::HasSubstr("placeholders")));
}

}  // namespace
}  // namespace tilewright
