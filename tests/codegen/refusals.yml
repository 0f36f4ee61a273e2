# What the generator refuses, and the whole of what it then says.
#
# Each case has a `schema` (of a request's body), an `operation` (POST /things), a whole `file` or
# the body of a `proto`, and may have sections of `bindings`. `says` leaves out line numbers.

bad YAML:
  file: "openapi: 3.0.0\npaths: [unclosed\n"
  says: >-
    openapi.yml: invalid YAML: did not find expected ',' or ']'
empty file:
  file: ""
  says: 'openapi.yml: is empty'
swagger:
  file: "swagger: '2.0'\n"
  says: 'openapi.yml: openapi: this is not an OpenAPI 3 file'
a list in place of a document:
  file: "- openapi\n"
  says: 'openapi.yml: must be a mapping'
a key given twice:
  file: "openapi: 3.0.0\npaths: {}\npaths: {}\n"
  says: 'openapi.yml: paths is given twice'
a control character:
  file: "openapi: \x01\n"
  says: >-
    openapi.yml: invalid YAML: unacceptable character #x0001: control characters are not allowed
a conflict marker:
  file: "openapi: 3.0.0\n<<<<<<< HEAD\npaths: {}\n"
  says: >-
    openapi.yml: invalid YAML: could not find expected ':' (line 2 has a merge conflict's marker)
a tab for indentation:
  file: "paths:\n\t/a: {}\n"
  says: >-
    openapi.yml: invalid YAML: found character that cannot start any token (line 2 has a tab in its
    indentation)
a no-break space:
  file: "openapi:\_3.0.0\npaths: {}\n"
  says: >-
    openapi.yml: invalid YAML: mapping values are not allowed in this context (line 1 has a no-break
    space)
a Markdown fence:
  file: "```yaml\nopenapi: 3.0.0\n```\n"
  says: >-
    openapi.yml: invalid YAML: found character that cannot start any token (line 1 has a Markdown
    fence)
a comment in JSON:
  file: "{\n// Note.\n\"openapi\": \"3.0.0\"}"
  says: >-
    openapi.yml: invalid YAML: did not find expected ',' or '}' (line 2 has a comment that begins
    with //)
an anchor that holds itself:
  file: >-
    {openapi: 3.0.0, paths: {/a: {get: {responses: {200: {content: {application/json:
    {schema: &a {items: *a}}}}}}}}}
  says: 'openapi.yml: it is nested too deeply, or endlessly'
odd path:
  file: "{openapi: 3.0.0, paths: {'/a b': {get: {}}}}"
  says: 'openapi.yml: paths./a b.get: the path has characters that are not supported'
HEAD:
  file: "{openapi: 3.0.0, paths: {/a: {head: {}}}}"
  says: 'openapi.yml: paths./a.head: the method HEAD is not supported'
a placeholder with no parameter:
  file: "{openapi: 3.0.0, paths: {'/a/{id}': {get: {}}}}"
  says: >-
    openapi.yml: paths./a/{id}.get: its path parameters do not match the path's placeholders
a body on GET:
  file: "{openapi: 3.0.0, paths: {/a: {get: {responses: {204: {}}, requestBody: {content: {application/json: {}}}}}}}"
  says: 'openapi.yml: paths./a.get.requestBody.content: a body on a GET is not supported'

no success:
  operation: {responses: {'404': {}}}
  says: 'openapi.yml: paths./things.post.responses: there is no successful response'
successes that differ:
  operation: {responses: {'200': {content: {text/plain: {}}}, '201': {content: {application/json: {}}}}}
  says: >-
    openapi.yml: paths./things.post.responses: successes with different bodies are not supported
XML:
  operation: {responses: {'200': {content: {application/xml: {}}}}}
  says: >-
    openapi.yml: paths./things.post.responses.200.content: the media type application/xml is not
    supported
a text request:
  operation: {requestBody: {content: {text/plain: {}}}}
  says: >-
    openapi.yml: paths./things.post.requestBody.content: a request body of this media type is not
    supported
a form among the files:
  operation: {requestBody: {content: {multipart/form-data: {schema: {properties: {a: {}, b: {}}}}}}}
  says: >-
    openapi.yml: paths./things.post.requestBody.content.multipart/form-data.schema: a multipart body
    must have one property: its files
a cookie:
  operation: {parameters: [{name: a, in: cookie}]}
  says: >-
    openapi.yml: paths./things.post.parameters[0].in: 'cookie' is not one of: path, query, header,
    response
deepObject:
  operation: {parameters: [{name: a, in: query, style: deepObject}]}
  says: >-
    openapi.yml: paths./things.post.parameters[0]: only the form and simple styles of parameter are
    supported
an object in the query:
  operation: {parameters: [{name: a, in: query, schema: {type: object}}]}
  says: >-
    openapi.yml: paths./things.post.parameters[0]: a query parameter of this type is not supported
    with the encoding plain
a line break in a header's name:
  operation: {parameters: [{name: "a\r\nb", in: header, schema: {type: string}}]}
  says: >-
    openapi.yml: paths./things.post.parameters[0]: 'a\r\nb' cannot be a header's name
a parameter that refers to itself:
  operation: {parameters: [{$ref: '#/paths/~1things/post/parameters/0'}]}
  says: 'openapi.yml: paths./things.post.parameters[0]: its $ref leads back to itself'
an argument in both the query and the body:
  operation:
    parameters: [{name: a, in: query, schema: {type: string}}]
    requestBody: {content: {application/json: {schema: {properties: {a: {type: string}}}}}}
  says: >-
    openapi.yml: paths./things.post.requestBody.content.application/json.schema.properties.a: the
    tool argument a is already taken by openapi.yml: paths./things.post.parameters[0]; rename one of
    them in bindings.yml

a dangling $ref:
  schema: {$ref: '#/components/schemas/Gone'}
  says: 'openapi.yml: components.schemas.Thing.$ref: #/components/schemas/Gone does not exist'
a $ref into another file:
  schema: {$ref: 'other.yml#/Thing'}
  says: 'openapi.yml: components.schemas.Thing.$ref: a $ref into another file is not supported'
an endless $ref:
  schema: {$ref: '#/components/schemas/Thing'}
  says: >-
    openapi.yml: components.schemas.Thing: its $ref leads back to itself with no object in between
an endless allOf:
  schema: {allOf: [{$ref: '#/components/schemas/Thing'}], properties: {}}
  says: 'openapi.yml: components.schemas.Thing: its allOf leads back to itself'
not:
  schema: {not: {type: string}}
  says: 'openapi.yml: components.schemas.Thing.not: this keyword is not supported'
several types:
  schema: {type: [string, integer]}
  says: 'openapi.yml: components.schemas.Thing.type: a value of several types is not supported'
an unknown type:
  schema: {type: text}
  says: 'openapi.yml: components.schemas.Thing.type: text is not a type'
an empty enum:
  schema: {type: string, enum: []}
  says: 'openapi.yml: components.schemas.Thing: an enum needs a value'
oneOf with no discriminator:
  schema: {oneOf: [{type: string}, {type: integer}]}
  says: >-
    openapi.yml: components.schemas.Thing: a choice of schemas needs a discriminator, and no
    properties beside
an inline variant:
  schema: {oneOf: [{type: object}], discriminator: {propertyName: type}}
  says: 'openapi.yml: components.schemas.Thing.oneOf[0]: a variant must be a $ref'
a mapping to no variant:
  schema: {oneOf: [], discriminator: {propertyName: type, mapping: {a: A}}}
  says: 'openapi.yml: components.schemas.Thing.discriminator.mapping: A is not one of the variants'
allOf of scalars:
  schema: {allOf: [{type: string}, {type: integer}]}
  says: >-
    openapi.yml: components.schemas.Thing.allOf[0]: only plain objects can be combined or be
    variants
properties beside a map:
  schema: {properties: {a: {}}, additionalProperties: {type: string}}
  says: >-
    openapi.yml: components.schemas.Thing: an object with both properties and a map is not supported
a limit that is no number:
  schema: {type: integer, minimum: low}
  says: 'openapi.yml: components.schemas.Thing.minimum: must be a number'
a lookahead:
  schema: {type: string, pattern: '(?=a)'}
  says: 'openapi.yml: paths./things.post: the pattern (?=a) is not supported: it has (?='
members that collide:
  schema: {properties: {userID: {}, user_id: {}}}
  says: >-
    openapi.yml: components.schemas.Thing.properties.user_id: the struct member user_id is already
    taken by openapi.yml: components.schemas.Thing.properties.userID; rename one of them in
    bindings.yml
constants that collide:
  schema: {enum: [a-b, a_b]}
  says: 'openapi.yml: components.schemas.Thing: it gives the C name E2B_API_THING_A_B twice'
types that collide:
  schema: {properties: {a_b: {enum: [x]}, a: {properties: {b: {enum: [y]}}}}}
  says: >-
    openapi.yml: components.schemas.Thing.properties.a_b: the C name e2b_api_thing_a_b is already
    taken by openapi.yml: components.schemas.Thing.properties.a.properties.b; rename one of them in
    bindings.yml
a name that MCP clients refuse:
  schema: {properties: {a b: {}}}
  says: >-
    openapi.yml: components.schemas.Thing.properties.a b: MCP clients want 1 to 64 ASCII letters,
    digits, _, . or - as a name, not 'a b'
a variant that is also used on its own:
  schema:
    properties:
      plain: {$ref: '#/components/schemas/Thing'}
      tagged: {oneOf: [{$ref: '#/components/schemas/Thing'}], discriminator: {propertyName: type}}
  says: 'openapi.yml: components.schemas.Thing: it gives the C name e2b_api_thing twice'
encoding beside bytes:
  schema: {properties: {data: {type: string, format: byte}, encoding: {type: string}}}
  says: >-
    openapi.yml: components.schemas.Thing.properties.data: a field beside bytes cannot be named
    encoding

bad protobuf:
  proto: "message {"
  says: 'service.proto: Expected message name.'
a message of any type:
  proto: >-
    import "google/protobuf/any.proto"; message M { google.protobuf.Any a = 1; }
    service S { rpc R(M) returns (M); }
  says: 'service.proto: M.a: the type google.protobuf.Any is not supported'
a duration for a reply:
  proto: >-
    import "google/protobuf/duration.proto"; message M {}
    service S { rpc R(M) returns (google.protobuf.Duration); }
  says: >-
    service.proto: S.R: the type google.protobuf.Duration is not supported as a whole request or
    reply
a missing import:
  proto: 'import "gone.proto";'
  says: 'service.proto: Import "gone.proto" was not found or had errors.'
streaming both ways:
  proto: "message M {} service S { rpc R(stream M) returns (stream M); }"
  says: 'service.proto: S.R: streaming in both directions at once is not supported'
a recursive message:
  proto: "message M { M m = 1; } service S { rpc R(M) returns (M); }"
  says: 'service.proto: M.m: a message that contains itself is not supported'
a map with integer keys:
  proto: "message M { map<int32, string> m = 1; } service S { rpc R(M) returns (M); }"
  says: 'service.proto: M.m: a map whose keys are not strings is not supported'

a later bindings.yml:
  bindings: {version: 2}
  says: 'bindings.yml: version: this generator reads version 1'
a URL with no scheme:
  bindings: {hosts: {api: {kind: api, url: 'api.{domain}', files: {openapi.yml: api}}}}
  says: >-
    bindings.yml: hosts.api.url: must look like https://events.{domain}, with no slash at the end
a file that is missing:
  bindings: {hosts: {api: {kind: api, files: {gone.yml: api}}}}
  says: 'gone.yml: cannot be read: No such file or directory'
a volume route with no id:
  bindings: {hosts: {api: {kind: volume, files: {openapi.yml: api}}}}
  says: >-
    openapi.yml: paths./things.post: a volume's path must begin with its id
a misspelt key:
  bindings: {operations: {api: {POST /things: {id: things.make, risk: write, resent: true}}}}
  says: >-
    bindings.yml: operations.api.POST /things.resent: unknown key; expected one of: id, formerly,
    risk, resend, openWorld, tool, title, description, paging, add, fields
an unknown risk:
  bindings: {operations: {api: {POST /things: {id: things.make, risk: high}}}}
  says: >-
    bindings.yml: operations.api.POST /things.risk: 'high' is not one of: read, write, destructive
an id with no group:
  bindings: {operations: {api: {POST /things: {id: make, risk: write}}}}
  says: 'bindings.yml: operations.api.POST /things.id: must look like group.verbNoun'
an id too long for a tool:
  bindings:
    operations:
      api:
        POST /things: {id: things.makeOneOfThoseThingsThatHaveANameOfMoreThanSixtyFourLetters, risk: write}
  says: >-
    bindings.yml: operations.api.POST /things.id: its tool's name has more than 64 characters
a route given twice:
  bindings: {operations: {api: {'GET /{a}': {id: a.a}, 'GET /{b}': {id: a.b}}}}
  says: 'bindings.yml: operations.api.GET /{b}: it is the same route as operations.api.GET /{a}'
an undefined parameter:
  bindings: {operations: {api: {POST /things: {id: things.make, risk: write, add: [user]}}}}
  says: 'bindings.yml: operations.api.POST /things.add[0]: user is not under parameters'
paging with no next cursor:
  bindings: {operations: {api: {POST /things: {id: things.make, risk: write, paging: {cursor: a}}}}}
  says: 'bindings.yml: operations.api.POST /things.paging: needs either header or field'
a rename that is no C name:
  bindings: {schemas: {api: {Thing: {rename: Bad Name}}}}
  says: 'bindings.yml: schemas.api.Thing.rename: must be a C name in lower_snake_case'
