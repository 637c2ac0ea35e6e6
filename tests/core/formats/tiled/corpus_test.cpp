#include <gmock/gmock.h>

#include <set>

#include "core/base/image_file.hpp"
#include "tests/support/files.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

// The share of the pixels drawn in either image that differ by more than 3.
double share_off(const Image& one, const Image& other) {
  if (one.size() != other.size()) return 1;
  double drawn = 0;
  double off = 0;
  for (std::size_t at = 0; at < one.pixels().size(); ++at) {
    const Pixel a = one.pixels()[at];
    const Pixel b = other.pixels()[at];
    const auto differs = [&](int shift) {
      return std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)) > 3;
    };
    drawn += a != 0 || b != 0 ? 1 : 0;
    off += a != b && std::ranges::any_of(std::array{0, 8, 16, 24}, differs) ? 1 : 0;
  }
  return off / std::max(1.0, drawn);
}

struct TiledCorpus : testing::Test {
  void SetUp() override {
    if (!exists(corpus)) GTEST_SKIP() << "the public test files are absent";
  }

  // Relative to `root`.
  static std::vector<std::string> files_in(const Path& root, const std::set<std::string>& extensions) {
    std::vector<std::string> names;
    for (const char* source : {"tiled", "rs-tiled", "pytiled_parser"}) {
      for (const auto& entry : std::filesystem::recursive_directory_iterator(root / source)) {
        if (extensions.contains(extension_of(entry))) names.push_back(to_text(entry.path().lexically_relative(root)));
      }
    }
    return names;
  }

  std::vector<std::string> valid_maps() const {
    std::vector<std::string> names = files_in(corpus, {".tmx", ".tmj", ".json"});
    std::erase_if(names, [&](const std::string& name) {
      return name == invalid ||
             (name.ends_with(".json") && read_file(corpus / name).find("\"layers\"") == std::string::npos);
    });
    return names;
  }

  Image drawn_by_tiled(const Path& map) const {
    const Path picture = folder / "tiled.png";
    const std::string command = fmt::format(
        "QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing '{}' '{}' 2>/dev/null", to_text(map), to_text(picture));
    return exit_status_of(command) == 0 ? read_image(picture) : Image();
  }

  const Path corpus = shared_file("corpus");
  const std::string invalid = "pytiled_parser/layer_tests/unknown_type/map.json";
  TemporaryFolder folder;
};

TEST_F(TiledCorpus, EveryValidFileOpensAndAnInvalidOneGivesItsCause) {
  const std::vector<std::string> names =
      files_in(corpus, {".tmx", ".tmj", ".json", ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project"});
  EXPECT_GT(names.size(), 150);
  for (const std::string& name : names)
    EXPECT_THAT(error_from([&] { Io().read(corpus / name); }), HasSubstr(name == invalid ? "faketype" : "no error"));
}

TEST_F(TiledCorpus, OurPicturesAreTileds) {
  const Path pictures = shared_file("corpus-pictures");
  int compared = 0;
  for (const std::string& name : files_in(pictures, {".png"})) {
    Io io;
    io.write(io.read(corpus / Path(name).replace_extension()), "png", folder / "ours.png", {{"no-objects", "true"}});
    // Art that is missing, or is SVG, has placeholders, and ours are not Tiled's.
    if (std::ranges::any_of(io.warnings,
                            [](const std::string& text) { return text.find("placeholders") != text.npos; }))
      continue;
    EXPECT_LE(share_off(read_image(folder / "ours.png"), read_image(pictures / name)), 0.001) << name;
    ++compared;
  }
  EXPECT_GE(compared, 100);
}

TEST_F(TiledCorpus, TheProjectFileLosesNothing) {
  for (const std::string& name : valid_maps()) {
    Io io;
    const Project project = io.read(corpus / name);
    io.write(project, "project", folder / "project.json");
    EXPECT_TRUE(io.read(folder / "project.json") == project) << name;
  }
}

TEST_F(TiledCorpus, TiledDrawsWhatWeWriteAsItDrawsTheOriginal) {
  int compared = 0;
  for (const std::string& name : valid_maps()) {
    // Tiled 1.8 knows no oblique maps. In JSON, it ignores repeating images and refuses a missing tileset.
    const Image original = drawn_by_tiled(corpus / name);
    if (original.width() == 0) continue;
    const bool same_syntax_only =
        name.ends_with("/tileset_not_found.tmx") || read_file(corpus / name).find("repeatx") != std::string::npos;
    for (const char* format : {"tmx", "tmj"}) {
      if (same_syntax_only && name.ends_with(".tmx") != (std::string_view(format) == "tmx")) continue;
      const Path written = folder / fmt::format("map.{}", format);
      Io io;
      io.write(io.read(corpus / name), format, written);
      EXPECT_LE(share_off(drawn_by_tiled(written), original), 0.001) << name << " as " << format;
      ++compared;
    }
  }
  EXPECT_GE(compared, 270);
}

}  // namespace
}  // namespace tilewright
