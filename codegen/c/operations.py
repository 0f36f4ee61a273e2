"""Each operation's request and result structs, and the table that the runtime calls it by."""

from dataclasses import dataclass, replace

from codegen import names, paging
from codegen.c import text
from codegen.c.declarations import CType, Struct, Table
from codegen.c.descriptors import Descriptors
from codegen.c.fields import Layout, Placing, StructBuilder, bare_field
from codegen.c.routes import Routes
from codegen.c.types import Types
from codegen.errors import SpecError
from codegen.model import (
    Collection,
    Encoding,
    Field,
    Format,
    HostKind,
    Location,
    ObjectType,
    Operation,
    Parameter,
    Payload,
    Risk,
    Scalar,
    Value,
)
from codegen.prose import describe_operation, sentences
from codegen.tools import flattened_body, sandbox_argument

# Members that any request or result may have. A parameter by one of these names gets a `_`.
_OWN_MEMBERS = frozenset(
    ("options", "sandbox", "volume", "body", "parts", "sink", "on_event", "next_message", "context")
)
_SUFFIXES = ("", "_async", "_request", "_result", "_done")


@dataclass(frozen=True)
class Function:
    name: str
    former_names: list[str]
    operation: Operation
    doc: str
    structs: list[Struct]
    tables: list[Table]
    parameters: list[list[str]]
    settings: list[str]
    # The types that the stream callbacks take, or "".
    event_type: str
    message_type: str
    namespaces: set[str]


