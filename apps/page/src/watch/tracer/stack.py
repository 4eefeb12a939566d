"""The calls that a program has in hand, and their variables."""

from dataclasses import dataclass, field
from itertools import islice
from types import FrameType

from .values import describe, is_data

MOST_VARIABLES = 60
OUTER_CALLS_SURVEYED = 4


def data_in(names: dict[str, object]) -> dict[str, object]:
    return dict(islice((item for item in names.items() if is_data(*item)), MOST_VARIABLES))


def is_nameless(frame: FrameType) -> bool:
    """The module, a lambda or a generator expression. It is shown as a part of its caller."""
    return frame.f_code.co_name.startswith("<")


def label_of(frame: FrameType) -> str:
    """`fill(grid, 2, 3)`: a value where it is short, and else the parameter's name."""
    code = frame.f_code
    arguments = []
    for name in code.co_varnames[: min(code.co_argcount, 8)]:
        text = describe(frame.f_locals.get(name), 20)
        arguments.append(text if len(text) <= 8 else name)
    return f"{code.co_name}({', '.join(arguments)})"


@dataclass
class Call:
    label: str
    frames: list[FrameType] = field(default_factory=list)
    shown: dict[str, str] = field(default_factory=dict)  # Its variables, as last recorded.

    def variables(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for frame in self.frames:
            if frame.f_locals is not frame.f_globals:
                found.update(data_in(frame.f_locals))
        return found


class Stack:
    def __init__(self) -> None:
        self.calls = [Call("")]
        self.depth = 0  # In frames.
        self.recorded = 0  # How many calls there were at the last step,
        self.kept = 0  # and how many of those are still in hand.

    def push(self, frame: FrameType) -> None:
        if not is_nameless(frame):
            self.calls.append(Call(label_of(frame)))
        self.calls[-1].frames.append(frame)
        self.depth += 1

    def pop(self) -> None:
        if not is_nameless(self.calls[-1].frames.pop()):
            self.calls.pop()
            self.kept = min(self.kept, len(self.calls))
        self.depth -= 1

    def top(self) -> FrameType | None:
        return self.calls[-1].frames[-1] if self.calls[-1].frames else None

    def outer_variables(self) -> list[tuple[str, object]]:
        """A board is kept by `main`, or near it, so the middle of a recursion is passed over."""
        outer = self.calls[: min(OUTER_CALLS_SURVEYED, len(self.calls) - 1)]
        return [variable for call in outer for variable in call.variables().items()]

    def take_changes(self) -> dict[str, object]:
        entered = [call.label for call in self.calls[self.kept :]]
        changes = {"left": self.recorded - self.kept, "entered": entered}
        self.recorded = self.kept = len(self.calls)
        return changes
