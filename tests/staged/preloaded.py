"""Does once what each command and toolchain of the tests would repeat, for files that stay put."""

import gc
import inspect
import sysconfig
from functools import cache

import typer

from padconform import cli
from padconform.cells.toolchain import FRONTEND_MODULES
from padconform.findings import file
from padconform.report.publish import _TEMPLATES
from padconform.support import content
from padconform.support.files import FINDINGS
from padconform.triage import workaround

UNCHANGING = (sysconfig.get_path("purelib"), str(FINDINGS))
#: The flags that a reproducer tries. No flag avoids a staged fault, so here it tries only one.
SEARCHED_FLAGS = workaround._FLAGS
workaround._FLAGS = {"local": ("--iree-llvmcpu-disable-vector-peeling",)}


def remembering(read):
    remembered = cache(read)
    return lambda path: (remembered if str(path).startswith(UNCHANGING) else read)(path)


content.code_at, content.file_digest = map(remembering, (content.code_at, content.file_digest))
file.load_findings = remembering(file.load_findings)
file.load_findings(FINDINGS)
for module in (*FRONTEND_MODULES, "iree.compiler._mlir_libs"):
    content.build_of(content.module_files(module))
for name in _TEMPLATES.list_templates(["jinja"]):
    _TEMPLATES.get_template(name)
typer.main.get_command(cli.app).make_context("padconform", ["cache"])  # It imports pydantic.
# torch.export walks the stack, and would search every module for each frame that has no file.
inspect.modulesbyfile["<string>"] = "__main__"
gc.freeze()  # Or each fork copies these pages when it collects garbage, as pytest does at exit.
