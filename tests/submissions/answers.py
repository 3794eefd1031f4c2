"""Answers in every form, and whose numbers they are on."""

from tests.submissions.case import Cases
from tests.support import answer_key

case = Cases()
STEP = "w + 2 * rho * (y - w @ x) * x"


def step(*lines):
    return "def gradient_step(w, x, y, rho):\n" + "".join(f"    {line}\n" for line in lines)


RIGHT = {
    "w_next": [
        "[0.4, -0.2]",
        "0.4, -0.2",
        "np.array([[0.4], [-0.2]])",
        "np.matrix([0.4, -0.2])",
        "np.array([0.4, -0.2], dtype=np.float32)",
        "sp.Matrix([sp.Rational(2, 5), -0.2])",
        "[__import__('fractions').Fraction(2, 5), __import__('decimal').Decimal('-0.2')]",
        "(0.1 + 0.30000000000000004, np.array(-0.2))",
        "{w1: 0.4, w2: -0.2}",
        "{'w1': 0.4, 'w2': -0.2}.values()",
        "[np.array([0.4]), -0.2]",
        "sp.Tuple(0.4, -0.2)",
    ],
    "loss_after": ["0", "np.array(0.0)", "sp.Integer(0)", "1.2e-32", "-0.0", "[0]", "sp.sqrt(2)**2 - 2"],
    "partials": [
        "(8*w1 - 4*w2 - 4, 2.0 - 4.0*w1 + 2.0*w2)",
        "sp.Matrix([(1 - 2*w1 + w2)**2.0]).jacobian([w1, w2])",
        "[sp.Derivative((1 - 2*w1 + w2)**2, each) for each in (w1, w2)]",
        "sp.derive_by_array((1 - 2*w1 + w2)**2, [w1, w2])",
        "np.array([-4, 2]) * (1 - 2*sp.Symbol('w1', real=True) + sp.Symbol('w2', positive=True))",
    ],
    "exact_rate": [
        "0.5 / (x1**2.0 + x2*x2)",
        "1 / (2 * sp.Matrix([x1, x2]).norm()**2)",
        "sp.solve(1 - 2*sp.Symbol('rho')*(x1**2 + x2**2), sp.Symbol('rho'))",
        "sp.exp(-sp.log(2*x1**2 + 2*x2**2)) * (sp.sin(x1)**2 + sp.cos(x1)**2)",
        "sp.Piecewise((sp.oo, sp.Eq(x1, 0) & sp.Eq(x2, 0)), (1 / (2 * (x1**2 + x2**2)), True))",
        "(sp.Heaviside(x1) + sp.Heaviside(-x1)) / (2 * (sp.Piecewise((x1, x1 > 0), (-x1, x1 <= 0))**2 + x2**2))",
    ],
}
for exercise, forms in RIGHT.items():
    for number, form in enumerate(forms):
        case.answer(f"right_{exercise}_{number}", exercise, f"{exercise} = {form}")

RIGHT_STEPS = {
    "other_parameter_names": "def gradient_step(a, b, c, lr):\n    return list(a + 2 * lr * (c - a.dot(b)) * b)",
    "a_lambda": f"gradient_step = lambda w, x, y, rho: ({STEP})[:, None]",
    "updates_in_place": step("w += 2 * rho * (y - w @ x) * x", "return w"),
    "prints_and_warns": step("print('w is', w)", "np.exp(np.array([1000.0]))", f"return {STEP}"),
    "writes_a_log": step("with open('log.txt', 'a') as log: print(w, file=log)", f"return {STEP}"),
    "slow_loops": step("for _ in range(3_000_000): pass", f"return {STEP}"),
    "uses_a_thread": step(
        "from concurrent.futures import ThreadPoolExecutor",
        f"return ThreadPoolExecutor().submit(lambda: {STEP}).result()",
    ),
    "imports_scipy": step("from scipy.linalg import blas", "return w + 2 * rho * (y - blas.ddot(w, x)) * x"),
}
for name, source in RIGHT_STEPS.items():
    case.answer(name, "gradient_step", source)

SLIPS = {
    "decimal_commas": ("w_next", "w_next = (0,4, -0,2)", "wrong", "decimal comma"),
    "decimal_comma_in_zero": ("loss_after", "loss_after = 0,0", "wrong", "decimal comma"),
    "caret_for_a_power": ("exact_rate", "exact_rate = 1 / (2 * (x1^2 + x2^2))", "error", "`^` is not a power"),
    "pasted_minus": ("w_next", "w_next = (0.4, −0.2)", "error", "pasted `−`"),
    "pasted_space": ("w_next", "w_next\xa0= (0.4, -0.2)", "error", "pasted space"),
    "in_quotes": ("w_next", "w_next = '(0.4, -0.2)'", "wrong", "quotes"),
    "entries_in_quotes": ("partials", "partials = ['8*w1 - 4*w2 - 4', '2 - 4*w1 + 2*w2']", "wrong", "quotes"),
    "missing_return": ("gradient_step", step(f"w = {STEP}"), "wrong", "`return`"),
}
for name, (exercise, source, verdict, cause) in SLIPS.items():
    case.answer(name, exercise, source, lost={exercise: verdict}, says=cause)

