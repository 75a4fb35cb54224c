"""The shape of the package that import-linter's contracts do not hold."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("crawler", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "crawler.ui.terminal.app" in imports["crawler.cli.screen"], "a late import was not seen"
    assert "crawler.runs.session" in imports["crawler.cli.screen"], "a typing-only import was not seen"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))
