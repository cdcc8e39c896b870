"""The five themes. Each one's module is imported only when a round of it is wanted."""

from askback.codebase.picking import Picker
from askback.codebase.rounds import Round

MATERIAL = {
    "standard": "function or class with a question that parsing can settle",
    "logic-paths": "chain of two or more calls that can be traced for certain",
    "solid": "class or function with one of the five design strains",
    "spec": "requirement, in Markdown or Gherkin, with a vague or missing part",
    "ba-gates": "story, in Markdown or Gherkin, that plainly fails a gate",
}
ON_DOCUMENTS = ("spec", "ba-gates")


def make_round(theme: str, interactive: bool, picker: Picker) -> Round | None:
    if theme == "solid":
        from askback.codebase.solid.round import solid_round

        return solid_round(picker, interactive)
    if theme in ON_DOCUMENTS:
        from askback.codebase.documents import gates, spec

        return (
            spec.spec_round(picker) if theme == "spec" else gates.gates_round(picker, interactive)
        )
    if interactive:
        from askback.codebase.editing.faults import branch_repair_round, path_repair_round

        return (branch_repair_round if theme == "standard" else path_repair_round)(picker)
    if theme == "standard":
        from askback.codebase.standard.round import standard_round

        return standard_round(picker)
    from askback.codebase.paths.round import path_round

    return path_round(picker)