NOT_RIGHT = {
    "w_next": ["[]", "[np.nan, np.nan]", "None", "0.4", "[[0.4, -0.2], [0.4, -0.2]]", "[0.4 + 1j, -0.2]", "print"],
    "loss_before": ["True", "np.array([True])", "[1, 1]", "[]", "float('inf')", "1.001"],
    "loss_after": ["False", "np.zeros((3, 3))", "float('nan')", "1e-5"],
    "exact_rate": ["0.1", "1 / (2*(w1**2 + w2**2))", "sp.Function('f')(x1)", "1 / (2*(x1*abs(x1) + x2**2))"],
}
NOT_RIGHT["exact_rate"].append("sp.Piecewise((1 / (2 * (x1**2 + x2**2)), x1 > 0), (0, True))")
for exercise, forms in NOT_RIGHT.items():
    for number, form in enumerate(forms):
        case.answer(f"wrong_{exercise}_{number}", exercise, f"{exercise} = {form}", lost={exercise: "wrong"})

RUNAWAYS = {
    "hangs": (step("while True: pass"), "timeout", "still running"),
    "hangs_with_bare_except": (step("while True:", "  try:", "    while True: pass", "  except: pass"), "timeout", ""),
    "sleeps": (step("import time", "time.sleep(10**6)"), "timeout", "still running"),
    "prints_for_ever": (step("while True: print('step ' * 100)"), "error", "printed more than"),
    "takes_12_gb": (step("return np.ones(12 * 2**27)[: len(w)]"), "error", "memory"),
    "exits": (step("import os", "os._exit(0)"), "error", "ended its Python process"),
    "segfaults": (step("import ctypes", "ctypes.string_at(0)"), "error", "ended its Python process"),
    "recurses": (step("return gradient_step(w, x, y, rho)"), "error", "RecursionError"),
    "broadcasts": (step(f"return np.tile({STEP}, (len(w), 1))"), "wrong", "shape"),
}
for name, (source, verdict, cause) in RUNAWAYS.items():
    case.answer(name, "gradient_step", source, lost={"gradient_step": verdict}, says=cause)
case.answer("early_answer_exits", "partials", "import os\npartials = os._exit(0)", lost={"partials": "error"})

OWN_NUMBERS = {"own_w_next": "wrong", "own_loss_after": "wrong"}
ROSTER = {"by_email": {"email": "Simulated.1@example.org"}, "by_lms_id": {"lms_user_id": "48213"}, "classmate": {}}


def typing(typed_id, numbers_of=None):
    return lambda hand_in: hand_in.work_as(typed_id, numbers_of or hand_in.student)


case("id_in_capitals")(typing("  ID_In_Capitals "))
case("id_blank", note="blank")(typing(""))
case("by_email", note="e-mail")(typing("simulated.1@example.org", "simulated.1@example.org"))
case("by_lms_id", note="LMS id")(typing(48213, "48213"))
case("id_mistyped", status="review", note="nobody on the roster")(typing("id_mistpyed", "id_mistpyed"))
case("id_of_another", status="review", note="another student's")(typing("classmate"))
case("work_of_another", status="review", lost=OWN_NUMBERS)(typing("classmate", "classmate"))


def asking(student_cell, in_setup="student_id"):
    """The numbers are those of another ID than the submitter's, so that a blank reading would lose marks."""

    def change(hand_in):
        hand_in.work_as("", "20231234")
        hand_in.answer("student", student_cell)
        setup = "".join(hand_in.cell("setup")["source"])
        hand_in.answer("setup", setup.replace("numbers_for(student_id)", f"numbers_for({in_setup})"))

    return change


WAYS_TO_ASK = {
    "converted": asking("student_id = str(20231234)"),
    "put_together": asking("year, number = 2023, 1234\nstudent_id = f'{year}{number} '.strip()"),
    "in_the_setup_cell": asking('student_id = ""', '"20231234"'),
    "under_another_name": asking("me = 20231234", "me"),
    "corrected": asking("student_id = 'first try'\nstudent_id = '20231234'"),
}
for name, change in WAYS_TO_ASK.items():
    case(f"id_{name}", status="review", note="`20231234`, which nobody")(change)


@case()
def looks_at_other_numbers_afterwards(hand_in):
    hand_in.insert("student_id = 'classmate'\ngiven = numbers_for(student_id)")


@case(note="blank")
def id_from_the_login(hand_in):
    hand_in.answer("student", "import os\nstudent_id = os.environ['JUPYTERHUB_USER']")


def showing(numbers_of):
    def change(hand_in):
        hand_in.work_as(hand_in.student, numbers_of or hand_in.student)
        text = repr(answer_key("one_step").variant(numbers_of or hand_in.student).given)
        hand_in.cell("setup")["outputs"] = [{"output_type": "execute_result", "data": {"text/plain": text}}]

    return change


case("shows_own_numbers")(showing(None))
case("id_changed_after_the_work", status="review", lost={"own_w_next": "unmarked"}, says="saved output")(
    showing("a first ID")
)
