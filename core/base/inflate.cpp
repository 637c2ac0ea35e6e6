#include "core/base/inflate.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <memory>

namespace tilewright {

std::optional<std::string> inflated(std::string_view packed, std::size_t most) {
  // No stream grows more than this, so a few bytes cannot claim a great deal of memory.
  constexpr std::size_t most_growth = 1'040;
  std::string plain(std::min(most, packed.size() * most_growth), '\0');
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> state(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!state) throw std::bad_alloc();
  const auto run = packed.starts_with("\x1F\x8B") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
  std::size_t made = 0;
  if (run(state.get(), packed.data(), packed.size(), plain.data(), plain.size(), &made) != LIBDEFLATE_SUCCESS)
    return std::nullopt;
  plain.resize(made);
  return plain;
}

}  // namespace tilewright
