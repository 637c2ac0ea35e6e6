#include "core/formats/arrays/read/source_cursor.hpp"

#include <nlohmann/json.hpp>

#include "core/base/characters.hpp"

namespace tilewright {

void SourceCursor::skip_spaces() {
  for (; is_space(peek()); ++at) new_line = new_line || peek() == '\n' || peek() == '\r';
}

void SourceCursor::skip_blank() {
  do {
    skip_spaces();
  } while (take_comment());
}

std::optional<std::string_view> SourceCursor::take_comment() {
  const char first = peek();
  if (first != '/' && first != '#' && first != '"' && first != '\'' && (first != '-' || peek(1) != '-')) {
    return std::nullopt;
  }
  using Marks = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Marks, 7> kinds{
      {{"/*", "*/"}, {"--[[", "]]"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"//", ""}, {"--", ""}, {"#", ""}}};
  for (const auto& [open, close] : kinds) {
    if (!sees(open) || sees("#define")) continue;
    const std::size_t start = at + open.size();
    const std::size_t end =
        std::min(text.size(), close.empty() ? text.find_first_of("\r\n", start) : text.find(close, start));
    at = std::min(text.size(), end + close.size());
    return text.substr(start, end - start);
  }
  return std::nullopt;
}

std::optional<std::string> SourceCursor::take_string() {
  const char quote = peek();
  // An apostrophe in prose, or a Rust lifetime, starts no string.
  const bool is_apostrophe = quote == '\'' && at > 0 && (is_word(text[at - 1]) || text[at - 1] == '&');
  if ((quote != '"' && quote != '\'') || is_apostrophe) return std::nullopt;
  std::size_t length = 1;
  for (; peek(length) != quote; length += peek(length) == '\\' ? 2 : 1) {
    if (peek(length) != '\n' && peek(length) != '\0') continue;
    at = std::min(text.size(), at + length);  // Never closed, so the rest of the line is not code.
    return std::string();
  }
  const std::string_view literal = text.substr(at, length + 1);
  at += literal.size();
  if (literal.find('\\') != std::string_view::npos) {
    if (const auto json = nlohmann::json::parse(literal, nullptr, false); json.is_string())
      return json.get<std::string>();
  }
  return std::string(literal.substr(1, length - 1));
}

std::string_view SourceCursor::take_word() {
  const std::size_t start = at;
  if (is_digit(peek())) return {};
  while (is_word(peek()) || peek() == '$' || (peek() & 0x80) != 0) ++at;
  return text.substr(start, at - start);
}

std::string_view SourceCursor::take_number() {
  const std::size_t start = at;
  if (!is_digit(peek(peek() == '-' || peek() == '+' ? 1 : 0))) return {};
  do {
    ++at;
  } while (is_word(peek()) || peek() == '.' || (peek() == '+' && (text[at - 1] | 0x20) == 'e'));
  return text.substr(start, at - start);
}

}  // namespace tilewright
