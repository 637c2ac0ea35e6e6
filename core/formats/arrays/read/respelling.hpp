#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {

// Not CSV, and not one of our own exports, which say how they count.
bool can_be_respelled(std::string_view original);

// Gives an array back as someone wrote it, with its declaration, comments and spacing, but with the numbers of the one
// array in `fresh`. It is the only array of `original` with that name, or else the only one with none. With `whole`,
// all the text around it comes too. Nothing if its shape or type cannot hold the numbers, or it cannot stand alone.
std::optional<std::string> respelled(std::string_view original, std::string_view fresh, std::string_view name,
                                     Value empty, bool whole);

}  // namespace tilewright
