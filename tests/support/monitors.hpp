#pragma once

#include <gtest/gtest.h>

#include <atomic>
#include <functional>

#include "gridlore/base/monitor.hpp"

namespace gridlore::test {

/// Stops `call` at its first report of that work, and at its second, which is in the midst of it.
inline void expect_stoppable(Work work, const std::function<void(const Monitor&)>& call) {
  for (const int stop_at : {1, 2}) {
    std::atomic<int> reports = 0;
    const Monitor monitor([&](const Progress& progress) {
      if (progress.total > 0) {
        EXPECT_LE(progress.done, progress.total);
      }
      return progress.work != work || ++reports < stop_at;
    });
    EXPECT_THROW(call(monitor), Stopped)
        << "work " << static_cast<int>(work) << ", report " << stop_at;
  }
}

}  // namespace gridlore::test
