// The date and time that a chat app writes by a message. They are known by their shape, so that any locale will do.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace qalaa {

struct Stamp {
  // The line without it: after a leading stamp the sender and the message, and before a closing one the sender.
  std::string_view rest;
  bool dated = false;  // A time alone may have been typed by hand.
};

// Quick, and false for nearly every line of a plain score sheet.
bool may_have_stamp(std::string_view line);

// As in WhatsApp's "14/03/2026, 18:22 - Amal: …" and "[6:22 pm, 14/3/2026] Amal: …".
std::optional<Stamp> leading_stamp(std::string_view line);

// As in Telegram's "Amal, [14.03.2026 18:22]" and Discord's "Amal — Today at 6:22 PM".
std::optional<Stamp> closing_stamp(std::string_view line);

}  // namespace qalaa
