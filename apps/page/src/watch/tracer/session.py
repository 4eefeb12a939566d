"""The two functions that the sandbox calls, before and after a program."""

import ast
import builtins
import json
import linecache
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from .output import Output
from .recorder import Cut, Recorder
from .rewrite import LEFT_HOOK, RIGHT_HOOK, Rewriter


class Session:
    def __init__(self, file: str, stop: Callable[[], object]) -> None:
        source = "".join(linecache.getlines(file))
        rewriter = Rewriter()
        tree = ast.parse(source, file)
        ast.fix_missing_locations(rewriter.visit(tree))
        self.code: CodeType = compile(tree, file, "exec", dont_inherit=True)
        self.output = Output()
        self.recorder = Recorder(file, rewriter, self.output.take)
        self.stop = stop
        self.cut: str | None = None

    def hear(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "call" and not self.recorder.follows(frame):
            return None
        try:
            self.recorder.hear(frame, event, argument)
        except (Cut, RecursionError) as error:
            self.cut = error.args[0] if isinstance(error, Cut) else "depth"
            self.stop()  # How the program ends is found by a run without the tracer.
        return self.hear

    def trace(self) -> str:
        """As JSON, in the form that trace.ts reads."""
        steps = self.recorder.steps
        # A file that was never closed is written only as the program exits.
        if steps and not self.cut and (rest := self.output.take()):
            last = json.loads(steps[-1])
            steps[-1] = json.dumps({**last, "printed": last.get("printed", "") + rest})
        facts = f'"cut":{json.dumps(self.cut)},"raisedAt":{json.dumps(self.recorder.raised_at)}'
        return f'{{{facts},"steps":[{",".join(steps)}]}}'


session: Session


def start(code: CodeType, stop: Callable[[], object]) -> CodeType:
    """Gives the code to run in place of the program's own. `stop` ends the run at once."""
    global session
    session = Session(code.co_filename, stop)
    setattr(builtins, LEFT_HOOK, session.recorder.looks.left)
    setattr(builtins, RIGHT_HOOK, session.recorder.looks.right)
    sys.settrace(session.hear)
    return session.code


def finish() -> str:
    sys.settrace(None)
    return session.trace()
