#pragma once

#include "core/base/hash.hpp"
#include "core/generate/generators.hpp"

// The ways to divide a plot. All reckon in whole numbers, so that a seed means the same on every machine.
namespace tilewright {

using Usually = GeneratorPart::Usually;

Generator landscape_generator();
Generator caves_generator();
Generator rooms_generator();
Generator scatter_generator();

}  // namespace tilewright
