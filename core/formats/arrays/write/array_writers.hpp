#pragma once

#include "core/formats/arrays/syntax.hpp"
#include "core/formats/format.hpp"

namespace tilewright {

void write_source(const WriteRequest& request, const Syntax& syntax);
void write_json_arrays(const WriteRequest& request);
void write_csv(const WriteRequest& request);
void write_binary(const WriteRequest& request);

}  // namespace tilewright
