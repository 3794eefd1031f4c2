"""Puts uploads on disk. Each folder appears whole or not at all, and no student's work is deleted."""

import shutil
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from autograder.archive import Member
from autograder.course.course import Course
from autograder.course.lms_folder import records_folder, unmatched_folder
from autograder.lms.download import Upload


class SubmissionFolders:
    def __init__(self, course: Course, assignment: str) -> None:
        self.course, self.assignment = course, assignment
        self.earlier = records_folder(course, assignment) / "earlier"
        self.unmatched = unmatched_folder(course, assignment)
        self._draft = records_folder(course, assignment) / "incoming"

    def hand_in(self, student: str, upload: Upload) -> None:
        if upload.superseded:
            self._unpack(upload, upload.superseded).rename(self._next_earlier(student))
        draft = self._unpack(upload, upload.files)
        self.take_back(student)
        _move(draft, self.course.submitted(self.assignment, student))

    def take_back(self, student: str) -> None:
        """The marked notebook and the feedback go first, so that nothing passes them off as the new work's."""
        for derived in (self.course.autograded, self.course.feedback):
            shutil.rmtree(derived(self.assignment, student), ignore_errors=True)
        if (folder := self.course.submitted(self.assignment, student)).exists():
            folder.rename(self._next_earlier(student))

    def keep_unmatched(self, upload: Upload) -> None:
        if not (folder := self.unmatched / upload.receipt.account.id / upload.receipt.digest).exists():
            _move(self._unpack(upload, upload.files), folder)

    def clear_unmatched(self, student: str, account_id: str, taken: Collection[str]) -> None:
        """Once the uploads with the digests `taken` have their place. Any other version is kept as earlier work."""
        if (folder := self.unmatched / account_id).exists():
            for version in sorted(folder.iterdir()):
                if version.name not in taken:
                    version.rename(self._next_earlier(student))
            shutil.rmtree(folder)

    def _unpack(self, upload: Upload, files: Mapping[str, Member]) -> Path:
        shutil.rmtree(self._draft, ignore_errors=True)
        self._draft.mkdir(parents=True)
        for name, member in files.items():
            try:
                member.write(self._draft / name)
            except (FileExistsError, NotADirectoryError, IsADirectoryError):
                upload.notes.append(f"{name!r} was left out: another of their files has that name.")
        return self._draft

    def _next_earlier(self, student: str) -> Path:
        (self.earlier / student).mkdir(parents=True, exist_ok=True)
        return next(path for number in count(1) if not (path := self.earlier / student / str(number)).exists())


def _move(folder: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    folder.rename(target)
