#include "core/script/script.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "core/document/export_targets.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/tilesets.hpp"
#include "core/generate/generators.hpp"
#include "core/script/sandbox.hpp"
#include "core/space/regions.hpp"
#include "core/tilewright.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr TilesetId sheet{1};

struct Scripts : testing::Test {
  Project run(const Script& script) {
    const auto hear = [&](std::string_view text) { said += text; };
    said.clear();
    return run_script(script, setting, {hear, hear}, io.progress);
  }
  Project run(const std::string& text) { return run(Script{"test.lua", text}); }
  Picture picture(const std::string& text) { return picture_of(run(text)); }
  std::string output(const std::string& text) { return run(text), said; }
  std::string failure(const std::string& text) {
    return error_from([&] { run(text); });
  }

  ScriptSetting setting{project_from({"112", "1.2"}), ground};
  std::string said;
  Io io;
  TemporaryFolder folder;
};

TEST_F(Scripts, CellsHoldThePalettesNumbers) {
  setting.project.numbering = {1, 0};
  EXPECT_EQ(output("print(layer:get(2, 0), layer:get(1, 1), layer:get(-5, 99), layer.empty, project.first)"),
            "3\t0\t0\t0\t1\n");
  EXPECT_EQ(picture("layer:set(1, 1, 10) layer:set(0, 0, 0) layer:set(7, 7, 1)"), (Picture{".12", "192"}));
  EXPECT_EQ(output("layer:set(0, 0, 4, 3) print(layer:flips(0, 0))"), "3\n");
}

TEST_F(Scripts, AreasAreReadWrittenFilledReplacedAndFloodedAtOnce) {
  EXPECT_EQ(output("write(table.concat(layer:read(), ' '))"), "1 1 2 1 -1 2");
  EXPECT_EQ(picture("layer:write({5, 6, 7, 8}, {x = 2, y = 0, width = 2, height = 2})"), (Picture{"115", "1.7"}));
  EXPECT_EQ(picture("layer:fill(4, {x = 1, y = 1, width = 9, height = 9})"), (Picture{"112", "144"}));
  EXPECT_EQ(picture("print(layer:replace(1, 3), layer:replace(-1, 4), layer:replace(2, -1))"), (Picture{"33.", "34."}));
  EXPECT_EQ(said, "3\t1\t2\n");
  EXPECT_EQ(picture("layer:set(2, 0, 1) print(layer:flood(0, 1, 7))"), (Picture{"777", "7.2"}));
  EXPECT_EQ(said, "4\n");
}

TEST_F(Scripts, TheSelectionKeepsItsShape) {
  EXPECT_EQ(picture("layer:fill(5, selection)"), Picture(2, "555"));
  setting.selection.set({0, 0}, 1);
  setting.selection.set({1, 1}, 1);
  EXPECT_EQ(picture("layer:fill(5, selection) print(selection.width, selection:contains(1, 0))"),
            (Picture{"512", "152"}));
  EXPECT_EQ(said, "2\tfalse\n");
}

TEST_F(Scripts, AMapsRectanglesAreInItsFinestCells) {
  TileLayer coarse{.tilesets = {{sheet}}, .grid = OwnGrid{{32, 32}, {0, 0, 1, 1}}};
  coarse.cells.set({0, 0}, Cell(0, 1));
  edit_tiles(setting.project, ground).cells = {};
  insert_layer(setting.project, ground, {.content = coarse});
  EXPECT_EQ(output("local all = map:rectangles() print(#all, all[1].width, all[1].height)"), "1\t2\t2\n");
}

TEST_F(Scripts, ObjectsAreFoundByIdWhateverTheirOrder) {
  const LayerRef things{ground.map,
                        insert_layer(setting.project, ground, {.name = "things", .content = ObjectLayer{}})};
  add_objects(setting.project, things, std::vector<Object>(300));
  reorder_objects(setting.project, ground.map, {ObjectId{2}, ObjectId{150}}, true);
  EXPECT_EQ(output(R"(
    local things = map:layer("things")
    things:remove_object(1)
    local added = things:add_object{}
    for id = 3, 299 do things:remove_object(id) end
    for _, id in ipairs{2, 300, added} do things:change_object(id, {x = id}) end
    for _, object in ipairs(things:objects()) do print(object.id, object.x) end)"),
            "300\t300\n2\t2\n301\t301\n");
  EXPECT_THAT(failure("map:layer('things'):remove_object(7) map:layer('things'):change_object(7, {})"),
              HasSubstr("no object with the id 7"));
  EXPECT_THAT(failure("map:add_layer('other', 'objects'):remove_object(7)"), HasSubstr("no object with the id 7"));
}

