import pickle
import warnings
from xml.etree import ElementTree

import pytest

import gridlore as gl

TOUCHING = "2 2\n#.\n.#\n"


@pytest.mark.parametrize("task", gl.tasks())
def test_a_task_answers_and_explains_its_own_examples(task):
    statement = gl.statement(task)
    assert statement.examples
    for example in statement.examples:
        assert gl.answer(task, example.input) == example.output
        assert example.input in f"{statement}\n"
        explanation = gl.explain(task, example.input)
        drawn = ElementTree.fromstring(f"<div>{explanation._repr_html_()}</div>")
        assert explanation.title in str(explanation)
        assert explanation.title in list(drawn.itertext())
        assert [paragraph.text for paragraph in drawn.findall("p")] == explanation.reasons


def test_an_input_is_a_string_bytes_or_a_path(tmp_path):
    path = tmp_path / "input.txt"
    path.write_text("1 3\n#.#\n", encoding="utf-16")
    assert {gl.answer("l", text) for text in ("1 3\n№.№", path.read_bytes(), path)} == {"2\n"}


def test_the_options_change_the_answer():
    field = "2 3\n010\n000\n0 0 1 2\n"
    assert [gl.answer("line", field, ties=ties) for ties in ("left", "end")] == ["NO\n", "YES\n"]
    gap = "2 2\n01\n10\n0 0 1 1\n"
    assert [gl.answer("line", gap, squeeze=may) for may in (True, False)] == ["YES\n", "NO\n"]
    assert gl.explain("line", gap).title != gl.explain("line", gap, squeeze=False).title
    shot = "1 3\n#.#\n1 1\n"
    assert gl.answer("H", shot) == "1 3\n" + gl.answer("H", shot, print_size=False)


def test_a_breach_is_a_warning_at_the_callers_line():
    with pytest.warns(gl.RuleWarning, match=r"\(1, 1\) and \(2, 2\) touch") as caught:
        assert gl.answer("A", TOUCHING) == "2\n"
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(gl.RuleWarning, match="касаются"):
        gl.explain("A", TOUCHING, lang="ru")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert gl.answer("C", TOUCHING) == "NO\n"


def test_an_explanation_is_pickled_without_its_file_or_a_second_warning(tmp_path):
    path = tmp_path / "input.txt"
    path.write_text(TOUCHING)
    with pytest.warns(gl.RuleWarning):
        explanation = gl.explain("A", path, lang="ru")
    path.unlink()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(explanation))))
    assert (str(copy), copy.svg) == (str(explanation), explanation.svg)


def test_everything_is_in_russian_too():
    assert gl.explain("C", TOUCHING, lang="ru").title == "Расстановка некорректна"
    assert str(gl.statement("L", lang="ru")).startswith(f"Задача L. {gl.tasks(lang='ru')['L']}")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: gl.answer("Z", "#"), gl.Error, "no task 'Z'; expected one of A, B"),
        (lambda: gl.answer(1, "#"), TypeError, "task must be a str, not 1"),
        (lambda: gl.answer("\ud800", "#"), gl.Error, "no task"),
        (lambda: gl.knight.attacks("a\ud800"), gl.Error, "ud800"),
        (lambda: gl.answer("L", "1 3\n#?#"), gl.Error, "<text>:2:2: "),
        (lambda: gl.answer("L", [[1]]), TypeError, "not list"),
        (lambda: gl.answer("L", "#", ties="up"), gl.Error, "ties must be one of 'left'"),
        (lambda: gl.explain("L", "#", lang="de"), gl.Error, "lang must be one of 'en', 'ru'"),
        (lambda: gl.knight.tour().explain(None), TypeError, "lang must be a str"),
    ],
)
def test_bad_input_is_named(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_an_error_in_a_file_names_it(tmp_path):
    with pytest.raises(FileNotFoundError):
        gl.answer("L", tmp_path / "input.txt")
    (tmp_path / "input.txt").write_text("1 3\n#?#")
    with pytest.raises(gl.Error, match=r"input\.txt:2:2: "):
        gl.answer("L", tmp_path / "input.txt")
