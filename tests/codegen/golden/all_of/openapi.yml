openapi: 3.0.0
paths:
  /things:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
      responses: {'204': {}}
components:
  schemas:
    Thing:
      allOf:
        - $ref: '#/components/schemas/ThingBase'
        - required: [id]
          properties:
            wrapped:
              description: Said beside a reference.
              allOf: [{$ref: '#/components/schemas/Size'}]
    ThingBase:
      properties:
        id: {type: string}
        kind: {enum: [plain]}
    Size: {type: integer, minimum: 1}
