"""One assignment on the hub that run.sh has started, through the requests that JupyterLab sends."""

import json
import os
import secrets
import subprocess
import time
from contextlib import closing, suppress

import requests
import websocket

HUB, ID = "http://127.0.0.1:8000", "one_step"
IN_THE_LIST = {"course_id": "gradient-descent", "assignment_id": ID}
EXCHANGE = "/srv/nbgrader/exchange/gradient-descent"
ANSWERS = {
    "student1": {"w_next": "w_next = (0.4, -0.2)", "loss_before": "loss_before = 1"},
    "student2": {"w_next": "w_next = (0.2, -0.1)", "loss_before": "loss_before = 1"},
}
SCORES = {"student1": 3, "student2": 1}


def wait_for(what, is_ready):
    for _ in range(180):
        with suppress(requests.ConnectionError):
            if is_ready():
                return
        time.sleep(1)
    raise TimeoutError(what)


class Account:
    def __init__(self, name):
        self.name, self.url, self.session = name, f"{HUB}/user/{name}", requests.Session()
        password = secrets.token_hex(12)
        subprocess.run(["chpasswd"], input=f"{name}:{password}", text=True, check=True)
        self.session.get(f"{HUB}/hub/login")
        form = {"username": name, "password": password, "_xsrf": self.session.cookies["_xsrf"]}
        self.session.post(f"{HUB}/hub/login", form).raise_for_status()
        wait_for(f"{name}'s server", lambda: "jupyter-config-data" in self.session.get(f"{self.url}/lab").text)
        self.session.headers["X-XSRFToken"] = self.session.cookies.get("_xsrf", path=f"/user/{name}/")

    def ask(self, method, path, body=None):
        response = self.session.request(method, f"{self.url}/{path}", json=body)
        response.raise_for_status()
        answer = response.json()
        assert not isinstance(answer, dict) or answer.get("success", True), answer
        return answer

    def run(self, *cells):
        """In a new kernel. For each cell, the name of its error or else "ok"."""
        kernel = self.ask("POST", "api/kernels", {})["id"]
        url, outcomes = f"{self.url}/api/kernels/{kernel}/channels", []
        headers = self.session.prepare_request(requests.Request("GET", url)).headers
        options = {"cookie": headers["Cookie"], "header": {"X-XSRFToken": headers["X-XSRFToken"]}, "timeout": 180}
        with closing(websocket.create_connection(url.replace("http", "ws", 1), **options)) as socket:
            for code in cells:
                header = {"msg_id": secrets.token_hex(), "msg_type": "execute_request", "session": "", "version": "5.3"}
                content = {"code": code, "silent": False, "stop_on_error": False}
                socket.send(json.dumps({"header": header, "parent_header": {}, "metadata": {}, "content": content}))
                while (reply := json.loads(socket.recv()))["msg_type"] != "execute_reply":
                    pass
                outcomes.append(reply["content"].get("ename", "ok"))
        return outcomes


def hand_in(student):
    student.ask("POST", "assignments/fetch", IN_THE_LIST)
    path = f"api/contents/{ID}/{ID}.ipynb"
    notebook = student.ask("GET", path)["content"]
    typed = {"student": f"student_id = {student.name!r}", **ANSWERS[student.name]}
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    for name, source in typed.items():
        cells[name]["source"] = source
    to_run = [
        cells[name]["source"] for name in ("student", "packed-helper", "setup", "loss_before", "test_loss_before")
    ]
    assert student.run(*to_run) == ["ok"] * len(to_run)
    student.ask("PUT", path, {"type": "notebook", "content": notebook})
    student.ask("POST", "assignments/submit", IN_THE_LIST)
    print(f"{student.name} fetched {ID}, ran its checks and submitted it.")


def check_what_is_closed(student, classmate):
    files = [
        f"/home/grader/course/assignments/{ID}/solution.py",
        f"/home/grader/course/source/{ID}/{ID}.ipynb",
        "/home/grader/course/nbgrader_config.py",
        "/home/grader/course/gradebook.db",
        "/home/grader/grading/bin/autograder",
        f"/home/{classmate.name}/{ID}/{ID}.ipynb",
    ]
    folders = ["/home/grader", f"{EXCHANGE}/inbound", f"{EXCHANGE}/feedback"]
    assert all(map(os.path.exists, files + folders))
    tries = [*(f"open({each!r})" for each in files), *(f"import os; os.listdir({each!r})" for each in folders)]
    tries.append(f"import os; os.rename({EXCHANGE!r}, {EXCHANGE + '-moved'!r})")
    expected = dict.fromkeys(tries, "PermissionError") | {"import autograder": "ModuleNotFoundError"}
    assert (seen := dict(zip(expected, student.run(*expected), strict=True))) == expected, seen
    assert student.session.get(f"{HUB}/user/grader/lab").status_code in (403, 404)
    print(f"{student.name} cannot read the course, the package or {classmate.name}'s work, or open grader's server.")


def main():
    wait_for("the hub", lambda: requests.get(f"{HUB}/hub/login").ok)
    grader, students = Account("grader"), [Account(name) for name in ANSWERS]
    formgrader = f"formgrader/api/assignment/{ID}"
    grader.ask("POST", f"{formgrader}/release")
    print(f"grader released {ID}.")
    for student in students:
        hand_in(student)
    grader.ask("POST", f"{formgrader}/collect")
    grader.ask("POST", f"formgrader/api/submission/{ID}/student1/autograde")
    in_a_terminal = f"import subprocess; subprocess.run(['autograder', 'grade', {ID!r}], check=True)"
    assert grader.run(in_a_terminal) == ["ok"]
    scores = {each["student"]: each["score"] for each in grader.ask("GET", f"formgrader/api/submissions/{ID}")}
    assert scores == SCORES, scores
    print(f"grader collected, and graded by button and by command: {scores}.")
    grader.ask("POST", f"{formgrader}/generate_feedback")
    grader.ask("POST", f"{formgrader}/release_feedback")
    for student in students:
        student.ask("POST", "assignments/fetch_feedback", IN_THE_LIST)
        [folder] = student.ask("GET", f"api/contents/{ID}/feedback")["content"]
        page = student.ask("GET", f"api/contents/{folder['path']}/{ID}.html")["content"]
        assert [name for name in ANSWERS if name in page] == [student.name]
        print(f"{student.name} fetched their feedback.")
    check_what_is_closed(*students)


if __name__ == "__main__":
    main()
