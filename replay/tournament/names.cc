#include "replay/tournament/names.h"

#include "replay/formats/text/tokens.h"

namespace qalaa {

std::string name_key(std::string_view name) {
  std::string key = folded_key(name);
  if (key.empty()) key = name;
  return key;
}

const Decision* Aliases::add(const Decision& alias) {
  const std::string key = name_key(alias.player);
  const std::string end = shortened_to_end(name_key(alias.same_as));
  // Saying again what is already so, in either direction, is no contradiction.
  if (shortened_to_end(key) == end) return nullptr;
  const auto [earlier, added] = links_.try_emplace(key, Link{end, &alias});
  return added ? nullptr : earlier->second.decision;
}

void Aliases::shorten_chains() {
  for (const auto& [key, link] : links_) shortened_to_end(key);
}

std::string Aliases::player_key(std::string_view name) const {
  std::string key = name_key(name);
  if (const auto link = links_.find(key); link != links_.end()) key = link->second.to;
  return key;
}

const Decision* Aliases::renaming(std::string_view name) const {
  const auto link = links_.find(name_key(name));
  return link == links_.end() ? nullptr : link->second.decision;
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
