#include <gmock/gmock.h>
#include <unistd.h>

#include <sstream>

#include "core/base/hash.hpp"
#include "core/base/image_file.hpp"
#include "core/edit/tilesets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

int shell(const std::string& command) {
  return std::system(command.c_str());  // NOLINT(bugprone-command-processor): the commands are this file's own.
}

class WebPage : public testing::Test {
 protected:
  void SetUp() override {
    if (shell("command -v chromium >/dev/null") != 0) GTEST_SKIP() << "chromium is not installed";
  }

  // Runs `script` as the page's `setup`, on a canvas of `size`, and returns what it passed to `say`.
  std::string run(const Project& project, Size size, const std::string& script) {
    const std::string test = fmt::format(R"(<script>setup = (game) => {{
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
    EXPECT_EQ(shell(command), 0) << read_file(folder / "log");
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

TEST_F(WebPage, DrawsWhatThePngExportDrawsAcrossChunkBorders) {
  const Project project = busy_project(folder / "tall.png");
  io.write(project, "png", folder / "map.png");
  const Image expected = read_image(folder / "map.png");
  std::istringstream drawn(run(project, expected.size(), R"(
    game.chunkSize = 40;
    game.draw();
    say(game.context.getImageData(0, 0, game.canvas.width, game.canvas.height).data.join(" "));)"));
  int worst = 0;
  for (const Pixel pixel : expected.pixels()) {
    const Color color = to_color(pixel);
    for (const int channel : {color.red, color.green, color.blue, color.alpha}) {
      int found = 0;
      ASSERT_TRUE(drawn >> found) << drawn.str().substr(0, 200);
      worst = std::max(worst, std::abs(found - channel));
    }
  }
  EXPECT_LE(worst, 3);  // The two round differently where they blend.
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
