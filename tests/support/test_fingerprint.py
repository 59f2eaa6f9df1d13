import os
import shutil
import subprocess
import sys

import pytest

from tepbook.support.fingerprint import PACKAGE, files_used, fingerprint


def used(source):
    return {file.relative_to(PACKAGE).as_posix() for file in files_used(source)}


@pytest.mark.parametrize(
    "source",
    [
        "from tepbook.methods import LDASVM\nLDASVM()",
        "from tepbook import methods as m\nm.LDASVM().fit",
        "import tepbook.methods\ntepbook.methods.LDASVM",
        "def f():\n    from tepbook.methods.svm.lda_svm import LDASVM as L\n    return L",
    ],
)
def test_only_what_is_used_counts(source):
    assert {"methods/svm/lda_svm.py", "methods/svm/kernel_machine.py"} <= used(source)
    assert not {"methods/svm/pca_svm.py", "plant/process/equations.py"} & used(source)


def test_data_files_and_whole_packages_count():
    assert {"plant/process/equations.py", "plant/control/strategies.toml"} <= used(
        "import tepbook\ntepbook.simulate"
    )
    assert "papers/dec/claims.toml" in used("from tepbook.papers import splits\nsplits")
    assert "diagnosis/report/report.html" in used("from tepbook.diagnosis import Report\nReport")
    assert "methods/svm/pca_svm.py" in used("from tepbook import methods\ngetattr(methods, name)")
    assert "methods/svm/pca_svm.py" in used("from tepbook.methods import *")


@pytest.fixture
def copy(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(PACKAGE, tmp_path / "tepbook", ignore=ignore)


def replace(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_editing_a_method_outdates_only_its_users(copy):
    sources = [f"from tepbook.methods import {name}\n{name}" for name in ("LDASVM", "PCASVM")]
    before = [fingerprint(source, package=copy) for source in sources]
    replace(copy / "methods" / "svm" / "lda_svm.py", "C: float = 4.7", "C: float = 5.0")
    after = [fingerprint(source, package=copy) for source in sources]
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True]


def test_editing_the_equations_refreshes_the_machine_code_and_the_data(copy):
    def reactor_pressure():
        code = "import tepbook; print(tepbook.load_classic('train').X.xmeas_7.iloc[9])"
        environment = os.environ | {"PYTHONPATH": str(copy.parent)}
        return float(subprocess.check_output([sys.executable, "-c", code], env=environment))

    before = reactor_pressure()
    replace(copy / "plant" / "process" / "equations.py", "4574.21", "4000.0")
    assert reactor_pressure() != before
