"""Class lists as spreadsheets save them."""

import pytest

from autograder.errors import CourseError
from autograder.lms.class_list import Person, read_class_list
from autograder.lms.roster import import_roster

ONE = Person("sim1", "Élève", "Simulée", "sim1@example.edu")


def saved(folder, text, encoding="utf-8-sig"):
    (folder / "list.csv").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return folder / "list.csv"


@pytest.mark.parametrize(
    "text",
    [
        "id,first_name,last_name,email\nsim1,Élève,Simulée,sim1@example.edu\n",
        "Surname;Given Name;Student ID;E-Mail;;\nSimulée; Élève ;sim1;sim1@example.edu;;\n;;;;;\nTotal;;1;;;\n",
        'sep=;\nClass list, autumn;;\n\nName;Username;Email address\n"Simulée, Élève";sim1;sim1@example.edu',
        "Vorname;Name;E-Mail-Adresse;Note\nÉlève;Simulée;sim1@example.edu;1,3\nÉlève;Simulée;sim1@example.edu;1,3\n",
    ],
)
def test_usual_layouts(tmp_path, text):
    assert read_class_list(saved(tmp_path, text)).people == [ONE]


def test_which_column_is_the_id(tmp_path):
    path = saved(tmp_path, "Student number,Login,Code\n007,sim1,x1\n")
    assert read_class_list(path).people == [Person("sim1", number="007")]
    assert read_class_list(path, "student number").people == [Person("007", number="sim1")]
    assert read_class_list(saved(tmp_path, "ID\n007\n")).people == [Person("007")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("id,name\n", "lists nobody"),
        ("sim1,Élève\n", "no header"),
        ("First name,Last name\nA,B\n", "--id-column"),
        ("id,ID\n1,2\n", "two columns"),
        ("id,name\n,A B\n", "line 2: 'A B' has no ID"),
        ("id,name\ns1,A\nS1,B\n", "lines 2 and 3"),
        ("id,name\ns1,B, A\n", "line 2: it has more cells"),
        ("id;name\n1,23E+11;A\n", "turned an ID into '1,23E"),
        ("id,name\n../s1,A\n", "cannot be an ID"),
        ("id,email\ns1,A\n", "not an e-mail address"),
        ('id,name\ns1,"A\ns2,B\n', "not valid CSV"),
    ],
)
def test_anything_else_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(CourseError, match=cause):
        read_class_list(saved(tmp_path, text))


def test_another_encoding_is_refused(tmp_path):
    with pytest.raises(CourseError, match="CSV UTF-8"):
        read_class_list(saved(tmp_path, "id,name\ns1,Élève", "cp1252"))


def test_importing_corrects_and_adds_but_never_doubles_or_removes(room, tmp_path):
    room.add_student("sim1", email="sim1@example.edu")
    room.add_student("0042")
    room.add_student("gone")
    path = saved(tmp_path, "Student ID;Email\n1001;SIM1@example.edu\n42;\n1003;sim3@example.edu\n")
    said = import_roster(room.open(), path)
    assert said[0] == "Roster: 1 added, 2 updated, 0 unchanged." and "kept: gone." in said[-1]
    assert room.roster() == {
        "sim1": ("SIM1@example.edu", "1001"),
        "0042": (None, "42"),
        "1003": ("sim3@example.edu", None),
        "gone": (None, None),
    }
    assert import_roster(room.open(), path)[0] == "Roster: 0 added, 0 updated, 3 unchanged."
    with pytest.raises(CourseError, match="1001 has the other ID of sim1, but another address"):
        import_roster(room.open(), saved(tmp_path, "Student ID;Email\n1001;sim4@example.edu\n"))
