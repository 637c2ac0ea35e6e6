#pragma once

// Users' text as identifiers and string literals that stay text in any language.

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/formats/arrays/syntax.hpp"

namespace tilewright {

// In double quotes, on one line, and safe inside a line comment or an HTML script element.
std::string string_literal(std::string_view text, Escapes escapes);

// Whether it is an ASCII identifier that no language sets aside by its form.
bool is_plain_identifier(std::string_view name);

// Hands out valid identifiers, no two the same.
class Scope {
 public:
  explicit Scope(std::string_view reserved) : reserved_(reserved) {}

  // The words of `text` in the given case. `noun` goes in front if they do not start with a letter.
  std::string claim(std::string_view text, Case style, std::string_view noun = "tile");
  // Takes `name` exactly, if it is valid and free.
  bool claim_as_is(const std::string& name);

 private:
  bool is_reserved(std::string_view name) const;

  std::string_view reserved_;
  std::set<std::string> taken_;
  std::map<std::string, int> repeats_;
};

}  // namespace tilewright
