"""A sheet's solutions, with the answers taken out."""

import ast

from nbformat import NotebookNode


def without_answers(cells: list[NotebookNode]) -> list[NotebookNode]:
    kept = [cell for cell in cells if "solution" not in cell.metadata.get("tags", [])]
    for cell in kept:
        if "answer" in cell.metadata.get("tags", []):
            cell.source = _blanked(cell.source)
    return kept


def _blanked(code: str) -> str:
    """The closing `sheet.check(N, name)`, under a blank or a stub for that name."""
    *working, last = ast.parse(code).body
    match last:
        case ast.Expr(
            value=ast.Call(func=ast.Attribute(attr="check"), args=[_, ast.Name(id=name)])
        ):
            check = ast.unparse(last)
        case _:
            raise ValueError(f"An answer cell must end with sheet.check(N, name):\n{code}")
    for node in working:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            header = code.splitlines()[node.lineno - 1 : node.body[0].lineno - 1]
            lines = [line for line in header if not line.lstrip().startswith("#")]
            return "\n".join([*lines, "    ...", "", "", check])
    return f"{name} = ...\n{check}"
