#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {

// Gives an array back as someone wrote it, with its declaration, comments and spacing, but with the numbers of the one
// array in `fresh`. It is the array of `original` that has that shape and, if several do, that name.
// With `whole`, all the text around it comes too. Nothing if no array fits.
std::optional<std::string> respelled(std::string_view original, std::string_view fresh, std::string_view name,
                                     Value empty, bool whole);

}  // namespace tilewright
