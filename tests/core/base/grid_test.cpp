#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/base/grid_algorithms.hpp"
#include "core/base/grid_builder.hpp"

namespace tilewright {
namespace {

using Plain = std::map<std::pair<int, int>, int>;

// Small rectangles around the corners of chunks and pages, on both sides of zero.
CellRect any_rect() {
  const auto coordinate = [] { return *rc::gen::element(-512, 0, 512) + *rc::gen::inRange(0, 80) - 40; };
  const auto side = [] { return *rc::gen::resize(100, rc::gen::inRange(1, 70)); };
  return CellRect::at({coordinate(), coordinate()}, {side(), side()});
}

void edit_at_random(Grid<int>& grid, Plain& plain) {
  for (int edits = *rc::gen::inRange(1, 5); edits > 0; --edits) {
    CellRect area = any_rect();
    const int value = *rc::gen::element(0, 0, 1, 2, 3);
    if (*rc::gen::arbitrary<bool>()) {
      grid.fill(area, value);
    } else {
      area = CellRect::at(area.origin(), {1, 1});
      grid.set(area.origin(), value);
    }
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) plain[{x, y}] = value;
    }
  }
  std::erase_if(plain, [](const auto& entry) { return entry.second == 0; });
}

Plain plain_of(const Grid<int>& grid) {
  Plain plain;
  for_each_value(grid, [&](CellPoint at, int value) { plain[{at.x, at.y}] = value; });
  return plain;
}

RC_GTEST_PROP(Grid, HoldsWhatAPlainMapHoldsAndLeavesItsCopiesAlone, ()) {
  Grid<int> grid;
  Plain plain;
  edit_at_random(grid, plain);
  const Grid<int> copy = grid;
  const Plain copy_plain = plain;
  edit_at_random(grid, plain);
  RC_ASSERT(plain_of(grid) == plain);
  RC_ASSERT(plain_of(copy) == copy_plain);
  RC_ASSERT(grid.empty() == plain.empty());
  RC_ASSERT((grid == copy) == (plain == copy_plain));
}

RC_GTEST_PROP(Grid, ChangedAreasCoverEveryDifference, ()) {
  Grid<int> before;
  Plain plain;
  edit_at_random(before, plain);
  Grid<int> after = before;
  edit_at_random(after, plain);
  const std::vector<CellRect> areas = changed_areas(before, after);
  RC_ASSERT(areas.empty() == (before == after));
  for (const CellRect& area : areas) {
    before.fill(area, 0);
    after.fill(area, 0);
  }
  RC_ASSERT(before == after);
}

RC_GTEST_PROP(Grid, CroppingAndRebuildingFromRowsAgree, ()) {
  Grid<int> grid;
  Plain plain;
  edit_at_random(grid, plain);
  const CellRect area = any_rect();
  const CellPoint offset = *rc::gen::arbitrary<bool>() ? CellPoint{64, -32} : any_rect().origin();
  GridBuilder<int> builder(area.moved(offset));
  std::vector<int> row(area.width());
  for (int y = area.top; y < area.bottom; ++y) {
    grid.read_row({area.left, y}, row);
    for (const int value : row) builder.add(value);
  }
  RC_ASSERT(builder.finish() == cropped(grid, area, offset));
}

TEST(Grid, AFillSharesOneChunkAndAOneCellEditCopiesLittle) {
  Grid<int> grid;
  grid.fill({0, 0, 16384, 16384}, 7);
  EXPECT_EQ(grid.chunk({0, 0}), grid.chunk({16000, 9000}));
  Grid<int> edited = grid;
  edited.set({5000, 5000}, 8);
  EXPECT_LT(edited.bytes_beyond(grid), 32 * 1024);
  EXPECT_THAT(changed_areas(grid, edited), testing::ElementsAre(CellRect{5000, 5000, 5001, 5001}));
}

TEST(Grid, UsedAreaIsTight) {
  Grid<int> grid;
  grid.set({-17, 3}, 1);
  grid.set({33, -1}, 1);
  EXPECT_EQ(used_area(grid), (CellRect{-17, -1, 34, 4}));
}

}  // namespace
}  // namespace tilewright
