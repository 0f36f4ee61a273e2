openapi: 3.0.0
paths:
  /things:
    post:
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      properties:
        grid: {type: array, items: {type: array, items: {type: number}}}
        labels: {type: object, additionalProperties: {type: string}}
        parts:
          additionalProperties: {properties: {size: {type: integer}}}
        anything: {}
        anyObject: {type: object}