TEST_F(Scripts, MapsLayersObjectsAndPropertiesAreMadeAndReadBack) {
  const Project made = run(R"(
    local cave = project:add_map("cave", 4, 1)
    local solid, things = cave:add_layer("solid", "values"), cave:add_layer("things", "objects")
    solid:fill(1, {x = 1, y = 0, width = 2, height = 1})
    local id = things:add_object{name = "door", x = 8, y = 2.5, properties = {open = false, key = 3}}
    things:change_object(id, {width = 16, properties = {open = true}})
    things:remove_object(things:add_object{shape = "polygon", points = {{x = 0, y = 0}, {x = 1, y = 1}}})
    cave:set_property("music", "drip")
    cave:layer("ground"):remove()
    local box, door = cave:rectangles("solid")[1], things:objects()[1]
    print(#project.maps, #cave.layers, solid.kind, box.x, box.width, door.x, door.y, door.properties.open)
    print(project:map("cave") == things.map, project:map("none"), cave.properties.music))");
  EXPECT_EQ(said, "2\t2\tvalues\t1\t2\t8\t2.5\ttrue\ntrue\tnil\tdrip\n");
  const Project saved = io.parse(io.text(made, "project"));
  const std::vector<ListedObject> objects = objects_of(saved, map_named(saved, "cave"));
  ASSERT_EQ(objects.size(), 1);
  EXPECT_EQ(objects[0].properties, (Properties{{"key", std::int64_t{3}}, {"open", true}}));
}

TEST_F(Scripts, ASecondTilesetContinuesTheNumbers) {
  add_tileset(setting.project, {.name = "more", .tile_count = 4, .tiles = {{2, {.name = "key"}}}});
  EXPECT_EQ(failure("layer:set(0, 0, 38)"),
            "test.lua:1: 38 is not on this layer, whose numbers are 0 to 35, and -1 for empty");
  EXPECT_EQ(output("layer:set(0, 0, layer:use('more') + 2) print(layer:get(0, 0), layer:tile(38).name)"), "38\tkey\n");
}

TEST_F(Scripts, RuleLayersAndTheBoundsOfAnInfiniteMapFollowWithinTheRun) {
  Map& map = edit_map(setting.project, ground.map);
  MapSettings endless = settings_of(map);
  endless.geometry.infinite = true;
  apply_settings(map, endless);
  const Rule rule{.checks = {{.tileset = sheet, .tiles = {7}}}, .stamps = {{.tileset = sheet, .tiles = {8}}}};
  add_rule_layer(setting.project, ground, add_rule_set(setting.project, {.name = "top", .rules = {rule}}));
  EXPECT_EQ(
      output("local top = map:layer('top') top:get(0, 0) layer:set(-4, 0, 7) print(top:get(-4, 0), map.x, map.width)"),
      "8\t-4\t7\n");
}

TEST_F(Scripts, TerrainsAndGeneratorsPaintAsTheyDoInTheEditor) {
  setting.project = project_from(Picture(20, std::string(30, '0')));
  TerrainSet set{.terrains = {{.name = "grass"}, {.name = "water"}}};
  for (int i = 0; i < 16; ++i)
    set.tiles.push_back({i, {0, 1 + (i & 1), 0, 1 + (i >> 1 & 1), 0, 1 + (i >> 2 & 1), 0, 1 + (i >> 3)}});
  edit_tileset(setting.project, sheet).terrain_sets = {set};
  EXPECT_EQ(picture("layer:terrain('water', {x = 1, y = 0, width = 2, height = 1})")[0].substr(0, 5), "3ffc0");

  Project expected = setting.project;
  Recipe recipe = usual_recipe(find_generator("scatter"));
  recipe.materials[1] = {stamp_from_sheet(*expected.tilesets[0], CellRect{2, 3, 4, 4})};
  recipe.values[0] = 30;
  recipe.seed = 9;
  generate(expected, ground, {}, recipe, io.progress);
  EXPECT_NE(picture_of(expected), picture_of(setting.project));
  EXPECT_EQ(picture("layer:generate('scatter', {things = {20, 21}, chance = 30, seed = 9})"), picture_of(expected));
  EXPECT_THAT(picture("layer:generate('landscape', {low = 'water', lowShare = 50})"),
              testing::Contains(HasSubstr("ff")));
  EXPECT_THAT(failure("layer:generate('caves', {walls = 1})"),
              HasSubstr("caves has no \"walls\"; it takes floor, wall"));
}

TEST_F(Scripts, TheManualsScriptsRun) {
  const std::string manual = read_file(source_file("docs/scripting.md"));
  std::vector<std::string> outputs;
  setting.project = project_from(Picture(20, std::string(30, '0')));
  for (std::size_t start = manual.find("```lua"); start != std::string::npos; start = manual.find("```lua", start)) {
    start += 6;
    outputs.push_back(output(manual.substr(start, manual.find("```", start) - start)));
  }
  EXPECT_THAT(outputs, testing::ElementsAre(testing::ContainsRegex("^[1-9][0-9]* collision"), testing::SizeIs(604)));
}

TEST_F(Scripts, TheSameSeedGivesTheSameRun) {
  const std::string first = output("print(math.random(1e9))");
  EXPECT_EQ(output("print(math.random(1e9))"), first);
  ++setting.seed;
  EXPECT_NE(output("print(math.random(1e9))"), first);
}

TEST_F(Scripts, EveryErrorGivesTheFileAndTheLine) {
  EXPECT_THAT(failure("\n\nlocal = 1"), StartsWith("test.lua:3: "));
  EXPECT_EQ(failure("#!/usr/bin/env lua\r\nerror('no', 0)"), "test.lua:2: no");
  EXPECT_THAT(failure("\nerror({})"), StartsWith("test.lua:2: "));
  EXPECT_THAT(failure("local function f() return f() + 1 end\nf()"), StartsWith("test.lua:1: stack overflow"));
  EXPECT_EQ(failure("\nlayer:set(0.5, 0, 1)"), "test.lua:2: x must be a whole number, not 0.5");
  EXPECT_EQ(failure("print(map.widht)"), "test.lua:1: a map has no \"widht\"");
  EXPECT_THAT(failure("layer.get(0, 0)"), HasSubstr("with a colon"));
  EXPECT_EQ(failure("layer:remove()\nlayer:get(0, 0)"), "test.lua:2: that layer has been removed");
  EXPECT_THAT(failure("layer:write({1})"), HasSubstr("the list has 1 numbers, but the area is 3 x 2"));
  EXPECT_THAT(failure("map:resize(1000000, 1000000)"), HasSubstr("past the limit"));
  EXPECT_THAT(failure("coroutine.yield()"), StartsWith("test.lua:1: "));
}

TEST_F(Scripts, ThereIsNoWayToFilesProcessesOrCompiledCode) {
  EXPECT_EQ(output("write(tostring(io or os or require or package or debug or dofile or loadfile or string.dump))"),
            "nil");
  EXPECT_THAT(failure("\x1bLuaT"), HasSubstr("binary chunk"));
  EXPECT_THAT(output("print(load('\\27LuaT', 'x', 'b'))"), HasSubstr("attempt to load a binary chunk"));
  EXPECT_EQ(output("print(load('return map.width')(), getmetatable(map))"), "3\tmap\n");
  EXPECT_THAT(failure("setmetatable({}, {__gc = print})"), HasSubstr("__gc is not available"));
}

TEST_F(Scripts, MemoryIsCappedForValuesOutputAndTheProject) {
  setting.most_bytes = 4 << 20;
  const std::string limit = "test.lua:2: the script is past the limit of 4 MB of memory";
  EXPECT_EQ(failure("local t = {}\nfor i = 1, 1e9 do t[i] = {} end"), limit);
  EXPECT_EQ(failure("\nlocal s = ('x'):rep(1e9)"), limit);
  EXPECT_EQ(failure("local s = ('x'):rep(1e5)\nwhile true do write(s) end"), limit);
  EXPECT_EQ(failure("map:resize(16000, 16000)\nfor i = 0, 249999 do layer:set(i % 500 * 32, i // 500 * 32, 1) end"),
            limit);
  EXPECT_EQ(failure("local things = map:add_layer('a', 'objects')\nwhile true do things:add_object{} end"), limit);
}

// Each loop is cancelled once it has said that it has begun. It runs on the test's thread, so it must really end.
TEST_F(Scripts, AnEndlessLoopIsCancelledWhateverCatchesTheError) {
  for (const char* loop :
       {"spin()", "while true do pcall(spin) end", "while true do xpcall(spin, spin) end",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "coroutine.wrap(function() local x <close> = setmetatable({}, {__close = spin}) spin() end)()",
        "table.sort({3, 2, 1}, spin)"}) {
    const auto session = std::make_shared<script::Session>(setting);
    std::thread stopper([&] {
      for (bool begun = false; !begun; std::this_thread::yield())
        session->pass_on({.printed = [&](std::string_view) { begun = true; }});
      session->progress.cancel();
    });
    const Script script{"test.lua", std::string("function spin() print() while true do end end ") + loop};
    EXPECT_THAT(error_from([&] { script::run_in_sandbox(script, *session); }), HasSubstr("cancelled")) << loop;
    stopper.join();
  }
}

TEST_F(Scripts, ACancelledRunGivesNoProject) {
  const auto cancel = [&](std::string_view) { io.progress.cancel(); };
  EXPECT_THROW(run_script({"test.lua", "print() while true do end"}, setting, {cancel, cancel}, io.progress),
               Cancelled);
}

TEST_F(Scripts, TheMazeExampleJoinsEveryRoom) {
  setting = {project_from(Picture(11, std::string(21, '.'))), ground, {}, TileRef{sheet, 5}};
  const Project made = run(read_script(":/maze.lua"));
  const Grid<Cell>& cells = find_layer(made, ground)->tiles()->cells;
  constexpr int open = 10 * 5 * 2 - 1;  // The rooms, and the doors of a tree that spans them.
  EXPECT_EQ(count_values(flood_region(cells, made.maps[0]->bounds, {1, 1})), open);
  EXPECT_EQ(count_values(cells), 21 * 11 - open);
  EXPECT_EQ(cells.at({}), Cell(0, 5));
}

TEST_F(Scripts, TheObjectsExampleLeavesEachTileWhereItWasDrawn) {
  setting.brush = TileRef{sheet, 2};
  const Project made = run(read_script(":/tiles_to_objects.lua"));
  EXPECT_EQ(picture_of(made), (Picture{"11.", "1.."}));
  const std::vector<ListedObject> objects = objects_of(made, *made.maps[0]);
  ASSERT_EQ(objects.size(), 2);
  EXPECT_EQ(std::tuple(objects[1].object->position(), objects[1].object->width, objects[1].object->tile),
            std::tuple(ObjectPoint{32, 32}, 16, setting.brush));
  EXPECT_EQ(said, "2 tiles are now objects.\n");
}

TEST_F(Scripts, TheTextExampleIsAnExportFormat) {
  edit_tileset(setting.project, sheet).tiles[2].properties["letter"] = std::string("#");
  EXPECT_EQ(io.text(setting.project, "script", {{"script", ":/text_rows.lua"}, {"first", "1"}}),
            "a = 2\n# = 3\n\naa#\na.#\n");
}

TEST_F(Scripts, ASavedExportRunsItsScriptOnlyOnceTheUserHasSaidSo) {
  write_file(folder / "size.lua", "\xEF\xBB\xBFwrite(string.pack('<I2', map.width))");
  setting.project.exports = {{.format = "script", .path = folder / "level.txt", .script = folder / "size.lua"}};
  io.write(setting.project, "project", folder / "level.json");
  EXPECT_THAT(read_file(folder / "level.json"), HasSubstr(R"("script": "size.lua")"));
  const Project project = io.read(folder / "level.json");
  ExportPermission permission{ExportRecords(folder / "records"), folder / "level.json", {folder / "size.lua"}, true};
  const auto write = [&] { return write_targets(project, project.exports, permission, io.context()); };
  EXPECT_THAT(write().unasked_scripts, testing::ElementsAre(folder / "size.lua"));
  EXPECT_FALSE(exists(folder / "level.txt"));
  permission.granted = {leave_to_run(folder / "size.lua")};
  write();
  EXPECT_EQ(read_file(folder / "level.txt"), std::string("\3\0", 2));
  permission.granted = {};
  EXPECT_THAT(write().unchanged, testing::SizeIs(1));

  const ExportTarget sly{"script", folder / "other.txt", {{"script", {to_text(folder / "size.lua")}}}};
  EXPECT_THAT(error_from([&] { write_targets(project, {sly}, permission, io.context()); }),
              HasSubstr("choose the script"));
}

}  // namespace
}  // namespace tilewright