class FunctionBuilder:
    def __init__(
        self, operation: Operation, types: Types, descriptors: Descriptors, routes: Routes
    ) -> None:
        self._operation, self._place = operation, operation.place
        self._types, self._descriptors, self._routes = types, descriptors, routes
        self._name = name = names.function(operation.traits.id)
        self._former_names = [names.function(id_) for id_ in operation.traits.former_ids]
        for suffix in (*_SUFFIXES, *(["_next_page"] if operation.traits.paging else [])):
            for each in (name, *self._former_names):
                types.scope.claim(each + suffix, operation.place)
        kind = ".kind = E2B__KIND_OBJECT"
        self._request = StructBuilder(f"{name}_request", "", Layout.PARAMS, [kind])
        self._result = StructBuilder(
            f"{name}_result", "", Layout.RESULT, [kind, ".is_result = true"]
        )
        self._rows: dict[Parameter, str] = {}
        self._settings: list[str] = []
        self._namespaces: set[str] = set()

    def build(self) -> Function:
        operation = self._operation
        sends, receives = operation.sends, operation.receives
        self._request.add_member("e2b_call_options", "options", self._place)
        self._result.add_member("int32_t", "status", self._place, "The HTTP status.")
        self._add_access()
        for parameter in operation.inputs:
            self._add_parameter(self._request, parameter, Layout.PARAMS)
        self._add_request_body()
        self._add_reply_body()
        for parameter in operation.response_headers:
            self._add_parameter(self._result, parameter, Layout.RESULT)
        if position := paging.position(operation):
            self._add_paging(position)
        return Function(
            name=self._name,
            former_names=self._former_names,
            operation=operation,
            doc=self._doc(),
            structs=[self._request.struct, self._result.struct],
            tables=[self._request.table, self._result.table],
            parameters=[self._parameter_row(each) for each in operation.parameters],
            settings=[*self._flags(), *self._credentials(), *self._settings],
            event_type=self._type_of(receives, Layout.RESULT).name if receives.is_stream else "",
            message_type=self._type_of(sends, Layout.PARAMS).name if sends.is_stream else "",
            namespaces=self._namespaces,
        )

    def _type(self, value: Value, layout: Layout) -> CType:
        c_type = self._types.get(value.type, layout, self._place)
        self._namespaces.add(c_type.namespace)
        return c_type

    def _type_of(self, payload: Payload, layout: Layout) -> CType:
        assert payload.value
        return self._type(payload.value, layout)

    def _flags(self) -> list[str]:
        operation, traits = self._operation, self._operation.traits
        wanted = {
            "HAS_EFFECT": traits.risk is not Risk.READ or not traits.resendable,
            "RESENDABLE": traits.resendable,
            "ANONYMOUS": operation.anonymous,
            "MULTIPART_ONLY": operation.sends.multipart_only,
        }
        flags = " | ".join(f"E2B__OPERATION_{name}" for name, is_set in wanted.items() if is_set)
        return [f".flags = {flags}"] if flags else []

    def _credentials(self) -> list[str]:
        rows = [
            f"{{{{{text.literal(each.header.name)}, {text.literal(each.header.prefix)}}}, "
            f"{text.literal(each.variable)}}}"
            for each in self._operation.credentials
        ]
        listed = f".credentials = (const e2b__credential[]){{{', '.join(rows)}}}"
        return [listed, f".credential_count = {len(rows)}"] if rows else []

    def _doc(self) -> str:
        needs = (
            f"Needs the header {each.header.name}, which {each.variable} gives"
            for each in self._operation.credentials
        )
        return sentences(describe_operation(self._operation), *needs)

    def _add_access(self) -> None:
        """The runtime takes the request's first row for the id of the sandbox or volume."""
        kind, inputs = self._operation.host.kind, self._operation.inputs
        if kind is HostKind.API:
            return
        self._request.add_member(f"e2b_{kind.value}_access", kind.value, self._place)
        self._settings.append(f".access_offset = {self._request.offset(kind.value)}")
        if kind is HostKind.SANDBOX:
            field = sandbox_argument(self._place)
            flags = [".flags = E2B__FIELD_REQUIRED"]
            self._request.add_row(field, "e2b__string_schema", field.member, flags)
        elif not inputs or (inputs[0].location, inputs[0].field.value.type) != (
            Location.PATH,
            Scalar.STRING,
        ):
            raise SpecError(self._place, "a volume's path must begin with its id")

    def _add_parameter(self, builder: StructBuilder, parameter: Parameter, layout: Layout) -> None:
        field = parameter.field
        taken = _OWN_MEMBERS if layout is Layout.PARAMS else ("status", "body")
        if field.member in taken:
            field = replace(field, member=f"{field.member}_")
        if parameter.encoding is Encoding.IDEMPOTENCY_KEY:
            doc = "Lets the server recognize a repeat of this request. By default, a fresh one"
            field = replace(field, required=False, value=replace(field.value, doc=doc))
        self._rows[parameter] = f"&{builder.table.rows_name}[{len(builder.table.rows)}]"
        wanted = {"NO_TOOL": not parameter.in_tool, "TOOL_NEEDS": parameter.needed_by_tool}
        flags = tuple(name for name, is_set in wanted.items() if is_set)
        builder.add_field(field, self._type(field.value, layout), Placing(flags=flags))

    def _parameter_row(self, parameter: Parameter) -> list[str]:
        row = [
            f".name = {text.literal(parameter.name)}",
            f".field = {self._rows[parameter]}",
            f".location = E2B__IN_{parameter.location.name}",
        ]
        if parameter.encoding is not Encoding.PLAIN:
            row.append(f".encoding = E2B__ENCODING_{parameter.encoding.name}")
        if words := self._routes.reserved_values(self._operation, parameter):
            listed = ", ".join(text.literal(word) for word in words)
            row.append(f".reserved = (const char *const[]){{{listed}, NULL}}")
        return row

    def _add_payload(self, direction: str, payload: Payload, layout: Layout, offset: str) -> None:
        assert payload.value
        self._settings.append(f".{direction}.format = E2B__FORMAT_{payload.format.name}")
        self._settings.append(f".{direction}.schema = &{self._type_of(payload, layout).schema}")
        if offset:
            self._settings.append(f".{direction}.offset = {offset}")
        if isinstance(payload.value.type, ObjectType) and payload.value.type.protobuf_name:
            descriptor = self._descriptors.get(payload.value.type)
            self._settings.append(f".{direction}.message = &{descriptor}")

    def _add_callback(self, name: str, argument: str, doc: str) -> None:
        declaration = f"e2b_flow (*{name})(void *context, {argument})"
        self._request.add_declared(declaration, name, self._place, doc)
        self._request.add_member("void *", "context", self._place)

    def _add_request_body(self) -> None:
        sends, request = self._operation.sends, self._request
        if not sends.value:
            return
        has_body = not sends.is_stream and not sends.multipart_only
        self._add_payload("sends", sends, Layout.PARAMS, request.offset("body") if has_body else "")
        c_type = self._type_of(sends, Layout.PARAMS)
        if sends.is_stream:
            doc = "Fills in a zeroed message and continues, or else pauses or stops with none."
            self._add_callback("next_message", f"{c_type.name} *message", doc)
        elif sends.format is Format.BYTES:
            self._add_sources(sends)
        else:
            flags = ("FLATTEN",) if flattened_body(self._operation) else ()
            is_object = isinstance(sends.value.type, ObjectType)
            field = replace(bare_field("body", sends.value, self._place), required=not is_object)
            request.add_field(field, c_type, Placing(bare=is_object, flags=flags))

    def _add_sources(self, sends: Payload) -> None:
        request = self._request
        if not sends.multipart_only:
            request.add_member("e2b_source", "body", self._place)
            field = Field("content", "body", Value(Scalar.BYTES), self._place)
            flags = [".flags = E2B__FIELD_TOOL_NEEDS"]
            request.add_row(field, "e2b__bytes_schema", "body.bytes", flags)
        if sends.part_name:
            doc = "" if sends.multipart_only else "Several files at once, in place of body."
            request.add_member("e2b_part_list", "parts", self._place, doc)
            self._settings.append(f".parts_offset = {request.offset('parts')}")
            self._settings.append(f".part_name = {text.literal(sends.part_name)}")

    def _add_reply_body(self) -> None:
        receives, result = self._operation.receives, self._result
        if not receives.value:
            return
        offset = "" if receives.is_stream else result.offset("body")
        self._add_payload("receives", receives, Layout.RESULT, offset)
        c_type = self._type_of(receives, Layout.RESULT)
        if receives.is_stream:
            doc = "Takes each event, which is borrowed until the next one or the call's end."
            self._add_callback("on_event", f"{text.pointer_to_const(c_type.name)}event", doc)
            return
        name = _result_name(receives.value)
        field = replace(bare_field("body", receives.value, self._place), name=name or "body")
        result.add_field(field, c_type, Placing(bare=True, flags=() if name else ("FLATTEN",)))
        if receives.format is Format.BYTES:
            self._request.add_member("e2b_sink", "sink", self._place)
            self._settings.append(f".sink_offset = {self._request.offset('sink')}")

    def _add_paging(self, position: Parameter) -> None:
        """The result has the next cursor, or else the items to count."""
        member = "body"
        if cursor := paging.next_cursor(self._operation):
            is_header = any(each.field is cursor for each in self._operation.response_headers)
            member = ("" if is_header else "body.") + names.unreserved(cursor.member)
        self._settings.append(f".paging.position = {self._rows[position]}")
        self._settings.append(f".paging.next_offset = {self._result.offset(member)}")


def _result_name(body: Value) -> str:
    """What a tool's result calls the body, or "" if the body's members are the result's own."""
    if isinstance(body.type, Collection):
        return "" if body.type.is_map else "items"
    if isinstance(body.type, ObjectType) and not body.type.discriminator:
        return ""
    return "content" if body.type is Scalar.BYTES else "value"
