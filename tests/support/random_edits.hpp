#pragma once

#include "tests/support/painter.hpp"

namespace tilewright {

// Inside a property test: one edit of any kind, which may throw an `Error` as it would for a user.
void edit_at_random(Painter& painter);

}  // namespace tilewright
