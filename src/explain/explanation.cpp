#include "explain/explanation.hpp"

#include "base/prose.hpp"

namespace gridlore::explain {

std::string to_terminal(const Explanation& explanation, const draw::Terminal& terminal) {
  std::string text = draw::to_terminal(explanation.picture, terminal) + '\n' +
                     explanation.picture.title.in(terminal.language) + '\n';
  for (const Message& reason : explanation.reasons) text += wrapped(reason.in(terminal.language));
  return text;
}

}  // namespace gridlore::explain
