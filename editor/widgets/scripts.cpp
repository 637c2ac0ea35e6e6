#include "editor/widgets/scripts.hpp"

#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "editor/widgets/frames.hpp"

namespace tilewright {
namespace {

std::set<ImWchar> asked;
std::size_t built = 0;  // How many of them the fonts were built with.

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::vector<FriBidiChar> decoded(std::string_view text) {
  std::vector<FriBidiChar> codes(text.size());
  codes.resize(
      fribidi_charset_to_unicode(FRIBIDI_CHAR_SET_UTF8, text.data(), static_cast<int>(text.size()), codes.data()));
  return codes;
}

std::string in_visual_order(std::string_view line) {
  const std::vector<FriBidiChar> logical = decoded(line);
  if (std::ranges::none_of(logical, [](FriBidiChar code) { return FRIBIDI_IS_RTL(fribidi_get_bidi_type(code)) != 0; }))
    return std::string(line);
  std::vector<FriBidiChar> visual(logical.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_log2vis(logical.data(), static_cast<int>(logical.size()), &direction, visual.data(), nullptr, nullptr,
                      nullptr) == 0)
    return std::string(line);
  std::erase(visual, FRIBIDI_CHAR_FILL);  // Left where two letters became one.
  std::string bytes(visual.size() * 4 + 1, '\0');
  bytes.resize(
      fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, visual.data(), static_cast<int>(visual.size()), bytes.data()));
  return bytes;
}

class Face {
 public:
  Face(std::string_view bytes, int index) {
    if (FT_Init_FreeType(&library_) != 0) return;
    FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes), index, &face_);
  }
  Face(const Face&) = delete;
  Face& operator=(const Face&) = delete;
  ~Face() { FT_Done_FreeType(library_); }

  bool has(ImWchar code) const { return face_ && FT_Get_Char_Index(face_, code) != 0; }
  // In ems. Dear ImGui sizes a font by this. 0 for a font that cannot be scaled.
  float line_height() const {
    if (!face_ || !FT_IS_SCALABLE(face_)) return 0;
    return static_cast<float>(face_->ascender - face_->descender) / static_cast<float>(face_->units_per_EM);
  }

 private:
  FT_Library library_ = nullptr;
  FT_Face face_ = nullptr;
};

// Null if no installed font has the character.
const FcPattern* system_font_with(ImWchar code) {
  static const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> best_first{
      [] {
        FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true:color=false"));
        FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result{};
        FcFontSet* sorted = FcFontSort(nullptr, wanted, FcTrue, nullptr, &result);
        FcPatternDestroy(wanted);
        return sorted;
      }(),
      FcFontSetDestroy};
  for (int i = 0; best_first && i < best_first->nfont; ++i) {
    FcCharSet* characters = nullptr;
    FcPatternGetCharSet(best_first->fonts[i], FC_CHARSET, 0, &characters);
    if (characters && FcCharSetHasChar(characters, code)) return best_first->fonts[i];
  }
  return nullptr;
}

// Its scale is 0 if it cannot be used.
FallbackFont load(const FcPattern& pattern, const Face& main) {
  static std::map<std::string, std::string> files;
  FcChar8* name = nullptr;
  FallbackFont font{.scale = 0};
  if (FcPatternGetString(&pattern, FC_FILE, 0, &name) != FcResultMatch) return font;
  FcPatternGetInteger(&pattern, FC_INDEX, 0, &font.face);
  const auto [file, added] = files.try_emplace(reinterpret_cast<const char*>(name));
  try {
    if (added) file->second = read_file(to_path(file->first));
  } catch (const Error&) {
    return font;
  }
  font.bytes = file->second;
  font.scale = Face(font.bytes, font.face).line_height() / main.line_height();
  return font;
}

}  // namespace

std::string shown_text(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string shown;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    shown += (start > 0 ? "\n" : "") + in_visual_order(line);
    start += line.size() + 1;
  }
  ask_for_glyphs(shown);
  return shown;
}

void ask_for_glyphs(std::string_view text) {
  if (is_ascii(text)) return;
  for (const FriBidiChar code : decoded(text)) {
    const bool is_icon = code >= 0xE000 && code <= 0xF8FF;
    const bool is_built_in = code <= 0xFF || (code >= 0x2010 && code <= 0x2026);
    if (!is_icon && !is_built_in && code < 0xFFFD && asked.insert(static_cast<ImWchar>(code)).second) request_frame();
  }
}

bool glyphs_are_waiting() { return asked.size() != built; }

const std::vector<FallbackFont>& fonts_for_glyphs(std::string_view main_font) {
  static std::vector<FallbackFont> fonts;
  fonts.clear();
  built = asked.size();
  if (asked.empty()) return fonts;
  const Face main(main_font, 0);
  std::map<const FcPattern*, std::vector<ImWchar>> ranges;  // Null for the main font.
  for (const ImWchar code : asked) {
    std::vector<ImWchar>& own = ranges[main.has(code) ? nullptr : system_font_with(code)];
    own.insert(own.end(), {code, code});
  }
  for (auto& [pattern, own] : ranges) {
    FallbackFont font = pattern ? load(*pattern, main) : FallbackFont{main_font};
    font.ranges = std::move(own);
    font.ranges.push_back(0);
    if (font.scale > 0) fonts.push_back(std::move(font));
  }
  return fonts;
}

}  // namespace tilewright
