#include <gmock/gmock.h>
#include <unistd.h>

#include <bit>
#include <sstream>

#include "core/base/hash.hpp"
#include "core/base/image_file.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/tilesets.hpp"
#include "core/render/compositor.hpp"
#include "tests/support/everything.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

class WebPage : public testing::Test {
 protected:
  void SetUp() override {
    if (exit_status_of("command -v chromium >/dev/null") != 0) GTEST_SKIP() << "chromium is not installed";
  }

  // Runs `script` as the page's `setup`, on a canvas of `size`, and returns what it passed to `say`.
  std::string run(const Project& project, Size size, const std::string& script) {
    const std::string test = fmt::format(R"(<script>const shipped = setup; setup = (game) => {{
      const result = document.body.appendChild(document.createElement("samp"));
      const say = (...values) => result.append(values.join(" ") + ";");
      game.canvas.style = "flex: none; width: {}px; height: {}px";
      game.fit();
      requestAnimationFrame = () => 0;
      try {{ {} }} catch (error) {{ say(error); }}
    }};</script>)",
                                         size.width, size.height, script);
    write_file(folder / "page.html", io.text(project, "html") + test);
    const std::string command = fmt::format(
        "cd '{}' && chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync {} --user-data-dir=profile --virtual-time-budget=5000 "
        "--dump-dom \"file://$PWD/page.html\" >dom.html 2>log",
        to_text(folder.path()), geteuid() == 0 ? "--no-sandbox" : "");
    EXPECT_EQ(exit_status_of(command), 0) << read_file(folder / "log");
    const std::string dom = read_file(folder / "dom.html");
    const std::size_t start = dom.rfind("<samp>");
    return start == std::string::npos ? "setup did not run" : dom.substr(start + 6, dom.rfind("</samp>") - start - 6);
  }

  TemporaryFolder folder;
  Io io;
};

// Every flip and alignment, half-transparent layers, clipping, art larger than its cell, and a tile with no art.
Project busy_project(const Path& sheet_path) {
  auto random = [step = 0U]() mutable { return scramble(1, step++); };
  Image sheet({80, 90});
  for (int i = 0; i < 80 * 90; ++i) sheet[{i % 80, i / 80}] = random() % 3 == 0 ? 0 : 0xFF000000 | random();
  write_image(sheet_path, sheet);
  const Picture blank(9, std::string(11, '.'));
  Project project = project_from(Picture(9, std::string(11, '3')));
  project.numbering = {1, 0};
  const TilesetId tall = add_tileset(project, tileset_for_sheet(sheet_path, sheet.size(), {{23, 41}, 1, 2}));
  for (int place = 0; place < 10; ++place) {
    const LayerRef ref = add_layer_from(project, "layer", blank);
    edit_layer(project, ref).style = {place != 9, place % 4 == 1 ? 0.6 : 1};
    TileLayer& tiles = edit_tiles(project, ref);
    tiles.tilesets.push_back({tall});
    tiles.alignment = static_cast<Anchor>(place % 9);
    tiles.clip = place == 4;
    for (int flips = 0; flips < 8; ++flips) {
      tiles.cells.set({static_cast<int>(random() % 11), static_cast<int>(random() % 9)}, Cell(1, random() % 7, flips));
    }
  }
  return project;
}

constexpr const char* say_picture = R"(
    game.chunkSize = 40;
    game.draw();
    const { data } = game.context.getImageData(0, 0, game.canvas.width, game.canvas.height);
    say(new Uint32Array(data.buffer).join(" "), "");)";

// How many pixels differ by more than the two ways of blending can round.
int pixels_off(const Image& expected, std::istream& drawn) {
  int off = 0;
  for (const Pixel pixel : expected.pixels()) {
    std::uint32_t bytes = 0;
    if (!(drawn >> bytes)) return static_cast<int>(expected.size().area());
    const Pixel found = to_pixel(std::bit_cast<Color>(bytes));
    off += std::ranges::any_of(std::array{0, 8, 16, 24}, [&](int shift) {
      return std::abs(static_cast<int>(found >> shift & 255) - static_cast<int>(pixel >> shift & 255)) > 3;
    });
  }
  drawn.ignore(2);
  return off;
}

