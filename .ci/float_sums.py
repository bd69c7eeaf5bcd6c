"""Lists arithmetic whose last digit depends on the version of Python, and exits 1 if there is any.

That digit can settle a tie between two players, and then the same seed gives another replay.
From 3.12 `sum` makes up for its rounding of floats; `math.fsum` is exact in every version.
"""

import re
import sys
from pathlib import Path

from mypy.build import build
from mypy.main import process_options
from mypy.nodes import CallExpr, GeneratorExpr, RefExpr
from mypy.server.subexpr import get_subexpressions

PACKAGES = ("engine", "rosters")
# Where mypy cannot tell what is added, this on the line or the one above says that it is safe.
WHOLE_NUMBERS = "# Whole numbers"
# Their method has changed since 3.11, as has that of `statistics.fmean` with weights.
REWRITTEN = {
    "math.dist",
    "math.hypot",
    "math.sumprod",
    "statistics.correlation",
    "statistics.covariance",
    "statistics.linear_regression",
}


def types_added(call, types):
    """The names of the types that a `sum` takes and gives. One that is passed on may take any."""
    if call is None:
        return ["Any"]
    terms = call.args[0]
    found = [types.get(call), types.get(terms)]
    if isinstance(terms, GeneratorExpr):
        found.append(types.get(terms.left_expr))
    elif isinstance(terms, CallExpr) and getattr(terms.callee, "name", "") == "map":
        found.append(getattr(types.get(terms.args[0]), "ret_type", "Any"))
    return re.findall(r"\w+", " ".join(map(str, found)))


def is_unstable(name, call, types, nearby):
    if name == "statistics.fmean":
        return call is not None and len(call.args) > 1
    if name == "builtins.sum":
        added = types_added(call, types)
        return "float" in added or ("Any" in added and WHOLE_NUMBERS not in nearby)
    return name in REWRITTEN


def unstable_uses():
    sources, options = process_options(list(PACKAGES))
    options.export_types = options.preserve_asts = True
    options.incremental = False  # The cache does not keep the types of expressions.
    checked = build(sources, options)
    for source in sources:
        lines = Path(source.path).read_text("utf-8").split("\n")
        nodes = get_subexpressions(checked.files[source.module])
        calls = {node.callee: node for node in nodes if isinstance(node, CallExpr)}
        for node in (each for each in nodes if isinstance(each, RefExpr)):
            nearby = "".join(lines[node.line - 2 : node.line])
            if is_unstable(node.fullname, calls.get(node), checked.types, nearby):
                yield source.path, node.line, node.column + 1, node.name


if __name__ == "__main__":
    found = sorted(set(unstable_uses()))
    for path, line, column, name in found:
        print(f"{path}:{line}:{column}: use math.fsum in place of {name}")
    sys.exit(bool(found))
