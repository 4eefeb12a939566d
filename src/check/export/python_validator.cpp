#include "base/format.hpp"
#include "check/export/python.hpp"

namespace gridlore::check {
namespace {

constexpr const char* strict_reading = R"py(

def require(condition: bool, expected: str) -> None:
    if not condition:
        print(f"expected {expected}", file=sys.stderr)
        sys.exit(INVALID)


def read_line(pattern: str, expected: str) -> str:
    line = sys.stdin.buffer.readline().decode("ascii", errors="replace")
    require(re.fullmatch(pattern + "\n", line) is not None, expected)
    return line[:-1]


def read_numbers(*ranges: range) -> list[int]:
    """A line with a number from each range: single spaces, no signs, no leading zeros."""
    expected = "a line of numbers: " + ", ".join(f"{r.start} to {r.stop - 1}" for r in ranges)
    line = read_line(" ".join(["(0|[1-9][0-9]{0,9})"] * len(ranges)), expected)
    numbers = [int(word) for word in line.split()]
    require(all(number in allowed for number, allowed in zip(numbers, ranges)), expected)
    return numbers
)py";

constexpr const char* knight_validation = R"py(

def validate() -> None:
    (count,) = read_numbers(range(1, 65))
    for _ in range(count):
        read_line("[a-h][1-8]", "a square from a1 to h8")
)py";

constexpr const char* fifteen_validation = R"py(

def read_position() -> None:
    row = " ".join(["(0[0-9]|1[0-5])"] * 4)
    tiles = {tile for _ in range(4) for tile in read_line(row, "four numbers, 00 to 15").split()}
    require(len(tiles) == 16, "each number from 00 to 15 once")


def validate() -> None:
    read_position()
    read_line("", "an empty line")
    read_position()
)py";

constexpr const char* line_validation = R"py(

def validate() -> None:
    n, m = read_numbers(SIZES, SIZES)
    field = [read_line(f"[01]( [01]){{{m - 1}}}", f"a row of {m} cells").split() for _ in range(n)]
    r0, c0, r1, c1 = read_numbers(range(n), range(m), range(n), range(m))
    both_ways = line_cells((r0, c0), (r1, c1)), line_cells((r1, c1), (r0, c0))
    one, other = ({(r, c) for r, c in cells if field[r][c] == "1"} for cells in both_ways)
    require(bool(one & other) or not one | other, "an answer that does not depend on ties")
)py";

std::string board_validation(const Task& task) {
  std::string code = R"py(

def validate() -> None:
    n, m = read_numbers(SIZES, SIZES)
    rows = [read_line(f"[.#]{{{m}}}", f"a row of {m} cells") for _ in range(n)]
)py";
  if (task.question == Question::legal) return code;

  code += R"py(    filled = {(r, c) for r in range(n) for c in range(m) if rows[r][c] == "#"}
    require(is_legal(filled), "a board that keeps the rules")
)py";
  if (task.question == Question::shot) {
    code += "    read_numbers(range(1, n + 1), range(1, m + 1))\n";
  }
  return python_legality(task.ships) + code;
}

std::string validator_definitions(const Task& task, Index max_size) {
  const std::string sizes = formatted("SIZES = range(1, {} + 1)\n", max_size);
  switch (task.question) {
    case Question::knight: return knight_validation;
    case Question::fifteen: return fifteen_validation;
    case Question::line: return sizes + python_line_cells() + line_validation;
    default: return sizes + board_validation(task);
  }
}

}  // namespace

std::string python_validator(const Task& task, Index max_size) {
  return formatted(R"py(#!/usr/bin/env python3
"""Says by its exit code whether stdin is a test of task {}, to the last byte."""

import re
import sys

VALID, INVALID = 42, 43
{}{}

if __name__ == "__main__":
    validate()
    require(not sys.stdin.buffer.read(1), "the end of the input")
    sys.exit(VALID)
)py",
                   task.name, validator_definitions(task, max_size), strict_reading);
}

}  // namespace gridlore::check
