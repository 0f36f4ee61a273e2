openapi: 3.0.0
paths:
  /things:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      required: [text]
      properties:
        text: {type: string}
        flag: {type: boolean, default: true}
        small: {type: integer, format: int32}
        large: {type: integer}
        port: {type: integer, format: uint32}
        size: {type: integer, format: uint64}
        ratio: {type: number}
        when: {type: string, format: date-time}
        data: {type: string, format: byte}
        old: {type: string, deprecated: true}
        soon: {type: string, x-provisional: true}
