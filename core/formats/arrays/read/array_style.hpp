#pragma once

#include <string_view>

#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {

// How someone wrote an array, so that it can be given back the same way.
struct ArrayStyle {
  std::string_view format;  // Empty where the text does not show its language.
  bool flat = false;
  bool operator==(const ArrayStyle&) const = default;
};

// From the start of the line that declares the list to its opening bracket. Empty if no words come before that.
TextSpan declaration_of(std::string_view text, const NumberList& list);

// From the declaration of the text's first array.
ArrayStyle style_of_arrays(std::string_view text);

}  // namespace tilewright
