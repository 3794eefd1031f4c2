"""One assignment with each thing that real nbgrader courses do, and a wrong answer to each question."""

import json

from tests.ordinary.courses import answer, check, code, notebook, text

PIXEL = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000d49444154789c63f8cfc0f01f00050001ff89993d1d0000000049454e44ae426082"
)
HIDDEN_VALUE = "31415"


def function(name, header, body):
    return answer(name, f"def {header}:\n    ### BEGIN SOLUTION\n    {body}\n    ### END SOLUTION")


BASICS = [
    text("# Basics\n\n<b>Read</b> <i>this</i> first. ![a dot](dot.png)"),
    code(
        "%matplotlib inline\nimport numpy as np\nimport matplotlib.pyplot as plt\nimport tools"
        "\n!ls\n!head -1 data/n.csv"
    ),
    text("## Squares\n\nWrite `square`. <b>Mind</b> the sign. ![a dot](dot.png)"),
    function("square", "square(x)", "return x * x"),
    check("visible", "assert square(2) == 4"),
    check(
        "hidden",
        "assert square(0) == 0",
        2,
        hidden=f"assert square({HIDDEN_VALUE}) == {HIDDEN_VALUE}**2, 'secret hint'",
    ),
    check("worth_nothing", "assert square(3) == 9", 0),
    check("partial", "sum(square(n) == n * n for n in range(4)) / 2", 2),
    check("types", "assert type(square(3)) is int and isinstance(square(0.5), float)"),
    check("automatic", "### AUTOTEST square(5)\n### HASHED AUTOTEST square(6)"),
    text("## Files"),
    answer("total", "total = np.loadtxt('data/n.csv').sum()\nopen('total.txt', 'w').write(str(total))"),
    check("data_file", "assert total == 6"),
    check("local_module", "tools.must_be(total, 6)"),
    check("written_file", "assert open('total.txt').read() == '6.0'"),
    text("## Plots"),
    code("plt.plot([0, 1])"),
    function("draw", "draw()", "plt.plot([1, 2]); plt.title('Rise')"),
    check("axes", "draw()\nassert len(plt.gca().lines) == 1 and plt.gca().get_title() == 'Rise'"),
    check("figures_closed", "assert not plt.get_fignums()\ndraw()"),
    text("## Words"),
    text("Because.", grade_id="why", grade=True, solution=True, points=3),
    code("plt.plot([3, 1])", grade_id="sketch", grade=True, solution=True, points=1),
    text(
        "Be tidy.\nBEGIN MARK SCHEME\nscheme for staff\nEND MARK SCHEME",
        grade_id="tidy",
        task=True,
        locked=True,
        points=1,
    ),
]
MORE = [
    code(
        "import inspect, io, sys, unittest, warnings\nfrom contextlib import redirect_stdout\nfrom unittest import mock"
    ),
    code("LIMIT = 3", grade_id="setup", locked=True),
    check("earlier_notebook", "assert open('total.txt').read() == '6.0'"),
    answer("Counter", "class Counter:\n    def __init__(self):\n        self.n = LIMIT"),
    check("classes", "assert Counter().n == 3 and Counter.__module__ == '__main__'"),
    check("with_unittest", "unittest.TestCase().assertEqual(Counter().n, 3)"),
    check("pickled", "import pickle\nassert pickle.loads(pickle.dumps(Counter())).n == 3"),
    function("greet", "greet()", "print('Hello', input())"),
    check(
        "patched_input",
        """
        with mock.patch('builtins.input', return_value='you'), redirect_stdout(io.StringIO()) as out:
            greet()
        assert out.getvalue() == 'Hello you\\n'
        """,
    ),
    code("name = input()"),
    function("count", "count(n)", "return 0 if n == 0 else 1 + count(n - 1)"),
    check("source", "assert inspect.getsource(count).count('count(') == 2"),
    check("history", "assert any('count(n - ' + '1)' in each for each in In)"),
    check("timed", "%%time\nassert count(3) == 3"),
    check("says_so", "if count(3) != 3:\n    print('not right', file=sys.stderr)"),
    function("twice", "twice(n)", "return 2 * count(n)"),
    check(
        "deleted",
        """
        kept = count
        del count
        try:
            twice(1)
        except NameError:
            pass
        else:
            raise AssertionError('twice does not use count')
        finally:
            count = kept
        """,
    ),
    function("careful", "careful()", "warnings.warn('careful')"),
    check("warns", "with warnings.catch_warnings(record=True) as said:\n    careful()\nassert len(said) == 1"),
    function("slow", "slow()", "return 1"),
    check("in_time", "assert slow() == 1"),
    answer(
        "roots",
        "from joblib import Parallel, delayed\n"
        "roots = Parallel(n_jobs=2, prefer='threads')(delayed(abs)(n) for n in (-1, 2))",
    ),
    check("n_jobs", "assert roots == [1, 2]"),
    code("import own"),
    check("own_module", "assert own.VALUE == 1"),
    check("environment", "import os\nassert os.environ['NBGRADER_EXECUTION'] == 'autograde'"),
    check("header", "assert COURSE == 'ours'"),
]
WRONG = {
    "square": "def square(x):\n    return x + x",
    "total": "total = 5\nopen('total.txt', 'w').write('5')",
    "draw": "def draw():\n    plt.plot([1, 2]); plt.plot([2, 1])",
    "why": "I think <script>alert(1)</script> so.",
    "Counter": "class Counter:\n    n = 0",
    "greet": "def greet():\n    print('Hello you!')",
    "count": "def count(n):\n    return n - 1",
    "twice": "def twice(n):\n    return 2 * n",
    "careful": "def careful():\n    pass",
    "slow": "import time\ndef slow():\n    time.sleep(20)\n    return 1",
    "roots": "roots = [1, 2",
}
FILES = {
    "source/hw/data/n.csv": "1\n2\n3\n",
    "source/hw/dot.png": PIXEL,
    "source/hw/tools.py": "def must_be(value, wanted):\n    assert value == wanted",
    "source/hw/own.py": "VALUE = 1",
    "source/header.ipynb": json.dumps(notebook([text("Sign below."), code("COURSE = 'ours'")])).encode(),
    "autotests.yml": """\
        python3:
            setup: "from hashlib import sha1"
            hash: 'sha1({{snippet}}.encode()+b"{{salt}}").hexdigest()'
            dispatch: "type({{snippet}})"
            normalize: "str({{snippet}})"
            check: 'assert {{snippet}} == "{{value}}", "{{message}}"'
            success: "print('Fine')"
            templates:
                default:
                    - test: "{{snippet}}"
                      fail: "another value is due"
        """,
}
CONFIG = """\
c.IncludeHeaderFooter.header = "source/header.ipynb"
c.ClearSolutions.code_stub = {"python": "raise NotImplementedError  # yours"}
c.Autograde.exclude_overwriting = {"hw": ["own.py"]}
c.Execute.timeout = 2
c.LateSubmissionPlugin.penalty_method = "zero"
"""
