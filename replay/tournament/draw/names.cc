#include "replay/tournament/draw/names.h"

#include "replay/formats/text/tokens.h"

namespace qalaa {

std::string name_key(std::string_view name) {
  std::string key = folded_key(name);
  if (key.empty()) key = name;
  return key;
}

std::size_t Aliases::add(const Decision& decision) {
  // A new name leads to the old one, so that a player keeps their key.
  const bool renames = decision.type == Decision::Type::Rename;
  if (renames) renamed_.push_back(decision.same_as);
  const std::string key = name_key(renames ? decision.same_as : decision.player);
  const std::string end = shortened_to_end(name_key(renames ? decision.player : decision.same_as));
  // Saying again what is already so, in either direction, is no contradiction.
  if (shortened_to_end(key) == end) return 0;
  const auto [earlier, added] = links_.try_emplace(key, Link{end, decision.serial});
  return added ? 0 : earlier->second.serial;
}

void Aliases::shorten_chains() {
  for (const auto& [key, link] : links_) shortened_to_end(key);
  for (const std::string& name : renamed_) new_names_[player_key(name)] = name;
}

std::string Aliases::player_key(std::string_view name) const {
  std::string key = name_key(name);
  if (const auto link = links_.find(key); link != links_.end()) key = link->second.to;
  return key;
}

std::string Aliases::new_name(std::string_view name) const {
  const auto found = new_names_.empty() ? new_names_.end() : new_names_.find(player_key(name));
  return found == new_names_.end() ? "" : found->second;
}

std::string Aliases::shortened_to_end(const std::string& key) {
  std::vector<Link*> chain;
  for (auto link = links_.find(key); link != links_.end(); link = links_.find(link->second.to))
    chain.push_back(&link->second);
  std::string end = chain.empty() ? key : chain.back()->to;
  for (Link* link : chain) link->to = end;
  return end;
}

}  // namespace qalaa
