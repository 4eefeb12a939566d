"""A picture and a few sentences, as text or in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from gridlore import _core

Lang: TypeAlias = Literal["en", "ru"]


class Explanation:
    """Why an answer is what it is. It prints as text, and draws itself in a notebook.

    >>> explanation = gl.explain("L", "#.#")
    >>> explanation.svg.startswith("<svg")
    True
    """

    __slots__ = ("_lang", "_parts", "_remake")

    def __init__(
        self, parts: _core.Explanation, lang: Lang, remake: Callable[[], "Explanation"]
    ) -> None:
        """The core's parts cannot be pickled, so a pickle holds `remake` in their place."""
        _core.check_language(lang)
        self._parts = parts
        self._lang = lang
        self._remake = remake

    def __reduce__(self) -> tuple[Callable[[], "Explanation"], tuple[()]]:
        return self._remake, ()

    @property
    def title(self) -> str:
        """The answer, in a few words."""
        return self._parts.title(self._lang)

    @property
    def reasons(self) -> list[str]:
        """The sentences under the picture."""
        return self._parts.reasons(self._lang)

    @property
    def svg(self) -> str:
        """The picture with its title, as a whole SVG document."""
        return self._parts.svg(self._lang)

    def __str__(self) -> str:
        return self._parts.text(self._lang).rstrip("\n")

    def __repr__(self) -> str:
        return f"<Explanation: {self.title}>"

    def _repr_html_(self) -> str:
        return self._parts.html(self._lang)


class Explained(ABC):
    """A result that prints as its explanation, and draws that in a notebook."""

    def explain(self, lang: Lang = "en") -> Explanation:
        """The picture and the sentences, in English or Russian.

        >>> gl.knight.tour(4, 4).explain("ru").title
        'Такого обхода нет'
        """
        return Explanation(self._explanation(lang), lang, partial(self.explain, lang))

    @abstractmethod
    def _explanation(self, lang: Lang) -> _core.Explanation: ...

    def __str__(self) -> str:
        return str(self.explain())

    def _repr_html_(self) -> str | None:
        return self.explain()._repr_html_()
