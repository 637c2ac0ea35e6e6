#include "core/formats/arrays/write/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/base/characters.hpp"
#include "core/base/text.hpp"
#include "core/base/unicode.hpp"

namespace tilewright {
namespace {

// Control characters, line breaks, and the marks that reorder or hide text.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

std::string escaped(std::uint32_t code, std::string_view bytes, Escapes escapes) {
  if (escapes == Escapes::braced) return fmt::format("\\u{{{:x}}}", code);
  if (escapes == Escapes::utf16 || escapes == Escapes::ascii) {
    if (code < 0x10000) return fmt::format("\\u{:04x}", code);
    return fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
  }
  std::string text;
  for (const unsigned char byte : bytes) {
    text += escapes == Escapes::octal ? fmt::format("\\{:03o}", byte) : fmt::format("\\{:03d}", byte);
  }
  return text;
}

// In lower case, split at punctuation and at the humps of camel case. Western European letters lose their accents.
std::vector<std::string> words_of(std::string_view text) {
  constexpr std::string_view unaccented = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty";
  std::vector<std::string> words;
  char before = ' ';
  while (!text.empty()) {
    const char32_t code = take_letter(text);
    char c = code < 0x80 ? static_cast<char>(code) : ' ';
    if (code >= 0xC0 && code <= 0xFF) c = unaccented[code - 0xC0];
    if (is_letter(c) || is_digit(c)) {
      if (!(is_letter(before) || is_digit(before)) || (is_upper(c) && is_lower(before))) words.emplace_back();
      words.back() += lower_case({&c, 1});
    }
    before = c;
  }
  return words;
}

std::string joined(std::vector<std::string> words, Case style) {
  const auto raise = [](char& c) { c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; };
  for (std::string& word : words) {
    if (style == Case::upper) std::ranges::for_each(word, raise);
    if (style == Case::pascal || (style == Case::camel && &word != words.data())) raise(word.front());
  }
  return fmt::format("{}", fmt::join(words, style == Case::snake || style == Case::upper ? "_" : ""));
}

}  // namespace

std::string string_literal(std::string_view text, Escapes escapes) {
  constexpr std::string_view special = "\"\\\n\r\t";
  std::string literal = "\"";
  while (!text.empty()) {
    const std::string_view rest = text;
    const char32_t code = take_letter(text);
    const std::string_view bytes = code == 0xFFFD ? "\xEF\xBF\xBD" : rest.substr(0, rest.size() - text.size());
    const bool is_markup = rest.starts_with("</") || rest.starts_with("<!") || rest.starts_with("??");
    if (const std::size_t found = special.find(rest.front()); found != std::string_view::npos) {
      literal += {'\\', "\"\\nrt"[found]};
    } else if (is_markup || is_unprintable(code) || (escapes == Escapes::ascii && code >= 0x80)) {
      literal += escaped(code, bytes, escapes);
    } else {
      literal += bytes;
    }
  }
  return literal + '"';
}

bool is_plain_identifier(std::string_view name) {
  return !name.empty() && is_letter(name.front()) && std::ranges::all_of(name, is_word) &&
         name.find("__") == std::string_view::npos;
}

std::string Scope::claim(std::string_view text, Case style, std::string_view noun) {
  std::vector<std::string> words = words_of(text);
  if (words.empty() || is_digit(words.front().front())) words.emplace(words.begin(), noun);
  const std::string wanted = joined(words, style);
  std::string name = is_reserved(wanted) ? wanted + "_" : wanted;
  words.emplace_back();
  while (!claim_as_is(name)) {
    words.back() = std::to_string(++repeats_[wanted] + 1);
    name = joined(words, style);
  }
  return name;
}

bool Scope::claim_as_is(const std::string& name) {
  return is_plain_identifier(name) && !is_reserved(name) && taken_.insert(name).second;
}

bool Scope::is_reserved(std::string_view name) const {
  const bool is_c_type =
      name.ends_with("_t") && (name.find("int") != std::string_view::npos || name.starts_with("char"));
  return is_c_type || name == "wchar_t" || name == "size_t" ||
         fmt::format(" {} ", reserved_).find(fmt::format(" {} ", name)) != std::string::npos;
}

}  // namespace tilewright
