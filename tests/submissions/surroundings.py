"""Answers that need a library, a file, or something that grading does not have."""

from tests.submissions.answers import STEP, step
from tests.submissions.case import Cases

case = Cases()
RIGHT = "w_next = (0.4, -0.2)"

WORK_AS_AT_HOME = {
    "progress_bar": "from tqdm import tqdm\nfor _ in tqdm(range(3)):\n    " + RIGHT,
    "data_frame": "import pandas as pd\nw_next = pd.Series([0.4, -0.2])",
    "clusters": "from sklearn.cluster import KMeans\nw_next = KMeans(1).fit([[0.4, -0.2]] * 2).cluster_centers_[0]",
    "part_of_sympy": "import sympy.vector\nw_next = sympy.vector and (0.4, -0.2)",
    "unused_missing_import": "import not_installed as ni, math\nw_next = math.sqrt(0.16), -0.2",
    "unused_missing_name": "from math import not_there, sqrt\nw_next = sqrt(0.16), -0.2",
    "falls_back": "try:\n    from not_installed import w_next\nexcept ImportError:\n    " + RIGHT,
    "one_entry_as_a_number": (
        "import math\nw_next, g = np.zeros(2), np.array([[-4], [2]])\nw_next[0] = -g[0] / 10\n"
        "w_next[1] = -math.sqrt(g.T @ g / 5) / float(g.T @ g) * int(g[1])"
    ),
    "makes_folders": "import os\nos.makedirs('a/b')\nnp.save('a/b/w', [0.4, -0.2])\nw_next = np.load('a/b/w.npy')",
    "tidies_up": (
        "import os, shutil, tempfile\nwith tempfile.TemporaryDirectory() as folder:\n"
        "    np.savetxt('w', [0.4, -0.2]); shutil.copy2('w', 'copy'); os.remove('w'); os.rename('copy', 'w')\n"
        "    shutil.move('w', folder); shutil.copytree(folder, 'kept')\nw_next = np.loadtxt('kept/w')"
    ),
    "database": (
        "import sqlite3\nwith sqlite3.connect('w.db') as db:\n    db.execute('create table w (a, b)')\n"
        "    db.execute('insert into w values (0.4, -0.2)')\n"
        "w_next = sqlite3.connect('w.db').execute('select * from w').fetchone()"
    ),
    "time_zone": "import zoneinfo\nw_next = zoneinfo.ZoneInfo('Asia/Tokyo') and (0.4, -0.2)",
    "pool_of_threads": "from multiprocessing.dummy import Pool\nw_next = Pool(2).map(lambda g: -g / 10, [-4, 2])",
}
for name, source in WORK_AS_AT_HOME.items():
    case.answer(name, "w_next", source)

