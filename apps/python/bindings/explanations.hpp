#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <string_view>

#include "bindings/arguments.hpp"
#include "explain/explanation.hpp"
#include "explain/json.hpp"
#include "gridlore/formats/monitored_source.hpp"

// What the exercises and the games share. Their small results reach Python as the JSON that the
// command prints, so the two have the same keys.

namespace gridlore::python {

[[nodiscard]] nb::object parsed(const explain::Json& json);

/// A string, or None.
[[nodiscard]] nb::object words_of(const std::optional<Message>& message, Language language);

/// From the pair (bytes, name) that _given.py makes, which must outlive the result.
[[nodiscard]] MemorySource source_of_text(nb::handle text);

}  // namespace gridlore::python