TEST_F(WebPage, DrawsWhatThePngExportDrawsAcrossChunkBorders) {
  const Project project = busy_project(folder / "tall.png");
  io.write(project, "png", folder / "map.png");
  const Image expected = read_image(folder / "map.png");
  std::istringstream drawn(run(project, expected.size(), say_picture));
  EXPECT_EQ(pixels_off(expected, drawn), 0) << drawn.str().substr(0, 200);
}

TEST_F(WebPage, DrawsAndFindsTheSameCellsAsTheEditorOnEveryProjection) {
  for (const MapGeometry& geometry : std::initializer_list<MapGeometry>{
           {.orientation = Orientation::isometric, .infinite = true, .nominal_size = {3, 5}},
           {.orientation = Orientation::staggered, .stagger_index = StaggerIndex::even},
           {.orientation = Orientation::hexagonal, .stagger_axis = StaggerAxis::x, .hex_side = 6, .infinite = true},
           {.orientation = Orientation::oblique, .render_order = RenderOrder::left_up, .skew_x = 5, .skew_y = -3}}) {
    SCOPED_TRACE(orientation_names[static_cast<int>(geometry.orientation)]);
    Project project = busy_project(folder / "tall.png");
    Map& map = edit_map(project, ground.map);
    map.geometry = geometry;
    if (geometry.infinite) edit_tiles(project, ground).cells.set({-3, -1}, Cell(0, 1));
    fit_bounds(map);
    io.write(project, "png", folder / "map.png");
    const Image expected = read_image(folder / "map.png");
    std::istringstream drawn(run(project, expected.size(), std::string(say_picture) + R"(
      for (let i = 0; i < 300; i++) {
        const { column, row } = game.cellAt({x: i % 20 * 7.13 + 0.21, y: Math.floor(i / 20) * 5.37 + 0.13}, "ground");
        result.append(`${column + game.map.firstColumn} ${row + game.map.firstRow} `);
      })"));
    // The browser smooths the edges of art that is turned by 60 degrees.
    EXPECT_LE(pixels_off(expected, drawn),
              geometry.orientation == Orientation::hexagonal ? expected.size().area() / 100 : 0);
    for (int i = 0; i < 300; ++i) {
      CellPoint cell;
      ASSERT_TRUE(drawn >> cell.x >> cell.y);
      const int row = i / 20;
      ASSERT_EQ(cell, Projection(map).cell_at({i % 20 * 7.13 + 0.21, row * 5.37 + 0.13}));
    }
  }
}

TEST_F(WebPage, DrawsGroupsImagesObjectsParallaxAndAnimationsAsTheCanvasDoes) {
  Image sky({8, 8}, 0x80402060);
  sky[{2, 3}] = 0xFF00FF00;
  write_image(folder / "sky.png", sky);
  Project project = project_with_everything(folder.path());
  edit_map(project, ground.map).bounds = {0, 0, 4, 4};
  const LayerRef crowd{ground.map, insert_layer(project, ground, {.name = "crowd", .content = ObjectLayer{}})};
  add_objects(
      project, crowd,
      {{.figure = Figure::tile, .x = 20, .y = 50, .width = 32, .height = 32, .tile = TileRef{TilesetId{1}, 5}},
       {.figure = Figure::tile, .x = 8, .y = 30, .rotation = 90, .opacity = 0.5, .tile = TileRef{TilesetId{1}, 9}}});
  const Image expected =
      Compositor(io.images).draw(project, *project.maps[0], 0, {-8, -8, 72, 72},
                                 {.shapes = false, .values = false, .time = 150, .eye = WorldPoint{32, 32}});
  std::istringstream drawn(run(project, expected.size(), std::string(R"(
    game.chunkSize = 40;
    game.camera = {x: 32, y: 32, zoom: 1};
    game.draw();
    game.time = 150;)") + say_picture));
  EXPECT_LE(pixels_off(expected, drawn), 8) << drawn.str().substr(0, 200);
}

TEST_F(WebPage, GivesObjectsAndValuesAsDataAndDrawsFlamesInEveryFrame) {
  Project project = project_with_everything(folder.path());
  project.tilesets[0].edit().tiles[2].properties = {{"particles", true}};
  EXPECT_EQ(run(project, {64, 64}, R"(
    const values = game.map.layers.find((layer) => layer.kind === "values");
    say(game.objects().length, game.objects("chest")[0].properties.gold, game.tileAt({x: 20, y: 4}, values).number, game.tile(values, 0, 0));
    const picture = (time) => { game.time = time; game.draw(); return game.canvas.toDataURL(); };
    say(picture(0) === picture(50));
    shipped(game);
    say(picture(60) === picture(90));)"),
            "4 5 1 ;true;false;");
}

TEST_F(WebPage, LooksUpTilesRunsHooksAndKeepsItsLimits) {
  Project project = project_from({"1122", "1.22", "3333"});
  edit_layer(project, ground).name = "</script><!--";
  project.tilesets[0].edit().tiles[2] = {.name = "wall", .properties = {{"solid", true}}};
  EXPECT_EQ(run(project, {64, 48}, R"(
    const layer = "<" + "/script><" + "!--";
    const wall = game.tileAt({x: 32, y: 31}, layer);
    say("tile", wall.number, wall.name, wall.properties.solid, game.tilesAt({x: 20, y: 20}).length);
    say("solid", ...game.rectangles().flatMap(Object.values), game.rectangles(layer, {x: 0, y: 0, width: 9, height: 9}).length);
    let calls = "";
    const letters = {beforeFrame: "F", afterFrame: "f", beforeChunk: "C", afterChunk: "c", beforeTile: "T", afterTile: "t"};
    for (const [hook, letter] of Object.entries(letters)) game.hooks[hook] = () => { calls += letter; };
    const frame = () => { calls = ""; game.draw(); say(calls); };
    game.chunkSize = 32;
    frame();
    frame();
    game.setTile(layer, 0, 2, game.map.empty);
    frame();
    game.cacheSize = 3;
    game.draw();
    say("cache", game.chunks.size);
    game.zoomAt(1000, 0, 0);
    say("zoom", game.camera.zoom);
    Object.assign(game, {clamp: true, minZoom: 2, camera: {x: -500, y: 500, zoom: 0.01}, cacheSize: 9, chunkBorder: 0});
    game.redraw();
    game.draw();
    say("camera", ...Object.values(game.camera), "chunks", game.chunks.size);
    game.chunkBorder = 1;
    game.draw();
    say("chunks", game.chunks.size);)"),
            "tile 2 wall true 0;solid 32 0 32 32 0;FCTtTtTtcCTtTtTtTtcCTtTtcCTtTtcf;Ff;FCTtcf;cache 3;zoom 32;"
            "camera 16 36 2 chunks 2;chunks 4;");
}

TEST_F(WebPage, ADragPansTheWheelZoomsAtThePointerAndTheReadOutFollowsIt) {
  EXPECT_EQ(run(project_from({"1234", "5678"}), {64, 32}, R"(
    const point = (type, clientX) =>
      game.canvas.dispatchEvent(new PointerEvent(type, {pointerId: 1, clientX, clientY: 16}));
    point("pointerdown", 40);
    point("pointermove", 24);
    say(game.camera.x, ...element("readout").textContent.match(/[0-9]+/g));
    game.canvas.dispatchEvent(new WheelEvent("wheel", {deltaY: -400, clientX: 0, clientY: 16}));
    say(game.camera.zoom, game.screenToWorld(0, 16).x);)"),
            "48 2 1 7;2 16;");
}

}  // namespace
}  // namespace tilewright
