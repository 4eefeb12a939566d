#pragma once

#include "cli/context.hpp"
#include "explain/view.hpp"

// Each show() saves the picture for --picture, and prints the JSON for --json or else the text.

namespace gridlore::cli {

/// Whether show() will ask an ExplainedView for its picture.
[[nodiscard]] inline bool is_drawn(const Context& context) {
  return context.wants_picture() || !context.wants_json();
}

void show(const Context& context, const explain::ExplainedView auto& view) {
  if (is_drawn(context)) {
    const Explanation explanation = view.explanation();
    context.save(explanation.picture);
    if (!context.wants_json()) context.console().print(explanation);
  }
  if (context.wants_json()) context.console().print(view.json());
}

void show(const Context& context, const explain::TextView auto& view) {
  if (context.wants_picture()) context.save(view.picture());
  if (context.wants_json()) {
    context.console().print(view.json());
  } else {
    context.console().write(view.text(context.console().language()));
  }
}

}  // namespace gridlore::cli
