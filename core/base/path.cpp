#include "core/base/path.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/characters.hpp"
#include "core/base/text.hpp"

namespace tilewright {

Path to_path(std::string_view text) { return {std::u8string(text.begin(), text.end())}; }

std::string to_text(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path real_path(const Path& path) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(path, error);
  const Path real = std::filesystem::weakly_canonical(absolute, error);
  return error ? absolute : real;
}

Path folder_of(const Path& file) { return file.empty() ? real_path(".") : real_path(file).parent_path(); }

Path resolve_reference(const Path& folder, std::string_view reference) {
  if (reference.empty()) return {};
  // An address, or one of the resources inside Tiled, is not in any folder.
  if (reference.starts_with(":/") || reference.find("://") != std::string_view::npos) return to_path(reference);
  std::string text(reference);
  std::ranges::replace(text, '\\', '/');
  return (folder / to_path(text)).lexically_normal();
}

std::string make_reference(const Path& folder, const Path& target) {
  if (target.is_absolute()) return to_text(target.lexically_proximate(folder));
  // As it was given: the portable form would merge the slashes of an address.
  const std::u8string text = target.u8string();
  return {text.begin(), text.end()};
}

Path unused_path(const Path& wanted) {
  const auto file = [&](const std::string& stem) {
    return wanted.parent_path() / to_path(stem + to_text(wanted.extension()));
  };
  const auto taken = [&](const std::string& stem) {
    std::error_code ignored;
    return std::filesystem::exists(file(stem), ignored);
  };
  return file(unused_name(to_text(wanted.stem()), taken, "_"));
}

std::string extension_of(const Path& path) { return lower_case(to_text(path.extension())); }

std::string file_name_part(std::string_view name) {
  constexpr std::size_t longest = 100;
  std::string part;
  for (const char c : name) {
    if (part.size() >= longest && (c & 0xC0) != 0x80) break;
    part += is_word(c) || c == '-' || (c & 0x80) != 0 ? c : '_';
  }
  return part.empty() ? "layer" : part;
}

Path named_after(const Path& file, std::string_view name) {
  return file.parent_path() / to_path(fmt::format("{}_{}{}", to_text(file.stem()), name, to_text(file.extension())));
}

Path image_beside(const Path& file, std::string_view name) {
  return folder_of(file) / to_path(fmt::format("{}{}{}.png", to_text(file.stem()), file.empty() ? "" : "_", name));
}

}  // namespace tilewright
