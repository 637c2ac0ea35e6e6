#pragma once

#include <rapidcheck.h>

namespace tilewright {

// Inside a property test: any number from `least` to `most`, however small the test's size is.
inline int any(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

}  // namespace tilewright
