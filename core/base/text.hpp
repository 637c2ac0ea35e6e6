#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

// Changes ASCII letters only.
std::string lower_case(std::string_view text);

// With a capital and a full stop, for a message that stands alone.
std::string as_sentence(std::string message);

// Empty parts are left out.
std::vector<std::string_view> split(std::string_view text, char separator);

// Without the white space at its ends, no-break spaces included.
std::string_view trimmed(std::string_view text);

// "line 3, column 14" for a byte offset.
std::string place_in(std::string_view text, std::size_t offset);

// "1 layer", "3 layers".
std::string counted(std::int64_t count, std::string_view noun);

// `wanted`, or the first of "wanted 2", "wanted 3"... that is not taken.
std::string unused_name(const std::string& wanted, const std::function<bool(const std::string&)>& taken,
                        std::string_view separator = " ");

}  // namespace tilewright
