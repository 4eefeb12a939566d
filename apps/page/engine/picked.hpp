#pragma once

#include "classroom/entry.hpp"
#include "engine/value.hpp"

namespace gridlore::page {

/// A file or a folder that the user chose: `Picked` in src/teach/picked.ts. Nothing is read until
/// it is asked for, so a film in a class's folder costs nothing.
[[nodiscard]] classroom::Entry entry_of(const Value& picked);

/// A `Message` of src/engine/values.ts.
[[nodiscard]] Message message_in(const Value& words);

}  // namespace gridlore::page
