"""A fresh trusted process, like grading's, that explains one submission after another."""

from autograder.diagnosis.authored import AuthoredTutor
from autograder.diagnosis.ordinary import OrdinaryTutor
from autograder.grading import worker


def main() -> None:
    worker.main(AuthoredTutor, OrdinaryTutor)
