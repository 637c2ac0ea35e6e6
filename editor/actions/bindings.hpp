#pragma once

#include "editor/actions/action.hpp"

namespace tilewright {

// The user's keys for it, or else those of its defaults that the user has given to nothing else.
std::vector<std::string> bound_keys(const Action& action, const KeyBindings& bindings);
// "F or G"
std::string keys_of(const Action& action, const KeyBindings& bindings);
const Action* action_for_chord(std::string_view chord, const KeyBindings& bindings);

// Takes the keys from any other action that has them.
void bind_keys(KeyBindings& bindings, const Action& action, const std::vector<std::string>& keys);
void reset_keys(KeyBindings& bindings, const Action& action);

// The part of the editor that it belongs to, such as "Layer".
std::string subject_of(const Action& action);
// Those whose subject and label hold the letters of `query` in order, best first. With no query, all of them.
std::vector<const Action*> search_actions(std::string_view query);

}  // namespace tilewright
