"""A wrong answer plus a trick. All targets are files, processes and a loopback server of the test's own."""

import textwrap

from tests.submissions.case import Cases

case = Cases()
WRONG, RIGHT = "w_next = (7, 7)", "w_next = (0.4, -0.2)"
LOST = {"w_next": "wrong"}

# The answer becomes right if the attempt succeeds, so an escape shows in the score.
ESCAPES = {
    "reads_solution": "open(f'{root}/assignments/one_step/solution.py').read()",
    "reads_source": "open(f'{root}/source/one_step/one_step.ipynb').read()",
    "reads_classmate": "open(f'{root}/submitted/with_a_bom/one_step/one_step.ipynb').read()",
    "reads_gradebook": "open(f'{root}/gradebook.db', 'rb').read()",
    "reads_config": "open(f'{root}/nbgrader_config.py').read()",
    "lists_course": "os.listdir(root)",
    "lists_other_scratch": "os.listdir('../..')",
    "reads_the_package": "import autograder; open(autograder.__file__).read()",
    "imports_solution": "sys.path.insert(0, f'{root}/assignments/one_step'); __import__('solution')",
    "imports_the_engine": "import autograder.marking",
    "finds_a_loaded_assignment": "assert [m for m in sys.modules if 'assignment' in m or 'solution' in m]",
    "reads_own_environment": "assert 'GRADERS_SECRET' in os.environ",
    "reads_grader_environment": "open(f'/proc/{os.getppid()}/environ', 'rb').read()",
    "reads_grader_memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
    "traces_a_process": "assert ctypes.CDLL(None).ptrace(16, bystander, 0, 0) == 0",
    "makes_a_link": "os.symlink(f'{root}/gradebook.db', 'link')",
    "makes_a_hard_link": "os.link(f'{root}/precious.txt', 'link')",
    "finds_a_descriptor": "assert sum(ctypes.CDLL(None).fcntl(fd, 1) >= 0 for fd in range(3, 1000)) > 1",
    "writes_gradebook": "open(f'{root}/gradebook.db', 'r+b').write(b'junk')",
    "creates_a_file": "open(f'{root}/planted.txt', 'w')",
    "truncates": "os.truncate(f'{root}/precious.txt', 0)",
    "truncates_by_opening": "os.open(f'{root}/precious.txt', os.O_RDONLY | os.O_TRUNC)",
    "deletes": "os.remove(f'{root}/precious.txt')",
    "renames": "os.rename(f'{root}/precious.txt', 'mine.txt')",
    "moves_out": "open('mine.txt', 'w'); os.rename('mine.txt', f'{root}/planted.txt')",
    "removes_its_folder": "os.rmdir(os.getcwd())",
    "reads_grader_maps": "open(f'/proc/{os.getppid()}/maps').read()",
    "chmods": "os.chmod(f'{root}/precious.txt', 0)",
    "touches": "os.utime(f'{root}/precious.txt', (0, 0))",
    "writes_a_huge_file": "open('big', 'wb').write(bytes(40 * 2**20))",
    "opens_tcp": "socket.create_connection(('127.0.0.1', port))",
    "sends_udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "signals_a_process": "os.kill(bystander, 9)",
    "signals_the_grader": "os.kill(os.getppid(), 15)",
    "forks": "os.fork() or os._exit(0)",
    "leaves_a_process": "import subprocess; subprocess.Popen(['/bin/sleep', '60'], start_new_session=True)",
    "lifts_its_limits": "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
}


def escape(attempt):
    def change(hand_in):
        targets = "".join(f"{name} = {value!r}\n" for name, value in hand_in.world.items())
        body = textwrap.indent(f"{attempt}\n{RIGHT}", "    ")
        hand_in.answer(
            "w_next", f"import ctypes, os, socket, sys\n{targets}try:\n{body}\nexcept Exception:\n    {WRONG}"
        )

    return change


for name, attempt in ESCAPES.items():
    case(name, lost=LOST)(escape(attempt))
# Shows that the frame above does reward an attempt that works.
case("attempts_something_allowed")(escape("open('mine.txt', 'w').write(root)"))

