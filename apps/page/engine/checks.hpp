#pragma once

#include "check/report.hpp"

namespace gridlore::page {

/// The report of the check that driveCheck(), in src/checking/check.ts, last finished in this
/// engine. Throws ErrorCode::limit, saying why, if the program could not be checked in a browser.
[[nodiscard]] check::Report last_report();

}  // namespace gridlore::page
