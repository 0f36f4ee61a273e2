"""What is said of a value or an operation, for C's comments and for tool schemas alike."""

import json

from codegen.model import Collection, Operation, Rules, Value

KEPT = "Deprecated: E2B's spec no longer has this."
_PROVISIONAL = "Provisional: E2B may not serve this yet."


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty into one line, each with its full stop."""
    tidy = (" ".join(part.split()) for part in parts)
    return " ".join(part if part[-1] in ".?!" else f"{part}." for part in tidy if part)


def describe_operation(operation: Operation) -> str:
    return sentences(
        KEPT if operation.kept else _deprecation(operation.deprecated, operation.traits.doc),
        operation.traits.doc or operation.route,
        _PROVISIONAL if operation.provisional else "",
    )


def describe_output(value: Value) -> str:
    return sentences(
        KEPT if value.kept else _deprecation(value.deprecated, value.doc),
        value.doc,
        _PROVISIONAL if value.provisional else "",
    )


def describe_input(value: Value) -> str:
    """Spells out the default and the rules too, since some clients strip them from schemas."""
    return sentences(describe_output(value), describe_limits(value))


def describe_limits(value: Value) -> str:
    default = "" if value.default is None else f"Default: {json.dumps(value.default)}"
    unit = "items" if isinstance(value.type, Collection) else "characters"
    item_rules = value.type.item.rules if isinstance(value.type, Collection) else Rules()
    return sentences(
        default,
        _capitalized(_rules(value.rules, unit)),
        _capitalized(_rules(item_rules, "characters"), "each "),
    )


def _deprecation(deprecated: bool, doc: str) -> str:
    return "Deprecated" if deprecated and "deprecated" not in doc.lower() else ""


def _capitalized(text: str, opening: str = "") -> str:
    whole = opening + text if text else ""
    return whole[:1].upper() + whole[1:]


def _rules(rules: Rules, unit: str) -> str:
    clauses = [
        _range(rules),
        f"at least {rules.min_length} {unit}" if rules.min_length > 1 else "",
        f"at most {rules.max_length} {unit}" if rules.max_length is not None else "",
        "no repeats" if rules.unique else "",
        f"matching {rules.pattern}" if rules.pattern else "",
    ]
    return ", ".join(clause for clause in clauses if clause)


def _range(rules: Rules) -> str:
    bounds = []
    if rules.minimum is not None:
        bounds.append(f"{'above' if rules.exclusive_minimum else 'at least'} {rules.minimum}")
    if rules.maximum is not None:
        bounds.append(f"{'below' if rules.exclusive_maximum else 'at most'} {rules.maximum}")
    if len(bounds) == 2 and not (rules.exclusive_minimum or rules.exclusive_maximum):
        return f"from {rules.minimum} to {rules.maximum}"
    return " and ".join(bounds)