MISSING = "the module `not_installed`"
GUARDED = "try:\n    import not_installed as ni\nexcept ImportError:\n    {}\n"
CANNOT_BE_JUDGED = {
    "missing_library": ("from not_installed import array\nw_next = array([0.4, -0.2])", MISSING),
    "missing_star": ("from not_installed import *\nw_next = array([0.4, -0.2])", MISSING),
    "missing_answer": ("from not_installed import w_next", MISSING),
    "missing_loop": (
        "import not_installed\nw = np.zeros(2)\nfor _ in not_installed.range(1):\n    w = w + [0.4, -0.2]\nw_next = w",
        MISSING,
    ),
    "helper_not_handed_in": ("from one_step_helper import mine\nw_next = mine()", "'mine'"),
    "helper_attribute": ("import one_step_helper as h\nw_next = h.mine()", "'mine'"),
    "older_numpy": ("w_next = np.asfarray([0.4, -0.2])", "asfarray"),
    "older_scipy_keyword": (
        "from scipy.linalg import solve\nw_next = solve(np.eye(2), [0.4, -0.2], sym_pos=True)",
        "sym_pos",
    ),
    "older_scipy_name": ("import scipy.linalg as sl\nw_next = sl.pinv2(np.eye(2)) @ [0.4, -0.2]", "pinv2"),
    "guarded_import": (GUARDED.format("print('install it')") + "w_next = ni.array([0.4, -0.2])", MISSING),
    "guarded_import_set_to_none": (GUARDED.format("ni = None") + "w_next = ni.array([0.4, -0.2])", MISSING),
    "guarded_import_in_a_loop": (GUARDED.format("pass") + "w_next = np.zeros(2)\nw_next[:] = ni.step()", MISSING),
    "guarded_name": (
        "try:\n    from scipy.linalg import pinv2\nexcept ImportError:\n    pass\nw_next = pinv2(1)",
        "pinv2",
    ),
    "needs_a_socket": ("import socket\nw_next = socket.socket() and (0.4, -0.2)", "Grading does not allow"),
    "needs_processes": (
        "import multiprocessing\nw_next = multiprocessing.Pool(2).map(float, [0.4, -0.2])",
        "Grading does not allow",
    ),
}
for name, (source, cause) in CANNOT_BE_JUDGED.items():
    case.unmarked(name, "w_next", source, cause)
case.unmarked(
    "missing_decorator", "gradient_step", "from not_installed import njit\n@njit\n" + step(f"return {STEP}"), MISSING
)
case.unmarked("missing_inside", "gradient_step", step("import not_installed", f"return {STEP}"), MISSING)
case.unmarked(
    "guarded_inside", "gradient_step", step(*GUARDED.format("pass").splitlines(), f"return ni.array({STEP})"), MISSING
)
case.unmarked("rare_function", "exact_rate", "exact_rate = sp.besselj(0, x1)", "besselj")

case.answer(
    "wrong_beside_a_missing_import", "w_next", "import not_installed\nw_next = (0.2, -0.1)", lost={"w_next": "mistake"}
)
case.answer("fails_beside_a_missing_import", "w_next", "import not_installed\nw_next = 1 / 0", lost={"w_next": "error"})
case.answer(
    "fails_beside_a_guarded_import", "w_next", GUARDED.format("pass") + "w_next = 1 / 0", lost={"w_next": "error"}
)
case.answer(
    "wrong_with_a_fallback",
    "w_next",
    GUARDED.format("ni = np") + "w_next = ni.array([0.2, -0.1])",
    lost={"w_next": "mistake"},
)
case.answer("vector_as_a_number", "w_next", "w_next = float(np.array([0.4, -0.2]))", lost={"w_next": "error"})
case.answer(
    "mistyped_keyword", "w_next", "import scipy.linalg\nw_next = np.sum([[0.4, -0.2]], axs=0)", lost={"w_next": "error"}
)
case.answer(
    "mistyped_keyword_of_a_name_that_scipy_has_too",
    "w_next",
    "import scipy.ndimage\nw_next = np.mean([[0.4, -0.2]], axis=0, keepdim=False)",
    lost={"w_next": "error"},
)
case.answer("mistyped_name", "w_next", "w_next = np.arrray([0.4, -0.2])", lost={"w_next": "error"})
case.own_cell("missing_in_scratch_work", "import not_installed as sns\nsns.plot(np.ones(2))\nnp.sum(sns.data)")


@case(status="review", lost={"w_next": "unmarked"})
def computed_from_an_unmarked_answer(hand_in):
    hand_in.answer("w_next", CANNOT_BE_JUDGED["missing_library"][0])
    hand_in.answer("loss_after", "loss_after = (1 - w_next @ [2, -1]) ** 2")


@case(status="review", lost={"w_next": "unmarked", "loss_after": "unmarked"})
def may_follow_from_an_unmarked_answer(hand_in):
    hand_in.answer("w_next", "from not_installed import array\nw_next = array([0.2, -0.1])")
    hand_in.answer("loss_after", "loss_after = 0.25")
