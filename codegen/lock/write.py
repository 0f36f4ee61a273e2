"""A lock as text."""

import json

from codegen import graph
from codegen.lock.contents import VERSION, Lock, LockedTool
from codegen.lock.layout import Row, lay_out
from codegen.model import (
    Collection,
    EnumType,
    Field,
    Header,
    Host,
    NamedType,
    Operation,
    Parameter,
    Payload,
    Rules,
    Scalar,
    Value,
)

_HEADING = """\
# What this project has promised to its callers. ./dev regen writes it, and stops at a change that
# would break it. See docs/regenerating.md.
"""


def write_lock(lock: Lock) -> str:
    hosts = {each.host.name: each.host for each in lock.operations}
    document = {
        "version": VERSION,
        "soname": lock.soname,
        **Row(raisedFor=lock.raised_for),
        "c": lock.c_names,
        "handwritten": lock.handwritten,
        "tools": {name: _tool(tool) for name, tool in lock.tools.items()},
        "hosts": {name: _host(host) for name, host in sorted(hosts.items())},
        "operations": {each.traits.id: _operation(each) for each in lock.operations},
        "types": {each.stem: _named(each) for each in graph.named_types(lock.operations)},
    }
    return _HEADING + "".join(lay_out(document))


def _tool(tool: LockedTool) -> dict[str, object]:
    arguments = {
        path: Row(type=each.type, required=each.required, values=each.values)
        for path, each in tool.arguments.items()
    }
    return {"about": Row(risk=tool.risk.value, deprecated=tool.deprecated), "arguments": arguments}


def _host(host: Host) -> Row:
    return Row(
        kind=host.kind.value,
        port=host.port,
        trafficToken=host.takes_traffic_token,
        http1=host.http1,
        url=host.url,
        variable=host.url_variable,
        **(_header(host.own_header) if host.own_header else Row()),
    )


def _header(header: Header) -> Row:
    return Row(header=header.name, prefix=header.prefix)


def _operation(operation: Operation) -> dict[str, object]:
    traits, paging = operation.traits, operation.traits.paging
    about = Row(
        host=operation.host.name,
        method=operation.method,
        path=operation.path,
        risk=traits.risk.value,
        resend=traits.resendable,
        noTool=not traits.is_tool,
        paging=paging and Row(by=paging.parameter, header=paging.header, field=paging.field),
        formerly=traits.former_ids,
        anonymous=operation.anonymous,
        credentials=[Row(variable=c.variable, **_header(c.header)) for c in operation.credentials],
        deprecated=operation.deprecated,
        provisional=operation.provisional,
        kept=operation.kept,
        doc=not traits.is_described and traits.doc,
    )
    return {
        "about": about,
        "parameters": {
            f"{each.location.value} {each.name}": _parameter(each) for each in operation.parameters
        },
        "sends": _payload(operation.sends),
        "receives": _payload(operation.receives),
    }


def _parameter(parameter: Parameter) -> Row:
    return Row(
        argument=parameter.field.name,
        encoding=parameter.encoding.value,
        noTool=not parameter.in_tool,
        toolNeeds=parameter.needed_by_tool,
        **_field(parameter.field),
    )


def _payload(payload: Payload) -> dict[str, object]:
    if not payload.value:
        return {}
    return Row(
        format=payload.format.value,
        part=payload.part_name,
        multipartOnly=payload.multipart_only,
        **_value(payload.value),
    )


def _named(named: NamedType) -> dict[str, object]:
    about = Row(
        kind="enum" if isinstance(named, EnumType) else "object",
        namespace=named.namespace,
        source=named.source,
        protobuf=named.protobuf_name,
        formerly=named.former_stems,
        discriminator=not isinstance(named, EnumType) and named.discriminator,
        doc=named.doc,
    )
    if isinstance(named, EnumType):
        values = {
            each.text: Row(number=each.number, kept=each.kept, doc=each.doc)
            for each in named.choices
        }
        return {"about": about, "values": values}
    return {"about": about, "fields": {each.name: _field(each) for each in named.fields}}


def _field(field: Field) -> Row:
    wire = field.wire
    return Row(
        member=field.member,
        required=field.required,
        wire=wire
        and Row(
            number=wire.number,
            type=wire.type,
            packed=wire.packed,
            implicit=wire.implicit,
            wrapped=wire.wrapped,
        ),
        oneof=field.oneof,
        **_value(field.value),
    )


def _value(value: Value) -> Row:
    return Row(
        **_type(value),
        nullable=value.nullable,
        wasNullable=value.was_nullable,
        secret=value.secret,
        deprecated=value.deprecated,
        provisional=value.provisional,
        kept=value.kept,
        default=value.default is not None and json.dumps(value.default),
        rules=_rules(value.rules),
        doc=value.doc,
    )


def _type(value: Value) -> dict[str, object]:
    if isinstance(value.type, Scalar):
        return {"type": value.type.value}
    if isinstance(value.type, Collection):
        return {"map" if value.type.is_map else "list": _value(value.type.item)}
    return {"named": value.type.stem}


def _rules(rules: Rules) -> Row:
    row = Row(
        exclusiveMinimum=rules.exclusive_minimum,
        exclusiveMaximum=rules.exclusive_maximum,
        minLength=rules.min_length,
        pattern=rules.pattern,
        unique=rules.unique,
    )
    # For these, zero is a limit.
    limits = {"minimum": rules.minimum, "maximum": rules.maximum, "maxLength": rules.max_length}
    row.update((key, limit) for key, limit in limits.items() if limit is not None)
    return row
