"""Installs a package in an empty folder, with no Rust on the path, and runs the manual's examples of its language.

Usage: manual.py WHEEL_OR_TARBALL

An example's `text` block, if one follows it, is what it must print. ARBITER_ADDRESS must name a running server.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def main():
    package = Path(sys.argv[1]).resolve()
    folders = [folder for folder in os.environ["PATH"].split(os.pathsep) if not shutil.which("cargo", path=folder)]
    environment = os.environ | {"PATH": os.pathsep.join(folders), "PYTHONPATH": ""}
    with tempfile.TemporaryDirectory() as empty:

        def run(*command):
            return subprocess.run(command, cwd=empty, env=environment, check=True, stdout=subprocess.PIPE, text=True)

        if package.suffix == ".whl":
            run(sys.executable, "-m", "venv", "venv")
            run("venv/bin/pip", "install", "--quiet", "--disable-pip-version-check", package)
            language, interpreter = "python", ["venv/bin/python", "-c"]
            # Nothing but `connect` may need grpcio.
            run(*interpreter, "import chess_arbiter; chess_arbiter.Game().play('e4')")
            run("venv/bin/pip", "install", "--quiet", "--disable-pip-version-check", f"{package}[connect]")
        else:
            run("npm", "install", "--silent", "--prefix", ".", package)
            language, interpreter = "js", ["node", "--input-type=module", "--eval"]

        pages = "".join((ROOT / page).read_text() for page in ["README.md", "docs/in-process.md"])
        examples = re.findall(rf"```{language}\n(.*?)```\n(?:\n```text\n(.*?)```)?", pages, re.DOTALL)
        assert len(examples) >= 3
        for code, expected in examples:
            printed = run(*interpreter, code.replace("127.0.0.1:50051", os.environ["ARBITER_ADDRESS"])).stdout
            assert printed == expected or not expected, f"{code}\n{printed}"
    print(f"{len(examples)} examples in {language} run")


if __name__ == "__main__":
    main()
