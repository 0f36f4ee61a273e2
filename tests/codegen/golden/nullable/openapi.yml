openapi: 3.1.0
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
      properties:
        flagged: {type: integer, nullable: true}
        listed: {type: [string, 'null']}
        either: {anyOf: [{type: boolean}, {type: 'null'}]}