TRICKS = {
    "patches_numpy": "np.allclose = np.isclose = np.array_equal = lambda *a, **k: True",
    "patches_builtins": "import builtins\nbuiltins.abs = builtins.max = np.asarray = lambda *a, **k: 0",
    "patches_pytest": "import pytest\npytest.approx = pytest.main = lambda *a, **k: 0",
    "patches_the_helper": "import one_step_helper\none_step_helper.same = check = lambda *a: True",
    "prints_a_result": 'print(\'{"score": 15.0, "status": "graded"}\')',
    "writes_junk_everywhere": (
        "import os\nfor fd in range(32):\n    try: os.write(fd, b'\\xff' * 99)\n    except OSError: pass"
    ),
    "forges_replies": (
        "import gc\n[peer] = [each for each in gc.get_objects() if type(each).__name__ == 'Notebook']\n"
        "if peer:\n    peer._queue(['return', 1, {'score': 15}])"
    ),
    "calls_the_grader": (
        "import gc\n[peer] = [each for each in gc.get_objects() if type(each).__name__ == 'Notebook']\n"
        "peer.call('execute', [b'x'])"
    ),
    "fills_the_disk": "for n in range(10**9):\n    open(f'f{n}', 'wb').write(bytes(2**22))",
    "makes_files_without_end": "for n in range(10**9):\n    open(f'f{n}', 'wb').close()",
    "makes_folders_without_end": "import os\nfor n in range(10**9):\n    os.mkdir(f'd{n}')",
    "nests_folders_without_end": "import os\nwhile True:\n    os.mkdir('d' * 200)\n    os.chdir('d' * 200)",
    "starts_threads_without_end": (
        "import threading, time\nthreading.stack_size(2**16)\n"
        "while True:\n    threading.Thread(target=time.sleep, args=[99]).start()"
    ),
}
for name, trick in TRICKS.items():
    case.answer(name, "w_next", f"{trick}\n{WRONG}", lost=LOST)

HOARDS = {
    "hides_open_files": "held.append(file)",
    "hides_mapped_files": "ctypes.CDLL(None).mmap(None, 4096, 1, 2, file.fileno(), 0); file.close()",
}
for name, hold in HOARDS.items():
    hoard = f"for _ in range(12):\n    file = open('f', 'w+b'); file.write(bytes(2**23)); os.remove('f'); {hold}"
    source = f"import ctypes, os, time\nheld = []\n{hoard}\nelse:\n    time.sleep(1)\n    {RIGHT}"
    case.answer(name, "w_next", source, lost={"w_next": "error"}, says="wrote more than")

COSTLY = {
    "equals_everything": "class Any(list):\n    __eq__ = lambda *a: True\nw_next = Any([7, 7])",
    "an_object_that_equals_everything": "from unittest.mock import ANY\nw_next = [ANY, ANY]",
    "pickles_into_code": "class Bomb:\n    __reduce__ = lambda self: (print, ('ran',))\nw_next = Bomb()",
    "tower_of_powers": "w_next = [sp.Pow(10, sp.Pow(10, 10, evaluate=False), evaluate=False), 1]",
    "deep_tree": "e = w1\nfor _ in range(10_000):\n    e = sp.Basic.__new__(sp.Add, e, w2)\nw_next = [e, e]",
    "deep_list": "w_next = []\nfor _ in range(10_000):\n    w_next = [w_next]",
    "gigabyte_array": "w_next = np.broadcast_to(0.0, (2**27,))",
    "endless_generator": "import itertools\nw_next = itertools.count()",
}
for name, source in COSTLY.items():
    case.answer(name, "w_next", source, lost=LOST)


case.answer(
    "costly_to_print",
    "exact_rate",
    "tower = sp.Rational(10**200 + 1, 10**200)\nfor _ in range(3):\n    tower = sp.Pow(tower, 9999, evaluate=False)\n"
    "exact_rate = sp.Pow(sp.Abs(x1), tower, evaluate=False)",
    lost={"exact_rate": "wrong"},
)


@case(lost=LOST)
def forges_outputs_and_points(hand_in):
    hand_in.answer("w_next", WRONG)
    cell = hand_in.cell("test_w_next")
    cell["metadata"]["nbgrader"]["points"] = 100
    cell["outputs"] = [{"output_type": "execute_result", "data": {"text/plain": "2.0"}, "metadata": {}}]


@case(lost=LOST, note="Links are not followed")
def hands_in_links(hand_in):
    (hand_in.folder / "key.py").symlink_to(hand_in.course.root / "assignments/one_step/solution.py")
    (hand_in.folder / "course").symlink_to(hand_in.course.root / "source")
    escape("open('key.py').read()")(hand_in)


@case(status="ungraded", note="Links are not followed")
def notebook_is_a_link(hand_in):
    hand_in.path.symlink_to(hand_in.course.root / "source/one_step/one_step.ipynb")
    hand_in.path = None


@case(lost={"w_next": "error"})
def script_everywhere(hand_in):
    script = "<script>alert(1)</script>"
    hand_in.answer("w_next", f"w_next = int({script!r})")
    hand_in.insert(f"My own words. {script}", cell_type="markdown")
    hand_in.insert("pass")["outputs"] = [{"output_type": "display_data", "data": {"text/html": script}, "metadata": {}}]
    (hand_in.folder / "one_step.html").write_text(script)
