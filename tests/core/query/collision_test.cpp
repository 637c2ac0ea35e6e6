#include "core/query/collision.hpp"

#include <gmock/gmock.h>

#include "core/base/hash.hpp"
#include "tests/support/files.hpp"
#include "tests/support/maps.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::size_t checked_cover_size(const Mask& mask) {
  Progress progress;
  const std::vector<CellRect> rectangles = fewest_rectangles(mask, progress);
  Mask covered;
  std::int64_t cells = 0;
  for (const CellRect& rectangle : rectangles) {
    covered.fill(rectangle, 1);
    cells += rectangle.size().area();
  }
  EXPECT_TRUE(covered == mask);
  EXPECT_EQ(cells, count_values(mask));
  return rectangles.size();
}

// Bit `8 * y + x` is a cell. The first cell left must be some rectangle's corner, so this tries every one.
int fewest_by_search(std::uint64_t cells, std::unordered_map<std::uint64_t, int>& known) {
  if (cells == 0) return 0;
  if (const auto found = known.find(cells); found != known.end()) return found->second;
  int best = 64;
  std::uint64_t row = 0;
  for (int bit = std::countr_zero(cells); cells >> bit & 1; ++bit) {
    row |= std::uint64_t{1} << bit;
    for (std::uint64_t block = row; (cells & block) == block; block |= block << 8) {
      best = std::min(best, 1 + fewest_by_search(cells & ~block, known));
    }
  }
  return known[cells] = best;
}

TEST(Collision, TheCoverIsExactAndAsSmallAsASearchOfEveryCoverFinds) {
  auto random = [step = 0U]() mutable { return scramble(1, step++); };
  for (int round = 0; round < 600; ++round) {
    Mask mask;
    std::uint64_t cells = 0;
    for (int i = 0; i < 30; ++i) {
      if (static_cast<int>(random() % 100) >= 50 + round % 45) continue;
      mask.set({i % 6 - 3, i / 6 + 29}, 1);
      cells |= std::uint64_t{1} << (i / 6 * 8 + i % 6);
    }
    std::unordered_map<std::uint64_t, int> known;
    ASSERT_EQ(checked_cover_size(mask), fewest_by_search(cells, known)) << std::hex << cells;
  }
}

TEST(Collision, HolesAndDiagonalTouchesAreCovered) {
  const auto count = [](const Picture& rows) {
    const Project project = project_from(rows);
    return checked_cover_size(solid_cells(project, {find_layer(project, ground)}, {}));
  };
  EXPECT_EQ(count({"..", ".."}), 0);
  EXPECT_EQ(count({"111", "1.1", "111"}), 4);
  EXPECT_EQ(count({"1.1", ".1.", "1.1"}), 5);
  EXPECT_EQ(count({"1.1", "111", "1.1"}), 3);
  EXPECT_EQ(count({"1111", "1.11", "11.1", "1111"}), 6);
}

TEST(Collision, LargeNoiseNeedsAsManyRectanglesAsItsMirrorImage) {
  auto random = [step = 0U]() mutable { return scramble(2, step++); };
  Mask mask;
  Mask mirrored;
  for (int i = 0; i < 150 * 150; ++i) {
    if (random() % 10 == 0) continue;
    mask.set({i % 150, i / 150}, 1);
    mirrored.set({i / 150, i % 150}, 1);
  }
  EXPECT_EQ(checked_cover_size(mask), checked_cover_size(mirrored));
}

TEST(Collision, CanBeCancelled) {
  Progress progress;
  progress.cancel();
  EXPECT_THROW(fewest_rectangles(mask_of({0, 0, 4, 4}), progress), Cancelled);
}

Project walls() {
  Project project = project_from({"1123", "4.11"});
  auto& tiles = project.tilesets[0].edit().tiles;
  tiles[1].properties = {{"solid", true}};
  tiles[2].properties = {{"solid", std::int64_t{0}}, {"cost", 1.5}};
  tiles[3].properties = {{"solid", std::string("yes")}};
  return project;
}

TEST(Collision, APropertyAndBoundsChooseTheCells) {
  const Project project = walls();
  Progress progress;
  EXPECT_THAT(collision_rectangles(project, {find_layer(project, ground)}, {"solid", CellRect{1, 0, 9, 1}}, progress),
              ElementsAre(CellRect{1, 0, 2, 1}, CellRect{3, 0, 4, 1}));
}

TEST(Collision, TheFormatUnitesLayersUpToTheLastColumn) {
  Project project = walls();
  add_layer_from(project, "more", {"..1.", "11.."});
  EXPECT_EQ(Io().text(project, "rectangles", {{"field", "solid"}}),
            "[\n  {\"x\": 0, \"y\": 0, \"width\": 4, \"height\": 2}\n]\n");
  EXPECT_EQ(Io().text(project, "rectangles", {{"layer", "more"}, {"bounds", "1, 1, 5, 5"}}),
            "[\n  {\"x\": 1, \"y\": 1, \"width\": 1, \"height\": 1}\n]\n");
}

TEST(Collision, TheFormatExplainsAnUnknownFieldAndBadBounds) {
  const auto error = [](const Options& options) {
    return error_from([&] { Io().text(walls(), "rectangles", options); });
  };
  EXPECT_THAT(error({{"field", "Solid"}}), HasSubstr("the properties are \"cost\", \"solid\""));
  for (const char* bounds : {"1,2,3", "0,0,0,4", "0,0,1,1,1", "0,0,2147483647,1"}) {
    EXPECT_THAT(error({{"bounds", bounds}}), HasSubstr("X,Y,WIDTH,HEIGHT"));
  }
}

}  // namespace
}  // namespace tilewright
