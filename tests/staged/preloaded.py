"""Does once what each command and toolchain of the tests would repeat. None of it can change."""

import sysconfig
from functools import cache

import padconform.cli  # noqa: F401
from padconform.cells.toolchain import FRONTEND_MODULES
from padconform.report.publish import _TEMPLATES
from padconform.support import content

_code_at, _installed = content.code_at, cache(content.code_at)


def code_at(place):
    is_installed = place.is_relative_to(sysconfig.get_path("purelib"))
    return list(_installed(place)) if is_installed else _code_at(place)


content.code_at = code_at
for module in FRONTEND_MODULES:
    content.module_files(module)
for name in _TEMPLATES.list_templates(["jinja"]):
    _TEMPLATES.get_template(name)
