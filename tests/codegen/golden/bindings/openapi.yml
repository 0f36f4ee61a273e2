openapi: 3.0.0
paths:
  /things:
    get:
      parameters:
        - {name: cursor, in: query, schema: {type: string}}
        - {name: labels, in: query, schema: {type: string}}
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Page'}}}
components:
  schemas:
    Page:
      description: "Text stays text: <b>|`here`</b> [too](x)."
      properties:
        next: {type: string}
        key: {type: string}
        state: {enum: [open, shut]}
