#include "editor/actions/bindings.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "editor/platform/keys.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

// Lower is better: each jump costs, and less where it lands on the start of a word.
std::optional<int> distance(std::string_view query, std::string_view words) {
  constexpr int never = 1'000'000;
  std::vector<int> costs(words.size() + 1, never);  // Of the query so far, by where its last letter ends.
  costs[0] = 0;
  for (const char letter : query) {
    if (letter == ' ') continue;
    std::vector<int> next(costs.size(), never);
    int best = never;
    for (std::size_t i = 0; i < words.size(); ++i) {
      best = std::min(best, costs[i]);
      if (words[i] == letter) next[i + 1] = std::min(costs[i], best + (i > 0 && words[i - 1] == ' ' ? 1 : 4));
    }
    costs = std::move(next);
  }
  const int cost = std::ranges::min(costs);
  return cost < never ? std::optional(cost) : std::nullopt;
}

}  // namespace

std::vector<std::string> bound_keys(const Action& action, const KeyBindings& bindings) {
  if (const auto own = bindings.find(action.id); own != bindings.end()) return own->second;
  std::vector<std::string> keys;
  for (const std::string_view key : action.keys) {
    const auto has_it = [&](const auto& entry) { return std::ranges::count(entry.second, key) > 0; };
    if (std::ranges::none_of(bindings, has_it)) keys.emplace_back(key);
  }
  return keys;
}

std::string keys_of(const Action& action, const KeyBindings& bindings) {
  return key_words(fmt::format("{}", fmt::join(bound_keys(action, bindings), " or ")));
}

const Action* action_for_chord(std::string_view chord, const KeyBindings& bindings) {
  for (const Action& action : all_actions()) {
    if (std::ranges::count(bound_keys(action, bindings), chord) > 0) return &action;
  }
  return nullptr;
}

void bind_keys(KeyBindings& bindings, const Action& action, const std::vector<std::string>& keys) {
  std::vector<std::string> own;
  for (const std::string& key : keys) {
    for (auto& [id, others] : bindings) std::erase(others, key);
    if (std::ranges::count(own, key) == 0) own.push_back(key);
  }
  bindings[action.id] = own;
  if (std::ranges::equal(own, action.keys)) bindings.erase(action.id);
}

void reset_keys(KeyBindings& bindings, const Action& action) {
  bind_keys(bindings, action, {action.keys.begin(), action.keys.end()});
}

std::string subject_of(const Action& action) { return as_label(action.id.substr(0, action.id.find('.'))); }

std::vector<const Action*> search_actions(std::string_view query) {
  const std::string wanted = lower_case(query);
  std::multimap<std::pair<int, std::size_t>, const Action*> ranked;
  for (const Action& action : all_actions()) {
    std::optional<int> cost = distance(wanted, lower_case(action.label));
    if (const auto with_subject =
            distance(wanted, lower_case(fmt::format("{} {}", subject_of(action), action.label)))) {
      cost = std::min(cost.value_or(*with_subject + 2), *with_subject + 2);
    }
    if (cost) ranked.emplace(std::pair(*cost, query.empty() ? 0 : action.label.size()), &action);
  }
  std::vector<const Action*> found;
  found.reserve(ranked.size());
  for (const auto& entry : ranked) found.push_back(entry.second);
  return found;
}

}  // namespace tilewright
