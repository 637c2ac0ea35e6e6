#include "core/base/shared_set.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "tests/support/random.hpp"

namespace tilewright {
namespace {

RC_GTEST_PROP(SharedSet, HoldsWhatAPlainSetWouldAndLeavesItsCopiesAlone, ()) {
  SharedSet<int> set;
  std::set<int> plain;
  for (int step = 0; step < 12; ++step) {
    const SharedSet<int> copy = set;
    const std::set<int> before = plain;
    const std::vector items{any(0, 3), any(0, 3)};
    if (any(0, 3) == 0) {
      set.add(items);
      plain.insert(items.begin(), items.end());
    } else {
      set.toggle(items[0]);
      if (!plain.insert(items[0]).second) plain.erase(items[0]);
    }
    RC_ASSERT(std::ranges::equal(set, plain));
    RC_ASSERT(std::ranges::equal(copy, before));
    RC_ASSERT(set == SharedSet(std::vector(plain.rbegin(), plain.rend())));
    RC_ASSERT(set.contains(items[1]) == plain.contains(items[1]));
  }
}

}  // namespace
}  // namespace tilewright
