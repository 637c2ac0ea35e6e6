#include "core/formats/tiled/cells.hpp"

#include <libdeflate.h>
#include <zstd.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

#include "core/base/base64.hpp"
#include "core/base/characters.hpp"
#include "core/base/inflate.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/model/map.hpp"

namespace tilewright::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's bytes are copied as they are");

std::optional<std::string> from_zstd(std::string_view packed, std::size_t most) {
  // No stream grows more than this, so a few bytes cannot claim a great deal of memory.
  constexpr std::size_t most_growth = 40'000;
  std::string plain(std::min(most, packed.size() * most_growth), '\0');
  const std::size_t made = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
  if (ZSTD_isError(made) != 0) return std::nullopt;
  plain.resize(made);
  return plain;
}

// Tiled takes zlib's wrapping and gzip's under either name.
std::string decompressed(std::string bytes, Encoding encoding, std::size_t size) {
  if (encoding == Encoding::base64) return bytes;
  std::optional<std::string> plain = encoding == Encoding::zstd ? from_zstd(bytes, size) : inflated(bytes, size);
  if (!plain) throw Error("the compressed cells are damaged, or more than the layer holds");
  return std::move(*plain);
}

std::string compressed(std::string_view bytes, Encoding encoding, int level) {
  std::string packed;
  if (encoding == Encoding::zstd) {
    packed.resize(ZSTD_compressBound(bytes.size()));
    packed.resize(
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level < 0 ? 3 : std::min(level, 19)));
    return packed;
  }
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> state(
      libdeflate_alloc_compressor(level < 0 ? 4 : std::clamp(level, 1, 9)), libdeflate_free_compressor);
  packed.resize(libdeflate_gzip_compress_bound(state.get(), bytes.size()));
  const auto run = encoding == Encoding::gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
  packed.resize(run(state.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

// Numbers between commas, white space and JSON's brackets.
class NumberText {
 public:
  explicit NumberText(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  // Returns how many there were, which is fewer than the row holds only at the end.
  std::size_t read(GidRow row) {
    const char* at = at_;
    std::size_t count = 0;
    for (; count < row.size(); ++count) {
      // Most cells of most layers are empty.
      for (; count + 4 < row.size() && end_ - at > 8 && std::memcmp(at, ",0,0,0,0,", 9) == 0; at += 8, count += 4)
        std::fill_n(&row[count], 4, 0);
      while (at != end_ && !is_digit(*at)) {
        if (*at != ',' && static_cast<unsigned char>(*at) > ' ' && *at != '[' && *at != ']') break;
        ++at;
      }
      if (at == end_) break;
      const char* start = at;
      std::uint64_t value = 0;
      for (; at != end_ && is_digit(*at); ++at) value = value * 10 + static_cast<unsigned>(*at - '0');
      row[count] = static_cast<std::uint32_t>(value);
      if (at == start || value > UINT32_MAX || at - start > 12 || (at != end_ && *at == '.')) {
        at_ = start;
        row[count] = read_unusual();
        at = at_;
      }
    }
    at_ = at;
    return count;
  }

 private:
  // Scripts write 3.0 for 3, and a flipped tile as a signed number. A small negative one is nobody's tile.
  std::uint32_t read_unusual() {
    double value = 0;
    const std::from_chars_result result = std::from_chars(at_, end_, value);
    const bool fits = (value >= 0 && value <= UINT32_MAX) || (value >= INT32_MIN && value <= -0x08000000);
    if (result.ec != std::errc{} || !fits || value != std::floor(value)) fail(at_);
    at_ = result.ptr;
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
  }

  [[noreturn]] void fail(const char* at) const {
    const std::string_view rest(at, std::min<std::size_t>(end_ - at, 20));
    throw Error("\"{}\" is not a tile id", rest.substr(0, rest.find_first_of(",\r\n")));
  }

  const char* at_;
  const char* end_;
};

void write_text(Sink& sink, Syntax syntax, Size size, const std::function<void(int, GidRow)>& fill_row) {
  std::vector<std::uint32_t> row(size.width);
  sink.write(syntax == Syntax::json ? "[\n" : "\n");
  for (int y = 0; y < size.height; ++y) {
    fill_row(y, row);
    sink.write_numbers<std::uint32_t>(row);
    sink.write(y + 1 < size.height ? ",\n" : "\n");
  }
  if (syntax == Syntax::json) sink.write(']');
}

}  // namespace

void CellCount::add(Size size, bool packed) {
  all_ += size.area();
  check_project_cells(all_);
  if (!packed) return;
  packed_ += size.area();
  largest_packed_ = std::max(largest_packed_, size.area());
}

void CellCount::check_packed(std::size_t bytes) {
  bytes_ += static_cast<std::int64_t>(bytes);
  if (packed_ * 4 <= bytes_ * limits::plain_packing) return;
  if (largest_packed_ > limits::packed_layer_cells || packed_ > limits::packed_cells) {
    throw Error(
        "the compressed cells are past the limit of {} MiB decompressed in a layer, and {} MiB in all, for a file that "
        "unpacks to more than {} times its size",
        limits::packed_layer_cells >> 18, limits::packed_cells >> 18, limits::plain_packing);
  }
}

Encoding read_encoding(Reading& data) {
  constexpr std::array<std::string_view, 3> encodings{"", "csv", "base64"};
  constexpr std::array<std::string_view, 4> compressions{"", "zlib", "gzip", "zstd"};
  int encoding = 0;
  int compression = 0;
  data.choice("encoding", encoding, encodings);
  data.choice("compression", compression, compressions);
  if (encoding < 2) return encoding == 0 ? Encoding::xml : Encoding::csv;
  return static_cast<Encoding>(static_cast<int>(Encoding::base64) + compression);
}

void write_encoding(Writing& data, Encoding encoding) {
  if (encoding != Encoding::xml) data.always("encoding", encoding == Encoding::csv ? "csv" : "base64");
  if (encoding > Encoding::base64) data.choice("compression", encoding, encoding_names);
}

void read_cells(const Reading& holder, Encoding encoding, Size size, const std::function<void(GidRow)>& take_row) {
  const pugi::xml_attribute kept = holder.node().attribute(cells_attribute);
  const std::string_view text = kept ? holder.tree().cell_texts[kept.as_uint()] : holder.node().text().get();
  if (kept && holder.tree().syntax == Syntax::json) encoding = Encoding::csv;
  const std::string bytes = encoding >= Encoding::base64
                                ? decompressed(from_base64(text), encoding, static_cast<std::size_t>(size.area()) * 4)
                                : "";
  std::string_view unread = bytes;
  NumberText numbers(text);
  pugi::xml_node tile = holder.node().child("tile");
  const auto read = [&](GidRow row) {
    if (encoding == Encoding::csv) return numbers.read(row);
    std::size_t count = std::min(row.size(), unread.size() / 4);
    if (count > 0) std::memcpy(row.data(), unread.data(), count * 4);
    unread.remove_prefix(count * 4);
    for (; encoding == Encoding::xml && tile && count < row.size(); tile = tile.next_sibling("tile"))
      row[count++] = tile.attribute("gid").as_uint();
    return count;
  };
  std::vector<std::uint32_t> row(size.width);
  for (int y = 0; y < size.height; ++y) {
    const std::size_t count = read(row);
    if (count == 0 && y == 0) return;
    if (count < row.size()) {
      throw Error("there are {}, but the layer is {} x {}",
                  counted(std::int64_t{y} * size.width + static_cast<std::int64_t>(count), "cell"), size.width,
                  size.height);
    }
    take_row(row);
  }
  if (read(row) > 0) throw Error("there are more cells than the layer's {} x {}", size.width, size.height);
}

void write_cells(Writing& holder, Encoding encoding, int level, Size size,
                 const std::function<void(int, GidRow)>& fill_row) {
  const Syntax syntax = holder.tree().syntax;
  int depth = 0;
  for (pugi::xml_node above = holder.node(); above != holder.tree().root(); above = above.parent()) ++depth;
  holder.always(cells_attribute, static_cast<int>(holder.tree().cell_writers.size()));
  holder.tree().cell_writers.emplace_back([=, &tree = holder.tree(), indent = std::string(depth, ' ')](Sink& sink) {
    if (encoding == Encoding::csv) return write_text(sink, syntax, size, fill_row);
    std::vector<std::uint32_t> gids(static_cast<std::size_t>(size.area()));
    for (int y = 0; y < size.height; ++y)
      fill_row(y, GidRow(gids).subspan(static_cast<std::size_t>(y) * size.width, size.width));
    if (encoding == Encoding::xml) {
      for (const std::uint32_t gid : gids)
        sink.print("\n{} <tile{}/>", indent, gid == 0 ? "" : fmt::format(" gid=\"{}\"", gid));
      return sink.print("\n{}", indent);
    }
    const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), gids.size() * 4);
    sink.write(syntax == Syntax::json ? "\"" : fmt::format("\n{} ", indent));
    const std::string text =
        encoding == Encoding::base64 ? to_base64(bytes) : to_base64(compressed(bytes, encoding, level));
    tree.cell_bytes += text.size();
    sink.write(text);
    sink.write(syntax == Syntax::json ? "\"" : "\n" + indent);
  });
}

}  // namespace tilewright::tiled
