"""Work that has the text of the instructor's own notebook."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from autograder.copies.text import read_code, sentences, shape, words
from autograder.copies.traits import CourseText
from autograder.copies.work import Evidence, Excerpt, Work

_MARKER = re.compile(r"#+ *(BEGIN|END) (SOLUTION|HIDDEN TESTS)")
_MOST_OF_IT = 0.8
_ENOUGH_TOKENS, _ENOUGH_BITS = 90, 20


class Reference:
    """The likeliest right answer is the reference's, so much of it must be there, to the letter, and rarely so."""

    def __init__(self, course: CourseText, works: Sequence[Work], rare: int) -> None:
        self._course, self._rare = course, rare
        self._statements = {key: course.own_statements(text) for key, text in course.solutions.items()}
        self._phrases = {
            key: {words(each): course.phrase_bits(each) for each in (*read_code(text)[1], *sentences(text))}
            for key, text in course.solutions.items()
        }
        self._verbatim = {work: self._verbatim_in(work) for work in works}
        self._quoted = {work: self._quoted_in(work) for work in works}
        self._holders = Counter[object](each for work in works for each in (*self._verbatim[work], *self._quoted[work]))

    def evidence(self, work: Work) -> list[Evidence]:
        for what, keys in self._grounds(work):
            if keys:
                theirs = {**work.code, **work.written, **work.checks}
                ours = {**self._course.solutions, **self._course.tests}
                return [
                    Evidence("reference", key, what, [Excerpt(work.student, theirs[key]), Excerpt(None, ours[key])])
                    for key in sorted(keys, key=lambda key: (-len(ours[key]), key))[:3]
                ]
        return []

    def _grounds(self, work: Work) -> Iterator[tuple[str, list[str]]]:
        # A chatbot, or a student who has taught with nbgrader, may put the markers around an answer of their own.
        marked = [key for key, text in work.code.items() if key in self._statements and _MARKER.search(text)]
        same = [key for key in marked if self._has_its_shape(work, key)]
        yield "The reference solution, with its markers.", same if 2 * len(same) > len(marked) else []

        tests = self._course.tests
        hidden = [key for key, text in work.checks.items() if _MARKER.search(text) and key in tests]
        yield "The hidden tests.", [key for key in hidden if words(work.checks[key]) == words(tests[key])]

        verbatim, solved = self._verbatim[work], [key for key, each in self._statements.items() if each]
        rare = [key for key in verbatim if self._holders[key] <= self._rare]
        tokens = sum(len(each.tokens) for key in rare for each in self._statements[key])
        is_telling = tokens >= _ENOUGH_TOKENS and len(verbatim) >= _MOST_OF_IT * len(solved)
        yield "The reference solution, to the letter.", rare if is_telling else []

        quoted = [each for each in self._quoted[work] if self._holders[each] <= self._rare]
        bits = {phrase: self._phrases[key][phrase] for key, phrase in quoted}
        yield (
            "The reference's own words.",
            list({key for key, _ in quoted}) if sum(bits.values()) >= _ENOUGH_BITS else [],
        )

    def _has_its_shape(self, work: Work, key: str) -> bool:
        ours = self._statements[key]
        return bool(ours) and shape(*self._course.own_statements(work.code[key])) == shape(*ours)

    def _verbatim_in(self, work: Work) -> list[str]:
        return [
            key
            for key, ours in self._statements.items()
            if ours
            and [each.tokens for each in ours]
            == [each.tokens for each in self._course.own_statements(work.code.get(key, ""))]
        ]

    def _quoted_in(self, work: Work) -> set[tuple[str, tuple[str, ...]]]:
        said = [(key, each) for key, text in work.code.items() for each in read_code(text)[1]]
        said += [(key, each) for key, text in work.written.items() for each in sentences(text)]
        return {(key, words(each)) for key, each in said if self._phrases.get(key, {}).get(words(each))}
